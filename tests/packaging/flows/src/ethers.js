import { verifyMessage, Wallet } from 'ethers';
import { check, SECRET_KEY, toHex } from './inputs.js';

const wallet = new Wallet(`0x${toHex(SECRET_KEY)}`);

export default async function signAndVerify() {
  const signature = await wallet.signMessage('hello');
  check(verifyMessage('hello', signature) === wallet.address, 'the signer');
  return signature;
}
