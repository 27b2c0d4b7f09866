import type { KeyExchange, KeyPair, SignatureScheme } from 'curvelane';
import { canRecover } from '../lib/curves.ts';

export const OPERATIONS = {
  shared: 'Shared secret',
  public: 'Public key',
  batch: 'Batch',
  sign: 'Sign',
  verify: 'Verify',
  recover: 'Recover',
};
export type Operation = keyof typeof OPERATIONS;

export const isOnSignatures = (operation: Operation): boolean => ['sign', 'verify', 'recover'].includes(operation);

export const BATCH_SIZE = 32;
/** The only length that tiny-secp256k1 takes for BIP 340. */
const MESSAGE_BYTES = 32;

type Bytes = Uint8Array<ArrayBuffer>;

/** One party's keys, and what the operation needs beside them. */
export interface Inputs extends KeyPair {
  /** Only a batch uses more than the first. */
  peers: Bytes[];
  message: Bytes;
  signature: Bytes;
  /** Some libraries sign at random, so signatures are compared by whether they are valid. */
  isValid?(signature: Uint8Array): boolean;
}

export type Output = boolean | null | Uint8Array | (Uint8Array | null)[];
export type Run = () => Output | Promise<Output>;

export interface Contender {
  name: string;
  /** 'chosen' is the back end that the package's main entry points use on this engine. */
  kind: 'chosen' | 'lab' | 'peer';
  description: string;
  /** Does whatever is not timed. Throws the reason if it cannot run. */
  prepare(operation: Operation, inputs: Inputs): Run | Promise<Run>;
}

export interface ExchangeMethods {
  getPublicKey(secretKey: Uint8Array): Uint8Array;
  getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array;
  getSharedSecrets?: KeyExchange['getSharedSecrets'];
}

export interface SignatureMethods {
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
  /** From r, s and the recovery byte, to an uncompressed key. */
  recoverPublicKey?(signature: Uint8Array, message: Uint8Array): Uint8Array | null;
}

/** A library that has no call for batches gets a loop. */
export function runOf(library: ExchangeMethods | SignatureMethods, operation: Operation, inputs: Inputs): Run {
  const { secretKey, publicKey, peers, message, signature } = inputs;
  if ('sign' in library) {
    const { sign, verify, recoverPublicKey } = library;
    if (operation === 'sign') return () => sign(message, secretKey);
    if (operation === 'verify') return () => verify(signature, message, publicKey);
    if (!recoverPublicKey) throw new Error('it cannot recover a key');
    return () => recoverPublicKey(signature, message);
  }
  const { getPublicKey, getSharedSecret, getSharedSecrets } = library;
  if (operation === 'public') return () => getPublicKey(secretKey);
  if (operation === 'shared') return () => getSharedSecret(secretKey, peers[0]);
  if (getSharedSecrets) return () => getSharedSecrets(secretKey, peers);
  return () => peers.map((peer) => getSharedSecret(secretKey, peer));
}

export function freshInputs(scheme: KeyExchange | SignatureScheme, operation: Operation): Inputs {
  const pair = scheme.keygen();
  const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
  if (operation === 'recover' && canRecover(scheme)) {
    return { ...pair, peers: [], message, signature: scheme.sign(message, pair.secretKey, { format: 'recoverable' }) };
  }
  if ('sign' in scheme) {
    const isValid = (signature: Uint8Array): boolean => scheme.verify(signature, message, pair.publicKey);
    return { ...pair, peers: [], message, signature: scheme.sign(message, pair.secretKey), isValid };
  }
  const peers = Array.from({ length: BATCH_SIZE }, () => scheme.keygen().publicKey);
  return { ...pair, peers, message, signature: new Uint8Array(0) };
}
