// JSON Web Keys: RFC 7518, section 6.2 for the NIST curves, and RFC 8037, section 2 for the others.

import { concat, fromBase64, toBase64Url } from '../internal/codec.ts';
import { CURVE_NAMES, CURVES, isNist, padNumber } from './curves.ts';
import { hasSpareBits } from './digits.ts';
import { plainText } from './escapes.ts';
import { badFormat, checkSize, knownName, malformed, severalKeys, truncated, unsupported } from './faults.ts';
import { findShapes, replaceEach } from './text.ts';
import type { Claim, CurveName, Jwk, Key } from './types.ts';

type Members = Readonly<Record<string, unknown>>;

const UNCOMPRESSED = 4;
const NAMES = ['kty', 'crv', 'x', 'y', 'd', 'ciphertext'];
/** A shape: digits, which may be folded before a quotation mark, and whatever shows that they are a name. */
const WORD = /A+(?:\n *A+(?==*["\n]))*(?:["`^ ]*[:=])?/g;
const OTHER_CURVES = 'secp256k1 Ed448 BP-256 BP-384 BP-512';

/** The JWK in a text, where it may stand quoted or among other things. Undefined if there is none. */
export function readJwkText(source: string, plain: string): Claim | undefined {
  const parsed = parse(source.slice(source.indexOf('{'), source.lastIndexOf('}') + 1));
  if (parsed && (parsed.kty !== undefined || Array.isArray(parsed.keys))) return readJwk(parsed);

  const entries = scan(plain);
  const members = Object.fromEntries(entries);
  const hasBrace = plain.includes('{');
  if (!(members.kty || members.crv || (hasBrace && members.ciphertext))) return undefined;
  if (entries.length > Object.keys(members).length) throw severalKeys();
  if (hasBrace && !plain.includes('}')) throw truncated('its JSON has no closing brace');
  if (plain.includes('"d"') && !('d' in members)) throw malformed('it is not valid JSON');
  return readMembers(members);
}

function parse(json: string): Members | undefined {
  try {
    return JSON.parse(json);
  } catch {
    // The engine's error quotes the text, so it must not get out.
    return undefined;
  }
}

/** The members as consoles, YAML and other languages write them. The value of each is the word that follows its name. */
function scan(text: string): [string, string | null][] {
  const words = findShapes(text, WORD).map(({ found }) => found);
  const bare = words.map((word) => replaceEach(word, ' \n"`^:='));
  return words.flatMap((word, i) => {
    if (!(word.endsWith(':') || word.endsWith('=')) || !NAMES.includes(bare[i])) return [];
    const value = bare[i + 1] ?? '';
    return [[bare[i], ['null', 'None', 'undefined'].includes(value) ? null : value]];
  });
}

/** One key, or a set of one. Members such as `use`, `alg` and `key_ops` are the application's to enforce. */
export function readJwk(members: Members): Claim {
  const { keys } = members;
  if (members.kty !== undefined || !Array.isArray(keys)) return readMembers(members);
  if (keys.length > 1) throw severalKeys();
  return readMembers(keys[0] ?? {});
}

function readMembers(members: Members): Claim {
  const curve = readCurve(members);
  const [x, d] = [readBytes(members, 'x'), readBytes(members, 'd')];
  const y = isNist(curve) ? readBytes(members, 'y') : undefined;
  if (!x && !d) throw malformed('its JWK has no "x" or "d"');
  if (!isNist(curve)) return { curve, secretKey: d, publicKeys: x ? [x] : [] };

  // Nothing confirms a lone "d", so it is padded only as far as a bare key is.
  if (!x && !y) return { curve, secretKey: d, publicKeys: [] };
  const coordinates = [x, y].map((value) => padNumber(value ?? new Uint8Array(), curve));
  const { width } = CURVES[curve];
  if (coordinates.some(({ length }) => length !== width)) throw malformed(`"x" and "y" must have ${width} bytes`);
  return { curve, secretKey: d && padNumber(d, curve), publicKeys: [concat([[UNCOMPRESSED], ...coordinates])] };
}

function readCurve({ kty, crv, ciphertext }: Members): CurveName {
  if (kty === undefined && ciphertext !== undefined)
    throw badFormat('is an encrypted JWK', 'decrypt it with a JOSE library');
  if (typeof kty !== 'string') throw badFormat('is an object without "kty"', 'pass the JWK itself');
  if (crv === 'E-521') throw badFormat('names E-521, which has no registered identifiers', 'use its bare form');
  const curve = CURVE_NAMES.find((name) => name === crv);
  if (curve && kty !== keyType(curve)) throw malformed(`"kty" must be exactly "${keyType(curve)}" for ${curve}`);
  if (curve) return curve;
  if (kty !== 'EC' && kty !== 'OKP') throw unsupported('algorithm', knownName(kty, 'RSA AKP oct'));
  const names = CURVE_NAMES.filter((name) => CURVES[name].oid).join(', ');
  throw badFormat(
    `is a key for another curve, ${knownName(crv, OTHER_CURVES)}`,
    `"crv" must be exactly one of ${names}`,
  );
}

function keyType(curve: CurveName): string {
  return isNist(curve) ? 'EC' : 'OKP';
}

/** Serialisers of other languages write null for a member that is absent. */
function readBytes(members: Members, name: string): Uint8Array | undefined {
  const value = members[name];
  if (value === undefined || value === null) return undefined;
  if (typeof value !== 'string') throw malformed(`"${name}" is not base64url`);
  checkSize(value);
  const digits = replaceEach(plainText(value), ' \n');
  const bytes = fromBase64(digits);
  // A value that no other confirms might be in base58.
  const isDoubtful = !(members.x && (members.y || members.d)) && hasSpareBits(digits);
  if (!bytes || isDoubtful) throw malformed(`"${name}" is not base64url`);
  return bytes;
}

export function writeJwk({ curve, publicKey, secretKey }: Key): Jwk {
  const { width } = CURVES[curve];
  const coordinate = (at: number): string => toBase64Url(publicKey.subarray(at, at + width));
  const point = isNist(curve) ? { x: coordinate(1), y: coordinate(1 + width) } : { x: coordinate(0) };
  return { kty: keyType(curve), crv: curve, ...point, ...(secretKey && { d: toBase64Url(secretKey) }) };
}
