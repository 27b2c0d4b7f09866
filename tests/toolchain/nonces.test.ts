/** RFC 6979 gives no way to reach a nonce such as 1, so this builds each ECDSA module with one. */
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { schemeModules } from '../../native/manifest/index.ts';
import { compile } from '../../wasm/compile.ts';
import { bigEndian, fromBigEndian, seededBytes, toHex } from '../support/bytes.ts';
import { signatures } from '../support/signatures.ts';
import { shipped, skipModule, tracedBackend } from '../support/trace.ts';

const ENDING = fileURLToPath(new URL('chosen_nonce.c', import.meta.url));

describe.each(schemeModules.filter(({ scheme }) => scheme.subpath === 'ecdsa'))('$name', (module) => {
  if (!WebAssembly.validate(shipped(module.name))) return void test('is traced', skipModule);

  test('has one trace for nonces of every size', async () => {
    const unit = { ...module.unit, headers: [...module.unit.headers, ENDING] };
    const traced = tracedBackend(await compile({ ...module, unit }));
    const exports = traced.instantiate();
    const { noble, on, secret, edges, refused } = signatures[module.scheme.name];
    const { Fn, BASE } = noble.Point;

    let nonce;
    function finish() {
      new Uint8Array(exports.memory.buffer).set(nonce, exports.buffer_start() + exports.chunk_at());
      return exports.sign_with_nonce();
    }
    const { sign } = on([{ name: 'chosen', instantiate: () => ({ ...exports, finish_signing: finish }) }]);
    const secretKey = secret(seededBytes('nonces'));
    const signed = () => {
      try {
        return toHex(sign(bigEndian(7n, 32), secretKey, { prehashed: true }));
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
    const observations = [...shortened, ...edges, ...refused].map((each) => {
      nonce = each;
      expect(signed()).toBe(expected(fromBigEndian(nonce)));
      return traced.observe(signed);
    });
    for (const observation of observations) expect(observation).toEqual(observations[0]);
  });
});
