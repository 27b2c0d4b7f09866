// The worker's side of checking a signature, whoever made it.
import type { SignatureScheme } from 'curvelane';
import type { Key } from 'curvelane/keys';
import { type CurveName, canRecover, type SchemeName } from '../lib/curves.ts';
import { toHex } from '../lib/format.ts';
import { signaturesOf } from '../lib/library.ts';
import { messageOf } from '../lib/serve.ts';
import { webCryptoSignatures } from '../lib/webcrypto.ts';
import { type Attempt, attempt } from './attempt.ts';
import { fromHex, isHex, type MessageForm, readMessage } from './byte-text.ts';
import { read } from './key-text.ts';
import { readSignature, type Signature } from './signature-text.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** The text of Bob's three fields. */
export interface Delivery {
  message: string;
  signature: string;
  publicKey: string;
}

export interface Verification {
  /** Why a field cannot be read. */
  errors: Partial<Delivery>;
  /** Undefined if the signature is valid. */
  refusal?: string;
  /** For a recoverable signature that has a key. It is in hex. */
  recovered?: { publicKey: string; isExpected?: boolean };
  webCrypto?: { isValid: boolean } | { unavailable: string };
}

interface Rules {
  curve: CurveName;
  scheme: SchemeName;
  form: MessageForm;
}

interface Signed {
  signature: Signature;
  message: Bytes;
  publicKey: Bytes;
}

export const keyCurveOf = (curve: CurveName): Key['curve'] => (curve === 'X25519' ? 'Ed25519' : curve);

export async function verify(rules: Rules, delivery: Delivery): Promise<Verification> {
  const library = signaturesOf(rules.scheme);
  const message = attempt(() => readCheckedMessage(delivery.message, library, rules.form));
  const signature = attempt(() => readSignature(delivery.signature, rules.scheme, rules.form));
  const publicKey = readVerifyingKey(delivery.publicKey, library, rules);
  const errors = { message: message.error, signature: signature.error, publicKey: publicKey.error };
  const unread = { errors, refusal: 'He cannot read the marked field.' };
  if (!message.value || !signature.value) return unread;

  const recovered = recover(library, signature.value, message.value, publicKey.value);
  if (!publicKey.value) return { ...unread, recovered };
  const signed = { signature: signature.value, message: message.value, publicKey: publicKey.value };
  return { errors, recovered, refusal: refusalOf(signed, rules), webCrypto: await askWebCrypto(signed, rules) };
}

function readCheckedMessage(text: string, library: SignatureScheme, form: MessageForm): Bytes {
  const message = readMessage(text, form);
  // Whatever the signature and the key, this throws for a digest of a length that no hash has.
  if (form === 'digest') library.verify(new Uint8Array(0), message, new Uint8Array(0), { prehashed: true });
  return message;
}

function readVerifyingKey(text: string, library: SignatureScheme, { curve, scheme }: Rules): Attempt<Bytes> {
  const { value, error } = read(text, keyCurveOf(curve), 'public');
  if (scheme !== 'BIP 340') return { value: value?.publicKey, error };
  // BIP 340's key is x alone.
  if (value) return { value: value.publicKey.slice(1, 1 + library.lengths.publicKey) };
  if (text.trim() === '' || !isHex(text)) return { error };
  return attempt(() => {
    const x = fromHex(text);
    if (x.length > library.lengths.publicKey) throw new Error(error);
    // `verify` would only say no, whereas this throws the reason.
    library.verifier(x);
    return x;
  });
}

function recover(
  library: SignatureScheme,
  signature: Signature,
  message: Bytes,
  expected?: Bytes,
): Verification['recovered'] {
  const { format, prehashed } = signature.options;
  if (!canRecover(library) || format !== 'recoverable') return undefined;
  const key = library.recoverPublicKey(signature.bytes, message, { prehashed, lowS: false });
  if (!key) return undefined;
  return { publicKey: toHex(key), isExpected: expected && toHex(expected) === toHex(key) };
}

/** The library answers only yes or no, so a reason is the one rule without which it would say yes. */
function refusalOf({ signature, message, publicKey }: Signed, { scheme }: Rules): string | undefined {
  const { bytes, compact, options } = signature;
  const library = signaturesOf(scheme);
  const passes = (tried: Bytes, changes = {}): boolean =>
    library.verify(tried, message, publicKey, { ...options, ...changes });
  if (passes(bytes)) return undefined;
  if (canRecover(library) && passes(bytes, { lowS: false })) {
    return 'It is valid as plain ECDSA, but its s is the higher of two, which Bitcoin and Ethereum refuse.';
  }
  if (canRecover(library) && passes(compact, { format: 'compact', lowS: false })) {
    return 'Its r and s are valid, but its recovery byte leads to another key.';
  }
  if (scheme === 'Ed25519' && passes(bytes, { zip215: true })) return 'It is valid only by the laxer rules of ZIP 215.';
  return 'It does not fit this message and this key.';
}

async function askWebCrypto(
  { signature, message, publicKey }: Signed,
  rules: Rules,
): Promise<Verification['webCrypto']> {
  try {
    const { importPeer, verify: check } = webCryptoSignatures(rules.curve);
    if (rules.form === 'digest') return { unavailable: 'WebCrypto takes no digest' };
    return { isValid: await check(signature.compact, message, await importPeer(publicKey)) };
  } catch (refusal) {
    return { unavailable: messageOf(refusal) };
  }
}
