import { CurvelaneError, type KeyExchange, p521 } from 'curvelane';
import { x25519 } from 'curvelane/js';
import { exportKey, importKey } from 'curvelane/js/keys';
import { esbuild } from 'curvelane/plugin';

const exchange: KeyExchange = x25519;
const { secretKey, publicKey } = exchange.keygen();

export const owned: ArrayBuffer = exchange.getSharedSecret(secretKey, publicKey).buffer;
export const compressed: Uint8Array = p521.getPublicKey(secretKey, { compressed: true });
export const pem: string = exportKey(importKey(secretKey, { curve: 'X25519', type: 'secret' }), 'spki-pem');
export const plugin: { name: string } = esbuild({ verbose: true });
export const codeOf = (error: unknown): string => (error instanceof CurvelaneError ? error.code : '');

// @ts-expect-error: a key is not a string.
p521.getPublicKey('secret');
// @ts-expect-error: DER is not text.
export const der: string = exportKey(importKey(pem), 'spki');
