import type { CurveName } from '../lib/curves.ts';
import { webCrypto, webCryptoSignatures } from '../lib/webcrypto.ts';
import { type Contender, isOnSignatures, type Operation, type Run } from './contender.ts';

/** WebCrypto, at its best and as it is used when a peer's key arrives as bytes. */
export function browserContenders(curve: CurveName, operation: Operation): Contender[] {
  if (isOnSignatures(operation)) {
    const description = "The browser's native code, with the key imported beforehand";
    return [{ name: 'WebCrypto', kind: 'peer', description, prepare: signatures(curve) }];
  }
  if (operation === 'public') {
    const description = "The browser's native code: it imports the secret key, and exports the public one";
    const prepare: Contender['prepare'] = (_, { secretKey }) => {
      const { publicKey } = webCrypto(curve);
      return () => publicKey(secretKey);
    };
    return [{ name: 'WebCrypto', kind: 'peer', description, prepare }];
  }
  const threads = operation === 'batch' ? '. All calls start at once, so it may use several cores' : '';
  return [
    {
      name: 'WebCrypto',
      kind: 'peer',
      description: `The browser's native code, with both keys imported beforehand${threads}`,
      prepare: sharedSecrets(curve, true),
    },
    {
      name: 'WebCrypto, with import',
      kind: 'peer',
      description: `The browser's native code, importing each peer's key from bytes, as the other contenders do${threads}`,
      prepare: sharedSecrets(curve, false),
    },
  ];
}

function sharedSecrets(curve: CurveName, importBeforehand: boolean): Contender['prepare'] {
  return async (operation, inputs): Promise<Run> => {
    const { importSecret, importPeer, sharedSecret } = webCrypto(curve);
    const { peers } = inputs;
    const secret = await importSecret(inputs);
    const imported: CryptoKey[] = [];
    for (const peer of operation === 'shared' ? peers.slice(0, 1) : peers) imported.push(await importPeer(peer));
    const derive = importBeforehand
      ? (index: number) => sharedSecret(secret, imported[index])
      : async (index: number) => sharedSecret(secret, await importPeer(peers[index]));
    return operation === 'shared' ? () => derive(0) : () => Promise.all(peers.map((_, index) => derive(index)));
  };
}

function signatures(curve: CurveName): Contender['prepare'] {
  return async (operation, inputs): Promise<Run> => {
    if (operation === 'recover') throw new Error('WebCrypto cannot recover a key');
    const { importSecret, importPeer, sign, verify } = webCryptoSignatures(curve);
    const { publicKey, message, signature } = inputs;
    const [secret, peer] = [await importSecret(inputs), await importPeer(publicKey)];
    return operation === 'sign' ? () => sign(message, secret) : () => verify(signature, message, peer);
  };
}
