import { Keypair, PublicKey } from '@solana/web3.js';
import { SECRET_KEY } from './inputs.js';

/** It finds each by catching the error of noble's `ExtendedPoint.fromHex`. */
export default function deriveAddresses() {
  const { publicKey } = Keypair.fromSeed(SECRET_KEY);
  return Array.from({ length: 20 }, (_, i) => PublicKey.findProgramAddressSync([Uint8Array.of(i)], publicKey).join());
}
