// V8 counts how often each block of the built parsers runs. Keys in one layout must give the same counts.
// This sees the branches that are written here, and not those inside the engine's own functions.

import { expect, test } from 'vitest';
import { toHex } from '../support/bytes.ts';
import { inFreshProcess } from '../support/process.ts';
import { attempt, base64, base64url, FACTS, secretHint, seededSample } from './samples.ts';

const LAYOUTS = {
  PEM: ({ files }) => files['pkcs8-pem'],
  'PEM in a JSON string': ({ files }) => JSON.stringify(files['pkcs8-pem']),
  'DER in base64': ({ files }) => base64(files.pkcs8),
  JWK: ({ files }) => JSON.stringify(files.jwk),
  'JWK in an env file': ({ files }) => `KEY=${JSON.stringify(JSON.stringify(files.jwk))}`,
  hex: ({ key }) => toHex(key.secretKey),
  base64: ({ key }) => base64(key.secretKey),
  'base64url beside a name': ({ key }) => `PRIVATE_KEY=${base64url(key.secretKey)}\n`,
};

/** A call that is inlined is not counted. */
const NO_INLINING = ['--no-opt', '--no-maglev'];

/** For each list of inputs, how many different sets of counts they give. */
const distinctPaths = (lists, hint): number[] =>
  inFreshProcess(
    `
    import { Session } from 'node:inspector/promises';
    const session = new Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
    const { importKey } = await import('curvelane/keys');

    async function pathOf(input) {
      importKey(input, ${JSON.stringify(hint)});
      const { result } = await session.post('Profiler.takePreciseCoverage');
      return JSON.stringify(result.filter(({ url }) => /dist.node.(keys|shared.(codec|jwk))/.test(url)));
    }
    const counts = [];
    for (const inputs of ${JSON.stringify(lists)}) {
      const paths = [];
      for (const input of inputs) paths.push(await pathOf(input));
      // The first call also loads what the layout needs.
      counts.push(new Set(paths.slice(1)).size);
    }
    console.log(JSON.stringify(counts));`,
    NO_INLINING,
  );

test.each(Object.keys(FACTS))('no branch follows the digits of a %s secret', (curve) => {
  const samples = Array.from({ length: 12 }, (_, i) => seededSample(curve, i)).filter(({ key }) =>
    // One in a hundred is base58 too, and is refused.
    attempt(base64url(key.secretKey), secretHint(key)),
  );
  const lists = Object.values(LAYOUTS).map((write) => samples.map(write));
  // The control: one more line break does show.
  lists.push([0, 0, 1].map((count) => LAYOUTS.hex(samples[0]) + '\n'.repeat(count)));
  const counts = distinctPaths(lists, secretHint({ curve }));
  expect(counts.pop()).toBe(2);
  expect(Object.keys(LAYOUTS).filter((_, i) => counts[i] !== 1)).toEqual([]);
});
