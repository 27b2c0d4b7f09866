import {
  createCommit,
  createGroup,
  defaultCapabilities,
  defaultCryptoProvider,
  defaultLifetime,
  emptyPskIndex,
  generateKeyPackage,
  getCiphersuiteFromName,
  joinGroup,
} from 'ts-mls';
import { check, toHex } from './inputs.js';
import { provider } from './provider.js';

async function createMember(name, { getCiphersuiteImpl }) {
  const cipherSuite = await getCiphersuiteImpl(getCiphersuiteFromName('MLS_256_DHKEMP521_AES256GCM_SHA512_P521'));
  const credential = { credentialType: 'basic', identity: new TextEncoder().encode(name) };
  const keys = await generateKeyPackage(credential, defaultCapabilities(), defaultLifetime, [], cipherSuite);
  return { cipherSuite, ...keys };
}

async function invite(host, guest) {
  const { cipherSuite } = host;
  const state = await createGroup(Uint8Array.of(1), host.publicPackage, host.privatePackage, [], cipherSuite);
  const extraProposals = [{ proposalType: 'add', add: { keyPackage: guest.publicPackage } }];
  const { newState, welcome } = await createCommit(
    { state, cipherSuite },
    { extraProposals, ratchetTreeExtension: true },
  );
  const joined = await joinGroup(welcome, guest.publicPackage, guest.privatePackage, emptyPskIndex, guest.cipherSuite);
  check(toHex(joined.keySchedule.epochAuthenticator) === toHex(newState.keySchedule.epochAuthenticator), 'the epoch');
  return `epoch ${joined.groupContext.epoch}`;
}

/** ts-mls loads noble with `import()`. One member has the manual's provider, which the test writes to provider.js. */
export default async function inviteBothWays() {
  const members = [await createMember('stock', defaultCryptoProvider), await createMember('KEM', provider)];
  return [await invite(...members), await invite(...members.toReversed())];
}
