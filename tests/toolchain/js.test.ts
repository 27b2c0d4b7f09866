import { expect, test } from 'vitest';
import { jsModules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { compile } from '../../wasm/compile.ts';
import { seededBytes } from '../support/bytes.ts';
import { curves } from '../support/curves.ts';

// The limbs of curvelane/js have their own limit on products, so the formulas carry at other places.
test.each(jsModules)('the checked build of $name keeps every magnitude', async (module) => {
  const curve = curves[module.scheme.name];
  const exchange = curve.on([wasmBackend('checked', new WebAssembly.Module(await compile(module, { checked: true })))]);
  const random = seededBytes(module.name);
  const secrets = [curve.secret(random), curve.secret(random)];
  const peers = [exchange.getPublicKey(secrets[1], { compressed: true }), curve.publicKey(secrets[0])];

  expect(exchange.getPublicKeys(secrets)).toEqual(secrets.map(curve.publicKey));
  expect(exchange.getSharedSecrets(secrets, peers)).toEqual(secrets.map((own, i) => curve.sharedSecret(own, peers[i])));
});
