// JSON Web Keys: RFC 7518, section 6.2 for the curves of SEC 1, and RFC 8037, section 2 for the others.

import { concat, fromBase64, hasSpareBits, toBase64Url } from '../internal/codec.ts';
import { membersOf } from '../internal/options.ts';
import { atFullWidth, CURVE_NAMES, CURVES, isSec1 } from './curves.ts';
import { badFormat, checkSize, knownName, malformed, unsupported } from './faults.ts';
import { contains, plainText, replaceEach } from './text.ts';
import type { Claim, CurveName, Finding, Jwk, Key } from './types.ts';

type Members = Readonly<Record<string, unknown>>;

const KTY_AS_NAME = ['"kty"', '"kty\\', "'kty'", 'kty:', 'kty ='];
const OTHER_CURVES = 'Ed448 BP-256 BP-384 BP-512';

const readMembers = (jwk: unknown): Members =>
  membersOf<Members>(Object(jwk), 'kty', 'crv', 'x', 'y', 'd', 'kid', 'keys', 'ciphertext');

const noSuchKid = (): Error =>
  badFormat("has no JWK with the hint's kid", 'check the kid, and pass a set that is not ASCII as a string');

/** Undefined unless it is valid JSON. The engine's error quotes the text, so it must not get out. */
function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** From the first brace to the last, and the text without that. */
function inBraces(text: string): [object: string, rest: string] {
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}') + 1];
  return start < 0 || end < start
    ? ['', text]
    : [text.slice(start, end), `${text.slice(0, start)}\n${text.slice(end)}`];
}

/** Whether the text is one JWK or set, with nothing in ASCII round it. */
export function isJwkText(text: string): boolean {
  const [object, rest] = inBraces(text);
  const { kty, keys, ciphertext } = readMembers(parse(object));
  return (kty !== undefined || ciphertext !== undefined || Array.isArray(keys)) && plainText(rest).trim() === '';
}

export function readJwkText(text: string, kid: string | undefined): Claim[] {
  const [object] = inBraces(text);
  const jwk = parse(object) as object;
  const claims = readJwk(jwk, kid);
  // Of a member that stands twice, JSON.parse keeps the last. Its colon is then missing from what was kept.
  const colonsOf = (json: string): number => json.split(':').length;
  if (colonsOf(JSON.stringify(jwk)) < colonsOf(object)) throw malformed('its JSON has a member twice');
  return claims;
}

/** Takes the JWK out of other text, where it may stand in a string. Anything else that names `kty` is refused. */
export function takeJwk(text: string, kid: string | undefined, found: Finding[]): string {
  if (!KTY_AS_NAME.some((name) => contains(text, name))) {
    if (kid === undefined) return text;
    throw noSuchKid();
  }
  let [object, rest] = inBraces(text);
  for (let depth = 0; depth < 2 && !isJwkText(object); depth++) object = `${parse(`"${object}"`)}`;
  if (isJwkText(object) && !contains(rest, '"kty')) {
    for (const claim of readJwkText(object, kid)) found.push(claim);
    return rest;
  }
  throw badFormat('is not one whole JWK in valid JSON', 'pass the JWK alone, as JSON or as an object');
}

/** A key, or those of a set. Members such as `use`, `alg` and `key_ops` are the application's to enforce. */
export function readJwk(jwk: object, kid: string | undefined): Claim[] {
  const { kty, keys } = readMembers(jwk);
  const listed = kty === undefined && Array.isArray(keys) ? checkSize(keys) : [jwk];
  const chosen = listed.map(readMembers).filter((members) => kid === undefined || members.kid === kid);
  if (kid !== undefined && chosen.length === 0) throw noSuchKid();
  if (chosen.length > 1) throw badFormat('is a set of several keys', "choose one with the hint's kid");
  return [readKey(chosen[0] ?? readMembers({}))];
}

function readKey(members: Members): Claim {
  const curve = readCurve(members);
  const [x, d] = [readBytes(members, 'x'), readBytes(members, 'd')];
  const y = isSec1(curve) ? readBytes(members, 'y') : undefined;
  if (!x && !d) throw malformed('its JWK has no "x" or "d"');
  // Nothing confirms a lone "d", so it is not padded.
  if (!x && !y) return { curve, secretKey: d, publicKeys: [] };
  if (!isSec1(curve)) return { curve, secretKey: d, publicKeys: [x as Uint8Array] };

  const coordinates = [x, y].map((value) => atFullWidth(value ?? new Uint8Array(), curve));
  const { width } = CURVES[curve];
  if (coordinates.some(({ length }) => length !== width)) throw malformed(`"x" and "y" must have ${width} bytes`);
  return { curve, secretKey: d && atFullWidth(d, curve), publicKeys: [concat([[4], ...coordinates])] };
}

const keyType = (curve: CurveName): string => (isSec1(curve) ? 'EC' : 'OKP');

function readCurve({ kty: stated, crv, ciphertext }: Members): CurveName {
  if (stated === undefined && ciphertext !== undefined)
    throw badFormat('is an encrypted JWK', 'decrypt it with a JOSE library');
  if (typeof stated !== 'string') throw badFormat('is an object without "kty"', 'pass the JWK itself');
  if (crv === 'E-521') throw badFormat('names E-521, which has no registered identifiers', 'use its bare form');
  // A key vault marks the keys that its hardware holds.
  const kty = stated.replace(/-HSM$/, '');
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

/** Serialisers of other languages write null for a member that is absent, and some wrap their base64. */
function readBytes(members: Members, name: string): Uint8Array | undefined {
  const value = members[name];
  if (value === undefined || value === null) return undefined;
  const digits = typeof value === 'string' ? replaceEach(checkSize(value), ' \r\n') : '?';
  const bytes = fromBase64(digits);
  // A value that no other confirms may have been cut, or be in base58.
  const isDoubtful = !(members.x && (members.y || members.d)) && hasSpareBits(digits);
  if (!bytes || isDoubtful)
    throw malformed(`"${name}" is not base64url of ${CURVES[members.crv as CurveName].width} bytes`);
  return bytes;
}

export function writeJwk({ curve, publicKey }: Key, secretKey?: Uint8Array): Jwk {
  const { width } = CURVES[curve];
  const coordinate = (at: number): string => toBase64Url(publicKey.subarray(at, at + width));
  const point = isSec1(curve) ? { x: coordinate(1), y: coordinate(1 + width) } : { x: coordinate(0) };
  return { kty: keyType(curve), crv: curve, ...point, ...(secretKey && { d: toBase64Url(secretKey) }) };
}
