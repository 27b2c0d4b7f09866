// Built without the alias. It runs each flow between that build and the aliased one, with each in either role.
import * as talk from './conversations.js';
import * as apps from './src/apps.js';

const stock = { ...apps, mlsKem: apps.mls };

/** ts-mls looks for crypto.subtle once, before its first await. */
const hidingSubtle = ({ createMember }) => ({
  createMember(...args) {
    Object.defineProperty(crypto, 'subtle', { value: undefined, configurable: true });
    const member = createMember(...args);
    delete crypto.subtle;
    return member;
  },
});

/** The app of the aliased side, the conversation and its further arguments. The other side never has our KEM. */
const FLOWS = {
  'libp2p-noise': ['noise', talk.handshake],
  'ts-mls on Ed25519': ['mls', talk.commit, talk.ED25519_SUITE, 2],
  'ts-mls on P-521': ['mls', talk.commit, talk.P521_SUITE, 2],
  'ts-mls on P-521 with the KEM': ['mlsKem', talk.commit, talk.P521_SUITE, 2],
  'X-Wing': ['xWing', talk.encapsulation],
  'ML-KEM with P-256': ['hybridP256', talk.encapsulation],
  'QSF with P-256': ['hybridQsf', talk.encapsulation],
  age: ['age', talk.roundTrip],
  'age with ML-KEM': ['age', talk.roundTrip, 'generateHybridIdentity'],
  'age for a P-256 tag': ['age', talk.taggedFile],
};

const FALLBACKS = {
  'libp2p-noise': FLOWS['libp2p-noise'],
  age: FLOWS.age,
  'ts-mls on Ed25519': [
    'mlsNoble',
    (first, second) => {
      // Its KEM has no fallback.
      globalThis.withheld = ['Ed25519'];
      return talk.commit(hidingSubtle(first), hidingSubtle(second), talk.ED25519_SUITE, 2);
    },
  ],
};

/** How many calls curvelane takes in the later of two rounds, added up over both roles. */
async function callsIn([app, converse, ...rest]) {
  const sides = [globalThis.aliased[app], stock[app]];
  let calls = 0;
  for (const [first, second] of [sides, sides.toReversed()]) {
    const round = await converse(first, second, ...rest);
    await round();
    globalThis.wasmCalls = 0;
    await round();
    calls += globalThis.wasmCalls;
  }
  return calls;
}

const result = {};
for (const [name, flow] of Object.entries(globalThis.withheld.length > 0 ? FALLBACKS : FLOWS)) {
  result[name] = await callsIn(flow).catch((error) => error.stack);
}
await fetch('/result', { method: 'POST', body: JSON.stringify(result) });
