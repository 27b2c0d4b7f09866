/** The one shape that every other library takes in the race. */
import type { KeyPair } from '../../ts/index.ts';

/** A key pair, and a message that it has signed. A key exchange signs nothing, and is its own other party. */
export interface Inputs extends KeyPair {
  message: Uint8Array<ArrayBuffer>;
  signature: Uint8Array<ArrayBuffer>;
}

/** What a peer can do with the inputs, by the name of the job in jobs.ts. A call may return a promise. */
export type Calls = Partial<Record<'shared secret' | 'public key' | 'sign' | 'verify', () => unknown>>;

/** Does what is not timed, such as importing the keys. */
export type Adapter = (inputs: Inputs) => Calls | Promise<Calls>;

/** By the name of each scheme that it has. */
export type Peer = Readonly<Record<string, Adapter>>;

/** For a function that takes the arguments of our `getSharedSecret`. */
export function exchanging(getSharedSecret: (secretKey: Uint8Array, publicKey: Uint8Array) => Uint8Array): Adapter {
  return ({ secretKey, publicKey }) => ({ 'shared secret': () => getSharedSecret(secretKey, publicKey) });
}
