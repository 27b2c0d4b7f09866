import * as js from 'curvelane/js';
import { describe, expect, it } from 'vitest';
import { fromHex, littleEndian, seededBytes, toHex } from '../support/bytes.ts';
import { curves, exchangesIn, thrownBy, vectors } from '../support/curves.ts';

const standards = vectors('standards');

describe.each(exchangesIn(js))('$name without WebAssembly', (exchange) => {
  const oracle = curves[exchange.name];

  it('names its back end', () => {
    expect(exchange.backend).toBe('js');
  });

  it('passes the edge cases and the standards', () => {
    for (const vector of [...vectors('ecdh')[exchange.name], ...(standards[exchange.name] ?? [])]) {
      const agree = () => toHex(exchange.getSharedSecret(fromHex(vector.secretKey), fromHex(vector.publicKey)));
      expect(vector.error ? thrownBy(agree).code : agree(), vector.note).toBe(vector.error ?? vector.sharedSecret);
    }
  });

  it('agrees with the oracle on a batch that takes two calls and has a bad peer', () => {
    const random = seededBytes(`js ${exchange.name}`);
    const secrets = Array.from({ length: 19 }, () => oracle.secret(random));
    const publicKeys = secrets.map((secret) => oracle.publicKey(secret));
    expect(exchange.getPublicKeys(secrets)).toEqual(publicKeys);

    const peers = publicKeys.toReversed().with(3, new Uint8Array(exchange.lengths.publicKey));
    const expected = peers.map((peer, i) => (i === 3 ? null : oracle.sharedSecret(secrets[i], peer)));
    expect(exchange.getSharedSecrets(secrets, peers)).toEqual(expected);
  });
});

it("passes RFC 7748's thousandfold iteration", () => {
  let [k, u] = [littleEndian(9n, 32), littleEndian(9n, 32)];
  for (let i = 0; i < 1000; i++) [k, u] = [js.x25519.scalarMult(k, u), k];
  expect(toHex(k)).toBe(standards.X25519Iterated[1000]);
});
