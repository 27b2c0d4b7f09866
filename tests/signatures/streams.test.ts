/** Messages in pieces, and Ed25519ph. */
import { createHash } from 'node:crypto';
import { ed25519ph as noble } from '@noble/curves/ed25519.js';
import fc from 'fast-check';
import sodium from 'libsodium-wrappers-sumo';
import { describe, expect, test } from 'vitest';
import { schemes } from '../../native/manifest/index.ts';
import { MESSAGE_CHUNK_BYTES } from '../../ts/generated/constants.gen.ts';
import * as curvelane from '../../ts/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { seededBytes } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { flipBit, signatures } from '../support/signatures.ts';
import { exportsOf, shipped } from '../support/trace.ts';

const { ecdsaP256, ed25519, ed25519ph, schnorr } = curvelane;
const rows = schemes.filter(({ kind }) => kind === 'signature');
const byName = (name) => Object.values(curvelane).find((each) => each.name === name);
const random = seededBytes('streams');
const TEXT = random(3 * MESSAGE_CHUNK_BYTES);

const OPTIONS = {
  ecdsa: [undefined, { format: 'der' }, { format: 'recoverable', lowS: true, extraEntropy: random(5) }],
  eddsa: [undefined, { zip215: true }],
  eddsaPh: [undefined, { context: random(255) }],
  bip340: [{ extraEntropy: random(32) }],
};

const compiled = new Map();
function compiledOnce(name) {
  if (!compiled.has(name)) compiled.set(name, new WebAssembly.Module(shipped(name)));
  return compiled.get(name);
}

/** The scheme on its best module, which `fail` makes it give up for another. */
function changeable({ name, curve }) {
  const best = WebAssembly.validate(shipped(`${curve.id}-fma`)) ? 'fma' : 'hybrid';
  let isTrusted = true;
  const first = {
    name: 'first',
    instantiate: (imports) => ({
      ...new WebAssembly.Instance(compiledOnce(`${curve.id}-${best}`), imports).exports,
      trusted: () => isTrusted,
    }),
  };
  const scheme = signatures[name].on([first, wasmBackend('second', compiledOnce(`${curve.id}-hybrid`))]);
  return { scheme, fail: () => (isTrusted = false) };
}

test('streams of several schemes and keys, cut at random and among other calls and errors, give what one call gives', () => {
  const size = fc.oneof(fc.constant(0), fc.nat(130), fc.nat(MESSAGE_CHUNK_BYTES + 200));
  const plan = fc.record({
    which: fc.nat(1),
    variant: fc.nat(),
    isForged: fc.boolean(),
    sizes: fc.array(size, { maxLength: 5 }),
  });
  const turn = fc.record({ stream: fc.nat(), event: fc.constantFrom('piece', 'piece', 'call', 'error', 'change') });
  const runs = [
    fc.tuple(fc.constantFrom(...rows), fc.constantFrom(...rows)),
    fc.array(plan, { minLength: 2, maxLength: 4 }),
    fc.array(turn, { minLength: 10 }),
  ];

  const property = fc.property(...runs, (chosen, plans, turns) => {
    const loaded = chosen.map(changeable);
    const open = plans.map(({ which, variant, isForged, sizes }, i) => {
      const { name, protocol } = chosen[which];
      const { scheme, fail } = loaded[which];
      const options = OPTIONS[protocol][variant % OPTIONS[protocol].length];
      const secretKey = signatures[name].secret(random);
      const pieces = sizes.map((length, at) => TEXT.subarray(i + at, i + at + length));
      const signature = byName(name).sign(Buffer.concat(pieces), secretKey, options);
      const signer = scheme.signer(secretKey);
      const streams = [
        scheme.verifier(signer.publicKey).stream(isForged ? flipBit(signature, 77) : signature, options),
      ];
      if (signatures[name].signsStreams) streams.push(signer.stream(options));
      const feed = (piece) => streams.every((stream) => stream.update(piece) === stream);
      return { signer, fail, pieces, streams, feed, signature, isForged };
    });

    for (const { stream, event } of turns) {
      const { signer, fail, pieces, streams, feed } = open[stream % open.length];
      if (event === 'piece' && pieces.length > 0) expect(feed(pieces.shift())).toBe(true);
      if (event === 'call') signer.sign(TEXT);
      if (event === 'error') for (const each of streams) expect(() => each.update('text')).toThrow(TypeError);
      if (event === 'change') fail();
    }
    for (const { pieces, feed, streams, signature, isForged } of open) {
      pieces.forEach(feed);
      expect(streams[0].verify()).toBe(!isForged);
      if (streams[1]) expect(streams[1].sign()).toEqual(signature);
    }
  });
  fc.assert(property, { seed: 29, numRuns: Number(process.env.CURVELANE_FUZZ_RUNS ?? 6000) / 100 });
});

