/** RFC 6979 gives no way to reach a nonce such as 1, so this builds each ECDSA module with one. */
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { curveModules } from '../../native/manifest/index.ts';
import { compile } from '../../wasm/compile.ts';
import { bigEndian, fromBigEndian, seededBytes, toHex } from '../support/bytes.ts';
import { fromTheSameCount } from '../support/scenarios.ts';
import { signatures } from '../support/signatures.ts';
import { shipped, skipModule, tracedBackend } from '../support/trace.ts';

const ENDING = fileURLToPath(new URL('chosen_nonce.c', import.meta.url));

const ecdsaOf = ({ schemes }) => schemes.find(({ protocol }) => protocol === 'ecdsa');

describe.each(curveModules.filter(ecdsaOf))('$name', (module) => {
  if (!WebAssembly.validate(shipped(module.name))) return void test('is traced', skipModule);

  test('has one trace for nonces of every size', async () => {
    const traced = tracedBackend(await compile(module, { source: ENDING, afterUnit: true }));
    const exports = traced.instantiate();
    const { noble, on, secret, edges, refused } = signatures[ecdsaOf(module).name];
    const { Fn, BASE } = noble.Point;

    let nonce;
    const { sign } = on([{ name: 'chosen', instantiate: () => ({ ...exports, ecdsa_sign: exports.sign_with_nonce }) }]);
    const secretKey = secret(seededBytes('nonces'));
    const signed = () => {
      try {
        return toHex(sign(bigEndian(7n, 32), secretKey, { prehashed: true, extraEntropy: nonce, lowS: false }));
      } catch (error) {
        return error.code;
      }
    };
    function expected(k) {
      if (!Fn.isValidNot0(k)) return 'INVALID_SECRET_KEY';
      const r = Fn.create(BASE.multiply(k).x);
      return new noble.Signature(r, Fn.div(Fn.create(7n + r * fromBigEndian(secretKey)), k)).toHex();
    }

    const shortened = [0, 1, 8, 33, 64, 128, 200].map((zeros) => bigEndian((Fn.ORDER / 3n) >> BigInt(zeros), Fn.BYTES));
    const cases = [...shortened, ...edges, ...refused].map((each) => () => {
      nonce = each;
      expect(signed()).toBe(expected(fromBigEndian(nonce)));
    });
    cases[0]();
    const observations = fromTheSameCount(cases, exports.memory).map(traced.observe);
    for (const observation of observations) expect(observation).toEqual(observations[0]);
  });
});
