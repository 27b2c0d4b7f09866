/** What each protocol adds to a curve's module, and how users find it. */
import type { Curve, Parameters, ProtocolName, Scheme } from './types.ts';

export interface Protocol {
  kind: Scheme['kind'];
  /** Its own header, and those that give a module its exports. */
  header: string;
  exports: readonly string[];
  parameters: Parameters;
  /** Where they are not the curve's own name and id. */
  names?(curve: Curve): Pick<Scheme, 'name' | 'exported' | 'subpath'>;
}

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** JOBS_MAX jobs share an inversion, in a module and in a native batch. */
const EXCHANGE = { kind: 'exchange', exports: ['exchange'], parameters: { JOBS_MAX: 16 } } as const;

/** With eight parts, a prepared key of 256 bits takes up to 12 KB, and a verification with it 32 doublings. */
export const SUMS = { SUM_PARTS: 8, SUM_BASE_WIDTH: 7 };

const EDDSA: Protocol = {
  kind: 'signature',
  header: 'eddsa',
  exports: ['eddsa'],
  parameters: { ...SUMS, SUM_TERMS_MAX: 128 },
};

/** ts/internal/protocols has a file of each name, whose function of that name makes the scheme. */
export const PROTOCOLS: Readonly<Record<ProtocolName, Protocol>> = {
  xdh: { ...EXCHANGE, header: 'xdh' },
  ecdh: { ...EXCHANGE, header: 'ecdh_sec1', exports: ['exchange', 'sec1_keys'] },
  edwardsEcdh: { ...EXCHANGE, header: 'ecdh_edwards' },
  eddsa: EDDSA,
  eddsaPh: {
    ...EDDSA,
    names: ({ id, name }) => ({ name: `${name}ph`, exported: `${id}ph`, subpath: id }),
  },
  ecdsa: {
    kind: 'signature',
    header: 'ecdsa',
    exports: ['ecdsa', 'sec1_keys'],
    parameters: { SUM_TERMS_MAX: 1, ...SUMS },
    names: ({ id, name }) => ({ name: `ECDSA ${name}`, exported: `ecdsa${capitalised(id)}`, subpath: 'ecdsa' }),
  },
  bip340: {
    kind: 'signature',
    header: 'bip340',
    exports: ['bip340'],
    parameters: { ...SUMS, SUM_TERMS_MAX: 128 },
    names: ({ id, name }) => ({ name: `Schnorr ${name}`, exported: 'schnorr', subpath: id }),
  },
};