describe.each(rows)('$name', ({ name, curve }) => {
  const scheme = byName(name);
  const { secretKey, publicKey } = scheme.keygen();
  const signature = scheme.sign(TEXT, secretKey);

  test('a stream keeps its own signature, gives false for one of a wrong length, and throws once it has finished', () => {
    const copy = signature.slice();
    const stream = scheme.verifier(publicKey).stream(copy);
    copy.fill(0);
    expect(stream.update(TEXT).verify()).toBe(true);
    for (const action of [() => stream.update(TEXT), stream.verify])
      expect(thrownBy(action).message).toMatch(/has finished/);
    for (const other of [signature.subarray(1), new Uint8Array(0), TEXT]) {
      expect(scheme.verifier(publicKey).stream(other).update(TEXT).verify()).toBe(false);
    }
  });

  if (!signatures[name].signsStreams) return;

  test('destroy ends the streams of a signer, as signing ends one', () => {
    const signer = scheme.signer(secretKey);
    const [finished, open] = [signer.stream(), signer.stream().update(TEXT)];
    expect(finished.sign()).toEqual(scheme.sign(new Uint8Array(0), secretKey));
    expect(thrownBy(finished.sign).message).toMatch(/has finished/);
    signer.destroy();
    for (const action of [() => open.update(TEXT), open.sign, signer.stream]) {
      expect(thrownBy(action).code).toBe('INVALID_SECRET_KEY');
    }
  });

  test('nothing waits in the module between pieces', () => {
    const exports = exportsOf(shipped(`${curve.id}-hybrid`));
    const signer = signatures[name].on([{ name: 'watched', instantiate: () => exports }]).signer(secretKey);
    const before = Buffer.from(new Uint8Array(exports.memory.buffer));
    signer.stream().update(TEXT.subarray(0, 5000));
    expect(before.equals(new Uint8Array(exports.memory.buffer))).toBe(true);
  });
});

test.each([ed25519, schnorr])('$name says why it signs no stream', (scheme) => {
  const { code, message } = thrownBy(scheme.signer(scheme.keygen().secretKey).stream);
  expect([code, message]).toEqual(['INVALID_PARAMETER', expect.stringContaining('reads a message twice')]);
});

test('with prehashed, the pieces make up the digest', () => {
  const signer = ecdsaP256.signer(ecdsaP256.keygen().secretKey);
  const digest = createHash('sha256').update(TEXT).digest();
  const stream = signer.stream({ prehashed: true }).update(digest.subarray(0, 9));
  expect([stream.sign, () => stream.update(TEXT)].map((action) => thrownBy(action).code)).toEqual(
    Array(2).fill('INVALID_LENGTH'),
  );
  const signature = stream.update(digest.subarray(9)).sign();
  expect(signature).toEqual(signer.sign(TEXT));
  expect(ecdsaP256.verifier(signer.publicKey).stream(signature, { prehashed: true }).update(digest).verify()).toBe(
    true,
  );
});

describe('ed25519ph', () => {
  const { secretKey, publicKey } = ed25519ph.keygen();

  test("agrees with libsodium's multi-part calls", async () => {
    await sodium.ready;
    const [theirs, ours] = [sodium.crypto_sign_init(), ed25519ph.signer(secretKey).stream()];
    for (const piece of [TEXT, TEXT.subarray(0, 3)]) {
      sodium.crypto_sign_update(theirs, piece);
      ours.update(piece);
    }
    expect(ours.sign()).toEqual(sodium.crypto_sign_final_create(theirs, Uint8Array.of(...secretKey, ...publicKey)));
  });

  test.each([0, 1, 94, 255])('agrees with noble on a context of %i bytes, and verifies under no other', (length) => {
    const context = random(length);
    const signature = ed25519ph.sign(TEXT, secretKey, { context });
    expect(signature).toEqual(noble.sign(TEXT, secretKey, { context }));
    const items = Array(9).fill({ signature, message: TEXT, publicKey });
    for (const [given, isValid] of [
      [context, true],
      [length > 0 ? context.subarray(1) : Uint8Array.of(0), false],
    ]) {
      expect(ed25519ph.verify(signature, TEXT, publicKey, { context: given })).toBe(isValid);
      expect(ed25519ph.verifyBatch(items, { context: given })).toEqual(items.map(() => isValid));
    }
  });

  test('shares no signature with Ed25519, and takes no longer context', () => {
    const digest = createHash('sha512').update(TEXT).digest();
    expect(ed25519ph.verify(ed25519.sign(digest, secretKey), TEXT, publicKey)).toBe(false);
    expect(ed25519.verify(ed25519ph.sign(TEXT, secretKey), digest, publicKey)).toBe(false);
    expect(thrownBy(() => ed25519ph.sign(TEXT, secretKey, { context: random(256) })).code).toBe('LIMIT_EXCEEDED');
  });
});
