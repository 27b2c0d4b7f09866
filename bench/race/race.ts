/** The benchmark itself. It runs unchanged in Node, Bun and browsers. */
import * as curvelane from '../../ts/index.ts';
import { implementations, signatureImplementations } from '../../ts/lab/index.ts';
import { type Contender, type MeasureOptions, measure } from '../measure.ts';
import { type Entry, exchangeEntries, signatureEntries } from './contests.ts';
import { libsodium, noble, type Peer } from './peers.ts';

export type Scheme = curvelane.KeyExchange | curvelane.SignatureScheme;

export interface Plan {
  /** Names of schemes. */
  schemes: string[];
  /** Whether the other back ends take part. */
  withLab: boolean;
  timing: MeasureOptions;
}

/** For each scheme, its default back end, and each contender's microseconds for one operation. */
export type Report = Record<string, { backend: string; times: Record<string, number> }>;

export const schemeNamed = (name: string): Scheme =>
  Object.values(curvelane).find((each) => each.name === name) as Scheme;

/** The other back ends of a scheme, as peers. */
function labPeers({ name, backend }: Scheme): Record<string, Peer> {
  const exchanges = implementations
    .filter((each) => each.curve === name && each.backend !== backend && each.supported())
    .map(({ backend: other, load }): [string, Peer] => [
      `lab ${other}`,
      (_, { secretKey, publicKey }) => ({ sharedSecret: () => load().getSharedSecret(secretKey, publicKey) }),
    ]);
  const signatures = signatureImplementations
    .filter((each) => each.scheme === name && each.backend !== backend && each.supported())
    .map(({ backend: other, load }): [string, Peer] => [
      `lab ${other}`,
      (_, { secretKey, publicKey }) => ({
        sign: (message) => load().sign(message, secretKey),
        verify: (signature, message) => load().verify(signature, message, publicKey),
      }),
    ]);
  return Object.fromEntries([...exchanges, ...signatures]);
}

export const entriesOf = (scheme: Scheme, peers: Record<string, Peer>): Promise<Entry[]> =>
  'sign' in scheme ? signatureEntries(scheme, peers) : exchangeEntries(scheme, peers);

/** Runs each entry once, to check its answer and to learn whether it must be awaited. */
export async function checked({ name: scheme }: Scheme, entries: Entry[]): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const { isRight, ...entry } of entries) {
    const result = entry.run();
    if (!isRight((await result) as never)) throw new Error(`${scheme}, ${entry.name}: the answer is wrong`);
    contenders.push({ ...entry, async: result instanceof Promise });
  }
  return contenders;
}

export async function race(builtIn: Peer, { schemes, withLab, timing }: Plan): Promise<Report> {
  const report: Report = {};
  const contenders: Contender[] = [];
  for (const scheme of schemes.map(schemeNamed)) {
    const peers = { 'built in': builtIn, libsodium, noble, ...(withLab && labPeers(scheme)) };
    const own = await checked(scheme, await entriesOf(scheme, peers));
    // The other back ends' signatures are checked, but no table has their times.
    const timed = own.filter(({ name }) => !name.startsWith('sign: lab '));
    contenders.push(...timed.map((each) => ({ ...each, name: `${scheme.name}/${each.name}` })));
    report[scheme.name] = { backend: scheme.backend, times: {} };
  }
  // All schemes take their turns together, so that each meets the quiet moments of a long run.
  for (const [label, time] of await measure(contenders, timing)) {
    const [scheme, name] = label.split('/');
    report[scheme].times[name] = time;
  }
  return report;
}
