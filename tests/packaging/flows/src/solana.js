import { Keypair, SystemProgram, Transaction } from '@solana/web3.js';
import { SECRET_KEY } from './inputs.js';

const { programId } = SystemProgram;

export default function signTransfer() {
  const payer = Keypair.fromSeed(SECRET_KEY);
  const transaction = new Transaction({
    feePayer: payer.publicKey,
    blockhash: `${programId}`,
    lastValidBlockHeight: 1,
  });
  transaction.add(SystemProgram.transfer({ fromPubkey: payer.publicKey, toPubkey: programId, lamports: 1000 }));
  transaction.sign(payer);
  // This verifies the signature too.
  return transaction.serialize().toString('base64');
}
