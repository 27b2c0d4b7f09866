// The same call on the drop-in and on each version of @noble/curves.

import { expect } from 'vitest';
import * as entry from '../../ts/noble/index.ts';

/** The oldest and the newest, unless CURVELANE_NOBLE lists more, with commas between them. */
const PACKAGES = ['@noble/curves', 'noble-curves-2.0', ...(process.env.CURVELANE_NOBLE?.split(',') ?? [])];

const versions = await Promise.all(
  PACKAGES.map(async (name) =>
    Object.assign(
      {},
      ...(await Promise.all(['ed25519', 'ed448', 'nist', 'secp256k1'].map((file) => import(`${name}/${file}.js`)))),
    ),
  ),
);

export const ours = { ...entry };
export const [newest] = versions;
export const NOT_BYTES = [undefined, null, 'ab'.repeat(32), 5, [1], new Uint16Array(33), new ArrayBuffer(32)];

function outcome(call, curve) {
  try {
    return { value: call(curve) };
  } catch (error) {
    return { error };
  }
}

/** Ours fails where all of them do. Otherwise it gives the newest answer, and a yes counts before a no. */
export const comparing = (name) => (call) => {
  const actual = outcome(call, ours[name]);
  const answers = versions.map((version) => outcome(call, version[name])).filter((each) => 'value' in each);
  const expected = answers.find(({ value }) => value !== false) ?? answers[0];
  if (expected) expect(actual).toStrictEqual(expected);
  else expect(actual.error instanceof ours.CurvelaneError || actual.error instanceof TypeError).toBe(true);
};

/** Each public member that any version has at this place is either there, or throws an error with its name. */
export function expectMembersNamed(name, path, reach) {
  const own = reach(ours[name]);
  const builtIn = Object.getOwnPropertyNames(Object.prototype).concat('length', 'name', 'prototype');
  for (const theirs of versions.map((version) => reach(version[name]))) {
    const prototype = typeof theirs === 'function' ? {} : Object.getPrototypeOf(theirs);
    const members = [theirs, prototype].flatMap(Object.getOwnPropertyNames);
    for (const member of members.filter((each) => !builtIn.includes(each) && !each.startsWith('_'))) {
      const { value, error } = outcome((object) => object[member], own);
      if (error) expect(error.message).toContain(`has no ${path}.${member}:`);
      else expect(typeof value, `${path}.${member}`).toBe(typeof theirs[member]);
    }
  }
}
