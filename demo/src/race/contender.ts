import type { KeyExchange, KeyPair, SignatureScheme } from 'curvelane';

export const OPERATIONS = {
  shared: 'Shared secret',
  public: 'Public key',
  batch: 'Batch',
  sign: 'Sign',
  verify: 'Verify',
};
export type Operation = keyof typeof OPERATIONS;

export const isOnSignatures = (operation: Operation): boolean => operation === 'sign' || operation === 'verify';

export const BATCH_SIZE = 32;
const MESSAGE_BYTES = 64;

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

export type Output = boolean | Uint8Array | (Uint8Array | null)[];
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
}

/** A library that has no call for batches gets a loop. */
export function runOf(library: ExchangeMethods | SignatureMethods, operation: Operation, inputs: Inputs): Run {
  const { secretKey, publicKey, peers, message, signature } = inputs;
  if ('sign' in library) {
    const { sign, verify } = library;
    return operation === 'sign' ? () => sign(message, secretKey) : () => verify(signature, message, publicKey);
  }
  const { getPublicKey, getSharedSecret, getSharedSecrets } = library;
  if (operation === 'public') return () => getPublicKey(secretKey);
  if (operation === 'shared') return () => getSharedSecret(secretKey, peers[0]);
  if (getSharedSecrets) return () => getSharedSecrets(secretKey, peers);
  return () => peers.map((peer) => getSharedSecret(secretKey, peer));
}

export function freshInputs(scheme: KeyExchange | SignatureScheme): Inputs {
  const pair = scheme.keygen();
  const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
  if ('sign' in scheme) {
    const isValid = (signature: Uint8Array): boolean => scheme.verify(signature, message, pair.publicKey);
    return { ...pair, peers: [], message, signature: scheme.sign(message, pair.secretKey), isValid };
  }
  const peers = Array.from({ length: BATCH_SIZE }, () => scheme.keygen().publicKey);
  return { ...pair, peers, message, signature: new Uint8Array(0) };
}
