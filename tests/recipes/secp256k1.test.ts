// The recipes for Ethereum and Nostr. The other party is libsecp256k1, as tiny-secp256k1.

import { createHash } from 'node:crypto';
import { keccak_256 } from '@noble/hashes/sha3.js';
import * as libsecp256k1 from 'tiny-secp256k1';
import { describe, expect, test } from 'vitest';
import { bigEndian, toHex } from '../support/bytes.ts';
import { loadRecipe } from './load.ts';

const { signMessage, recoverAddress } = await loadRecipe('Signing as Ethereum does');
const { validEvents } = await loadRecipe('Verifying Nostr events');

describe('Ethereum', () => {
  const secretKey = bigEndian(1n, 32);
  const ADDRESS_OF_KEY_1 = '0x7e5f4552091a69125d5dfcb7b8c2659029395bdf';
  const message = Buffer.from('héllo');
  const signature = signMessage(message, secretKey);

  test("signs as libsecp256k1 does, and recovers the signer's address with either v", () => {
    const vs = Array.from({ length: 12 }, (_, length) => {
      const text = 'é'.repeat(length);
      const digest = keccak_256(Buffer.from(`\x19Ethereum Signed Message:\n${2 * length}${text}`));
      const theirs = libsecp256k1.signRecoverable(digest, secretKey);
      const expected = Uint8Array.of(...theirs.signature, 27 + theirs.recoveryId);
      expect(signMessage(Buffer.from(text), secretKey)).toEqual(expected);
      expect(recoverAddress(expected, Buffer.from(text))).toBe(ADDRESS_OF_KEY_1);
      return expected[64];
    });
    expect(new Set(vs)).toEqual(new Set([27, 28]));
  });

  test('another message gives another address', () => {
    expect(recoverAddress(signature, Buffer.from('hello'))).toMatch(/^0x(?!7e5f4552)[0-9a-f]{40}$/);
  });

  const [r, s, v] = [signature.subarray(0, 32), signature.subarray(32, 64), signature[64]];
  test.each(
    Object.entries({
      'a v of 0 or 1': signature.with(64, v - 27),
      // 2 + n is the x of a point, so id 2 would recover a key.
      'a v of 29': Uint8Array.of(...bigEndian(2n, 32), ...s, 29),
      'a high s': Uint8Array.of(...r, ...libsecp256k1.privateNegate(s), 27 + 28 - v),
      'an r of zero': Uint8Array.of(...new Uint8Array(32), ...s, v),
      'a byte too few': signature.subarray(0, 64),
      'a byte too many': Uint8Array.of(...signature, 0),
    }),
  )('%s gives null', (_, bad) => {
    expect(recoverAddress(bad, message)).toBeNull();
  });
});

describe('Nostr', () => {
  /** Its id and signature fit its members, whatever those are. */
  function signedEvent(author, members = {}) {
    const secretKey = bigEndian(BigInt(author), 32);
    const pubkey = toHex(libsecp256k1.xOnlyPointFromScalar(secretKey));
    const event = { pubkey, created_at: 1700000000, kind: 1, tags: [['t', 'é']], content: 'a "b"\n🙂', ...members };
    const serialised = JSON.stringify([0, event.pubkey, event.created_at, event.kind, event.tags, event.content]);
    const id = createHash('sha256').update(serialised).digest();
    return { ...event, id: toHex(id), sig: toHex(libsecp256k1.signSchnorr(id, secretKey)) };
  }

  const [first, last, good] = [1, 2, 3].map((author) => signedEvent(author));
  const edited = signedEvent(3, { content: 'edited' });
  test.each(
    Object.entries({
      'edited content': { ...good, content: 'edited' },
      'edited content with its new id': { ...edited, sig: good.sig },
      'another id': { ...good, id: edited.id },
      "another author's key": signedEvent(3, { pubkey: first.pubkey }),
      'a key that is no point': signedEvent(3, { pubkey: 'ff'.repeat(32) }),
      'a key in upper case': signedEvent(3, { pubkey: good.pubkey.toUpperCase() }),
      'a short signature': { ...good, sig: good.sig.slice(2) },
      'an odd number of digits': { ...good, sig: good.sig.slice(1) },
      'a signature that is not hex': { ...good, sig: 'zz'.repeat(64) },
      'no signature': { ...good, sig: undefined },
      'a time as text': signedEvent(3, { created_at: '1700000000' }),
      'a fractional kind': signedEvent(3, { kind: 1.5 }),
      'no list of tags': signedEvent(3, { tags: null }),
      'a tag that is no list': signedEvent(3, { tags: ['t'] }),
      'a number in a tag': signedEvent(3, { tags: [['t', 1]] }),
      'content that is no text': signedEvent(3, { content: {} }),
      'null for its whole': null,
    }),
  )('an event with %s is dropped, and its neighbours stay', (_, bad) => {
    expect(validEvents([first, bad, good, last])).toEqual([first, good, last]);
  });

  test('no events give none', () => {
    expect(validEvents([])).toEqual([]);
  });
});
