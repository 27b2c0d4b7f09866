/** A first use that meets a full stack, at any point, must leave nothing half made. tests/toolchain runs this in Bun. */
import { expect, test } from 'vitest';
import { inFreshProcess } from '../support/process.ts';

const FIRST_USES = {
  curvelane: '[lib.p521.backend, lib.p521.getPublicKey(new Uint8Array(66).fill(1))]',
  'curvelane/ed25519': `[new Uint8Array(32)].map((seed) => {
    const { publicKey, sign } = lib.ed25519.signer(seed);
    return [sign(seed), lib.ed25519.verifier(publicKey).verify(sign(seed), seed)];
  })`,
  'curvelane/js': 'lib.x25519.getPublicKey(new Uint8Array(32).fill(1))',
  'curvelane/noble': 'lib.p521.utils.randomSecretKey(new Uint8Array(99).fill(200))',
  'curvelane/keys': "lib.importKey('ab'.repeat(32), { curve: 'X25519', type: 'secret' })",
  'curvelane/field': '[lib.f25519, lib.primeField(97n)].map((field) => field.element(4n).sqrt().toBytes())',
  'curvelane/montgomery': 'lib.grp228.getPublicKey(new Uint8Array(29).fill(1))',
  'curvelane/lab': "lib.implementations.find(({ backend }) => backend === 'hybrid').supported()",
  'curvelane/sim': 'String(lib.grp.multiply({ limbs: 5, l: 54, c: 7 }, 6n, 7n).value)',
};

const preamble = (specifier) => `import * as lib from '${specifier}'; const use = () => ${FIRST_USES[specifier]};`;
const undisturbed = (specifier) => inFreshProcess(`${preamble(specifier)} console.log(JSON.stringify(use()));`);

test.each(Object.keys(FIRST_USES))('a full stack does no lasting harm to %s', (specifier) => {
  const expected = undisturbed(specifier);
  // Each frame on the way back from an overflow tries again, with a little more room than the last.
  const script = `${preamble(specifier)}
    const failures = [];
    function dive() {
      try { return dive() } catch (error) { failures[failures.length] = error; }
      return use();
    }
    const first = dive();
    const causes = [...new Set(failures.map(({ name }) => name))];
    console.log(JSON.stringify({ retried: failures.length > 1, causes, first, later: use() }));`;
  expect(inFreshProcess(script)).toEqual({ retried: true, causes: ['RangeError'], first: expected, later: expected });
});

// A stack overflows only where the calls run deepest so far. This fails at each read of an array's length instead.
test.each(Object.keys(FIRST_USES))('a failure at any early step does no lasting harm to %s', (specifier) => {
  const script = `${preamble(specifier)}
    const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
    const { get } = Object.getOwnPropertyDescriptor(typedArray, 'length');
    let allowed;
    Object.defineProperty(typedArray, 'length', {
      get() {
        if (allowed-- === 0) throw new RangeError('Maximum call stack size exceeded');
        return get.call(this);
      },
    });
    for (let steps = 0; steps < 40; steps++) {
      allowed = steps;
      try { use(); } catch {}
    }
    allowed = -1;
    console.log(JSON.stringify(use()));`;
  expect(inFreshProcess(script)).toEqual(undisturbed(specifier));
});
