// The worker's side of signing a message.
import type { Key } from 'curvelane/keys';
import type { CurveName } from '../lib/curves.ts';
import { toHex } from '../lib/format.ts';
import { signaturesOn } from '../lib/library.ts';
import { messageOf } from '../lib/serve.ts';
import { webCryptoSignatures } from '../lib/webcrypto.ts';
import { type Format, read, write } from './key-text.ts';

export interface SigningRequest {
  curve: CurveName;
  format: Format;
  generated: number[];
  /** The secret key as typed, in place of the generated one. */
  typed?: string;
  message: string;
  /** What Bob got in its place. */
  received?: string;
}

export interface Signed {
  /** What the key's field holds. */
  secret: string;
  secretError?: string;
  result?: {
    publicKey: string;
    signature: string;
    isValid: boolean;
    webCrypto: { isValid: boolean } | { unavailable: string };
  };
}

export async function sign({
  curve,
  format,
  generated,
  typed,
  message,
  received = message,
}: SigningRequest): Promise<Signed> {
  const scheme = signaturesOn(curve);
  const keyCurve: Key['curve'] = curve === 'X25519' ? 'Ed25519' : curve;
  const made = Uint8Array.from(generated);
  const secret = typed ?? write({ curve: keyCurve, secretKey: made, publicKey: scheme.getPublicKey(made) }, format);
  const { value: key, error: secretError } = read(secret, keyCurve, 'secret');
  if (!key?.secretKey) return { secret, secretError };

  const [sent, got] = [message, received].map((text) => new TextEncoder().encode(text));
  const signature = scheme.sign(sent, key.secretKey);
  const ours = {
    publicKey: toHex(key.publicKey),
    signature: toHex(signature),
    isValid: scheme.verify(signature, got, key.publicKey),
  };
  try {
    const { importPeer, verify } = webCryptoSignatures(curve);
    const isValid = await verify(signature, got, await importPeer(key.publicKey));
    return { secret, result: { ...ours, webCrypto: { isValid } } };
  } catch (refusal) {
    return { secret, result: { ...ours, webCrypto: { unavailable: messageOf(refusal) } } };
  }
}
