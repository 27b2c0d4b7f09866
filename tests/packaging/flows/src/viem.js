import { recoverTransactionAddress } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { check, SECRET_KEY, toHex } from './inputs.js';

const account = privateKeyToAccount(`0x${toHex(SECRET_KEY)}`);
const fees = { gas: 21_000n, maxFeePerGas: 10n ** 10n, maxPriorityFeePerGas: 10n ** 9n };

export default async function signAndRecover() {
  const transaction = { chainId: 1, nonce: 7, to: account.address, value: 10n ** 18n, ...fees };
  const serializedTransaction = await account.signTransaction(transaction);
  check((await recoverTransactionAddress({ serializedTransaction })) === account.address, 'the sender');
  return serializedTransaction;
}
