import { wrongType } from '../../internal/errors.ts';
import { bitLength } from '../../internal/integers.ts';

export type Seed = number | bigint | string;

/** Draws an integer in [0, limit). */
export type Random = (limit: bigint) => bigint;

/** A repeatable generator (SplitMix64), unfit for keys. Seeds that print alike, such as 7 and '7', draw alike. */
export function seededRandom(seed: Seed): Random {
  if (!['number', 'bigint', 'string'].includes(typeof seed))
    throw wrongType('seed', 'a number, bigint or string', seed);

  let state = 0n;
  const nextWord = (): bigint => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let word = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
    return word ^ (word >> 31n);
  };
  for (const character of String(seed)) state = nextWord() ^ BigInt(character.codePointAt(0) ?? 0);

  return (limit) => {
    // A spare word hides the bias of the remainder.
    let value = nextWord();
    for (let bits = 0; bits < bitLength(limit); bits += 64) value = (value << 64n) | nextWord();
    return value % limit;
  };
}

/** Draws `count` entries of a descending list without repeats. Both parts keep its order. */
export function drawFrom(random: Random, list: readonly bigint[], count: number): { drawn: bigint[]; left: bigint[] } {
  const left = [...list];
  const drawn = Array.from({ length: count }, () => left.splice(Number(random(BigInt(left.length))), 1)[0]);
  return { drawn: drawn.sort((x, y) => Number(y - x)), left };
}
