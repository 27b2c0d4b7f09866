// The worker's side of signing a message, and of sending it to Bob.
import { type CurveName, isEcdsa, type SchemeName } from '../lib/curves.ts';
import { toHex } from '../lib/format.ts';
import { exchangeOn, signaturesOf } from '../lib/library.ts';
import { attempt } from './attempt.ts';
import { type MessageForm, readMessage } from './byte-text.ts';
import { type Format, read, write } from './key-text.ts';
import type { EcdsaOptions } from './signature-text.ts';
import { type Delivery, keyCurveOf, type Verification, verify } from './verifying.ts';

export interface SigningRequest {
  curve: CurveName;
  scheme: SchemeName;
  format: Format;
  form: MessageForm;
  /** For ECDSA. */
  signatureFormat: NonNullable<EcdsaOptions['format']>;
  generated: number[];
  /** The secret key as typed, in place of the generated one. */
  typed?: string;
  message: string;
  /** What Bob got in place of what Alice sent. */
  edits: Partial<Delivery>;
}

export interface Signed {
  /** What the key's field holds. */
  secret: string;
  secretError?: string;
  messageError?: string;
  /** Its signature and key are blank if Alice could not sign. */
  sent: Delivery;
  verification: Verification;
}

/** With fresh bytes, BIP 340's signature would change whenever one of Bob's fields did. Any bytes are safe. */
const AUXILIARY_BYTES = new Uint8Array(32);

export async function sign(request: SigningRequest): Promise<Signed> {
  const { curve, scheme, format, form, message } = request;
  const keyCurve = keyCurveOf(curve);
  const secret = request.typed ?? generatedText(request);
  const { value: key, error: secretError } = read(secret, keyCurve, 'secret');
  const secretKey = key?.secretKey;

  const library = signaturesOf(scheme);
  const signature = secretKey && attempt(() => library.sign(readMessage(message, form), secretKey, optionsOf(request)));
  const sent = { message, signature: signature?.value ? toHex(signature.value) : '', publicKey: '' };
  if (secretKey) {
    // No key file holds an x alone, so BIP 340's key is always in hex.
    const publicKey = library.getPublicKey(secretKey);
    sent.publicKey = write({ curve: keyCurve, publicKey }, scheme === 'BIP 340' ? 'hex' : format);
  }
  const verification = await verify(request, { ...sent, ...request.edits });
  return { secret, secretError, messageError: signature?.error, sent, verification };
}

function generatedText({ curve, scheme, format, generated }: SigningRequest): string {
  const secretKey = Uint8Array.from(generated);
  const owner = scheme === 'BIP 340' ? exchangeOn(curve) : signaturesOf(scheme);
  return write({ curve: keyCurveOf(curve), secretKey, publicKey: owner.getPublicKey(secretKey) }, format);
}

function optionsOf({ scheme, form, signatureFormat }: SigningRequest): EcdsaOptions {
  if (isEcdsa(scheme)) return { format: signatureFormat, prehashed: form === 'digest' };
  return scheme === 'BIP 340' ? { extraEntropy: AUXILIARY_BYTES } : {};
}
