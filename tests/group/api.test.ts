/** The rules of docs/groups.md, which are the same on every back end. */
import assert from 'node:assert';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { groupModules } from '../../native/manifest/index.ts';
import { f25519, primeField } from '../../ts/field/index.ts';
import * as entry from '../../ts/group/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { importKey } from '../../ts/keys/index.ts';
import { bigEndian, littleEndian, toHex } from '../support/bytes.ts';
import { thrownBy } from '../support/curves.ts';
import { groupOn } from '../support/groups.ts';
import { exportsOf, shipped } from '../support/trace.ts';

const groups = Object.values(entry).filter((each) => 'hashToPoint' in each);
const BYTE = Uint8Array.of(1);

describe.each(groups)('$name', (group) => {
  const { name, scalars, generator, identity, point, scalar, scalarToBytes, hashToPoint, hashToScalar, sumVartime } =
    group;
  const other = groups.find((each) => each !== group);
  const k = scalars.random();
  const P = generator.mul(k);
  const inOrder = name === 'ristretto255' ? littleEndian : bigEndian;

  test("scalars are read and written in the standard's order, below the order", () => {
    const bytes = inOrder(258n, scalars.byteLength);
    expect([scalar(bytes).toBigInt(), scalarToBytes(scalars.element(258n))]).toEqual([258n, bytes]);
    expect(bytes).toEqual(inOrder(258n, scalars.byteLength));
    expect(thrownBy(() => scalar(inOrder(scalars.modulus, scalars.byteLength))).code).toBe('INVALID_PARAMETER');
    expect(thrownBy(() => scalar(bytes.subarray(1))).code).toBe('INVALID_LENGTH');
    expect(generator.mul(primeField(scalars.modulus).element(2n))).toEqual(generator.add(generator));
  });

  test('bytes, a bigint, or a value of another group or field is a TypeError', () => {
    const notScalars = [scalarToBytes(k), 5n, 5, other.scalars.one, f25519.one, scalars.vector([k]), P, undefined];
    const notPoints = [P.toBytes(), other.generator, k, { ...P }, null];
    const actions = [
      ...notScalars.flatMap((value) => [() => P.mul(value), () => scalarToBytes(value)]),
      ...notPoints.flatMap((value) => [
        ...['add', 'sub', 'equals'].map((method) => () => P[method](value)),
        () => sumVartime([value], scalars.vector([k])),
      ]),
      ...[[k], k, other.scalars.vector([1n])].map((value) => () => sumVartime([P], value)),
      ...[point, scalar, (text) => hashToPoint(text, BYTE), (text) => hashToScalar(BYTE, text)].map(
        (call) => () => call('text'),
      ),
    ];
    for (const action of actions) expect(action, `${action}`).toThrow(TypeError);
  });

  test('the identity is decoded only on request, and nothing else that is no point ever is', () => {
    expect(identity.toBytes()).toEqual(new Uint8Array(name === 'ristretto255' ? 32 : 1));
    expect(point(identity.toBytes(), { allowIdentity: true }).isIdentity()).toBe(true);
    expect(thrownBy(() => point(identity.toBytes())).message).toMatch(/allowIdentity/);
    const bytes = P.toBytes();
    for (const bad of [
      new Uint8Array(0),
      BYTE,
      bytes.subarray(1),
      Uint8Array.of(...bytes, 0),
      new Uint8Array(33),
      new Uint8Array(999),
    ]) {
      expect(thrownBy(() => point(bad, { allowIdentity: true })).code).toBe('INVALID_PUBLIC_KEY');
    }
  });

  test('refuses an empty domain, unequal counts, an unknown option and a key of another curve', () => {
    const key = importKey(new Uint8Array(32).fill(1), { curve: 'Ed25519', type: 'secret' });
    const refusals = [
      [() => hashToPoint(BYTE, new Uint8Array(0)), 'INVALID_PARAMETER'],
      [() => hashToScalar(BYTE, new Uint8Array(0)), 'INVALID_PARAMETER'],
      [() => sumVartime([P, P], scalars.vector([k])), 'INVALID_LENGTH'],
      [() => P.toBytes({ compresed: false }), 'INVALID_PARAMETER'],
      [() => point(P.toBytes(), { allowidentity: true }), 'INVALID_PARAMETER'],
      [() => point(key.publicKey), 'INVALID_PUBLIC_KEY'],
      [() => scalar(key.secretKey), 'INVALID_SECRET_KEY'],
    ];
    expect(refusals.map(([action]) => thrownBy(action).code)).toEqual(refusals.map(([, code]) => code));
  });

  test('deep equality follows the point and not its coordinates, which nothing shows', () => {
    const same = P.add(generator).sub(generator);
    assert.deepStrictEqual(same, P);
    expect(same).toEqual(P);
    for (const unequal of [P.neg(), identity, other.generator]) {
      assert.notDeepStrictEqual(P, unequal);
      expect(P).not.toEqual(unequal);
    }
    expect(structuredClone(same)).toEqual({ group: name, encoding: toHex(P.toBytes()) });
    expect(inspect(P, { showHidden: true })).not.toContain('Uint8Array');
    expect([group, P].every(Object.isFrozen)).toBe(true);
  });
});

test.each(groupModules.filter(({ backend }) => backend === 'fma'))(
  'a point of $group.name survives a change of back end',
  (module) => {
    const first = exportsOf(
      shipped(WebAssembly.validate(shipped(module.name)) ? module.name : module.name.replace('fma', 'hybrid')),
    );
    let isTrusted = true;
    const failing = { name: 'first', instantiate: () => ({ ...first, trusted: () => isTrusted }) };
    const second = wasmBackend('second', new WebAssembly.Module(shipped(module.name.replace('fma', 'hybrid'))));
    const { generator, identity, scalars } = groupOn(module, failing, second);
    const k = scalars.random();
    const before = generator.add(generator).mul(k);
    isTrusted = false;
    expect(before.add(identity).equals(generator.mul(k.add(k)))).toBe(true);
  },
);

test('ristretto255 maps exactly 64 bytes, and has one form', () => {
  const { fromUniformBytes, generator } = entry.ristretto255;
  expect(thrownBy(() => fromUniformBytes(new Uint8Array(32))).code).toBe('INVALID_LENGTH');
  expect(thrownBy(() => generator.toBytes({ compressed: false })).code).toBe('INVALID_PARAMETER');
});
