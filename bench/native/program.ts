/** Compiles the contenders and links them into one program, so that all are timed in one run. */
import type { Build } from '../../native/cmake.ts';
import { awsLcPeer, GMP, LIBSODIUM, OPENSSL, source, systemPeer } from './peers.ts';

/** Bits, roughly, and the row of Granger and Moss's Table 4. */
const TABLE4_ROWS = { 244: 6, 256: 5, 384: 2, 512: 0 };

function productObjects(build: Build): string[] {
  return ['x25519', 'p521'].flatMap((curve) =>
    build
      .backends(curve)
      // The paper's back end differs from the portable one only above the field.
      .filter((backend) => backend !== 'paper')
      .map((backend) => {
        const flags = [`-DBACKEND="${backend}"`, ...build.kernelFlags(curve, backend)];
        return build.object(`products-${curve}-${backend}`, [...flags, source('products.c')]);
      }),
  );
}

/** One object for each size. These need a 64-bit target, as the portable back end does. */
function repunitObjects(build: Build, file: string, ...defines: string[]): string[] {
  if (!build.backends('p521').includes('portable')) return [];
  return Object.entries(TABLE4_ROWS).map(([size, row]) => {
    const flags = [`-DGRP_TABLE4_ROW=${row}`, `-DSIZE="${size}"`, ...defines.map((name) => `-D${name}`)];
    return build.object([file, size, ...defines].join('-'), [...flags, source(`${file}.c`)]);
  });
}

/** Granger and Moss set their five limbs beside Curve25519's. */
function curve25519Object(build: Build): string[] {
  if (!build.backends('x25519').includes('portable')) return [];
  return [build.object('curve25519', [...build.kernelFlags('x25519', 'portable'), source('curve25519.c')])];
}

/** Returns the program, and a note on each peer. */
export function buildBenchmark(build: Build, withAwsLc: boolean): { program: string; notes: string[] } {
  const peers = [
    systemPeer(build, OPENSSL, () => ['-DPEER="OpenSSL"', source('libcrypto.c'), '-lcrypto']),
    systemPeer(build, LIBSODIUM, () => [source('libsodium.c'), '-lsodium']),
    withAwsLc ? awsLcPeer(build) : { inputs: [], note: 'aws-lc skipped on request' },
    systemPeer(build, GMP, () => [...repunitObjects(build, 'gmp'), '-lgmp']),
  ];
  const program = build.program('bench', [
    source('main.c'),
    source('exchanges.c'),
    ...productObjects(build),
    ...repunitObjects(build, 'grp'),
    ...repunitObjects(build, 'grp', 'GRP_GENERAL_C'),
    ...repunitObjects(build, 'montgomery'),
    ...curve25519Object(build),
    ...peers.flatMap(({ inputs }) => inputs),
  ]);
  return { program, notes: peers.map(({ note }) => note) };
}
