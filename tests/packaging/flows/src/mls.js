// One member of an MLS group. Only encoded messages pass in and out.
import {
  acceptAll,
  createCommit,
  createGroup,
  decodeMlsMessage,
  defaultCapabilities,
  defaultCryptoProvider,
  defaultLifetime,
  emptyPskIndex,
  encodeMlsMessage,
  generateKeyPackage,
  getCiphersuiteFromName,
  joinGroup,
  processMessage,
} from 'ts-mls';

const encode = (message) => encodeMlsMessage({ version: 'mls10', ...message });
const decode = (bytes) => decodeMlsMessage(bytes, 0)[0];

export async function createMember(name, suiteName, provider = defaultCryptoProvider) {
  const cipherSuite = await provider.getCiphersuiteImpl(getCiphersuiteFromName(suiteName));
  const identity = new TextEncoder().encode(name);
  const credential = { credentialType: 'basic', identity };
  const own = await generateKeyPackage(credential, defaultCapabilities(), defaultLifetime, [], cipherSuite);
  let state;

  return {
    keyPackage: encode({ wireformat: 'mls_key_package', keyPackage: own.publicPackage }),
    /** The members agree if these are equal. */
    authenticator: () => state.keySchedule.epochAuthenticator,

    /** Starts a group with these members, and returns their welcome. */
    async invite(keyPackages) {
      state = await createGroup(identity, own.publicPackage, own.privatePackage, [], cipherSuite);
      const extraProposals = keyPackages.map((bytes) => ({ proposalType: 'add', add: decode(bytes) }));
      const { newState, welcome } = await createCommit(
        { state, cipherSuite },
        { extraProposals, ratchetTreeExtension: true },
      );
      state = newState;
      return encode({ wireformat: 'mls_welcome', welcome });
    },
    async join(bytes) {
      state = await joinGroup(decode(bytes).welcome, own.publicPackage, own.privatePackage, emptyPskIndex, cipherSuite);
    },
    /** Renews this member's path in the tree. */
    async commit() {
      const { newState, commit } = await createCommit({ state, cipherSuite });
      state = newState;
      return encode(commit);
    },
    async receive(bytes) {
      state = (await processMessage(decode(bytes), state, emptyPskIndex, acceptAll, cipherSuite)).newState;
    },
  };
}
