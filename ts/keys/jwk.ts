// JSON Web Keys: RFC 7518, section 6.2 for P-521, and RFC 8037, section 2 for X25519.

import { fromBase64, toBase64Url } from '../internal/codec.ts';
import { concat } from './ber.ts';
import { badFormat, checkSize, knownName, malformed, severalKeys, truncated, unsupported } from './faults.ts';
import { isBlank, isQuote, mapText, unescapeText } from './text.ts';
import type { Claim, Jwk, Key } from './types.ts';
import { P521_WIDTH, padScalar } from './widths.ts';

type Members = Readonly<Record<string, unknown>>;

const UNCOMPRESSED = 4;
const OTHER_CURVES = 'P-256 P-384 secp256k1 Ed25519 Ed448 X448 BP-256 BP-384 BP-512 x25519 p-521 P521 secp521r1';
const OTHER_KEY_TYPES = 'RSA AKP';

/** The JWK between the outermost braces, so that it may stand quoted in an env file. */
export function readJwkText(text: string): Claim {
  const end = text.lastIndexOf('}');
  if (end < 0) throw truncated('its JSON has no closing brace');
  const json = text.slice(text.indexOf('{'), end + 1);
  const members = parse(json) ?? parse(plain(json)) ?? parse(plain(unescapeText(json)));
  if (members) return readJwk(members);
  if (json.split('"kty"').length > 2) throw severalKeys();
  throw badFormat('is not valid JSON', 'check its quotation marks and commas, and that it is whole');
}

/** Straight quotation marks, no blanks and no trailing commas: no member that is read can hold any of these. */
function plain(json: string): string {
  const compact = mapText(json, (code) => {
    if (isBlank(code)) return undefined;
    return isQuote(code) ? 0x22 : code;
  });
  return compact.split(',}').join('}').split(',]').join(']');
}

function parse(json: string): Members | undefined {
  try {
    return JSON.parse(json);
  } catch {
    // The engine's error quotes the text, so it must not get out.
    return undefined;
  }
}

/** One key, or a set of one. Members such as `use`, `alg` and `key_ops` are the application's to enforce. */
export function readJwk(members: Members): Claim {
  const { keys } = members;
  if (members.kty !== undefined || !Array.isArray(keys)) return readMembers(members);
  if (keys.length > 1) throw severalKeys();
  if (typeof keys[0] !== 'object' || keys[0] === null) throw badFormat('is a JWK set without a key', 'add the key');
  return readMembers(keys[0]);
}

function readMembers(members: Members): Claim {
  const curve = readCurve(members);
  const [x, d] = [readBytes(members, 'x'), readBytes(members, 'd')];
  if (!x && !d) throw malformed('its JWK has neither "x" nor "d"');
  if (curve === 'X25519') return { curve, secretKey: d, publicKeys: x ? [x] : [] };

  const y = readBytes(members, 'y');
  // Nothing confirms a lone "d", so it is padded only as far as a bare key is.
  if (!x && !y) return { curve, secretKey: d, publicKeys: [] };
  if (!x || !y) throw malformed('its JWK needs both "x" and "y"');
  const coordinates = [padScalar(x), padScalar(y)];
  if (coordinates.some(({ length }) => length !== P521_WIDTH)) throw malformed('"x" and "y" must be 66 bytes each');
  return { curve, secretKey: d && padScalar(d), publicKeys: [concat([[UNCOMPRESSED], ...coordinates])] };
}

function readCurve({ kty, crv, ciphertext }: Members): 'X25519' | 'P-521' {
  if (kty === undefined && ciphertext !== undefined) {
    throw badFormat('is an encrypted JWK', 'decrypt it first, with a JOSE library');
  }
  if (typeof kty !== 'string') throw badFormat('is an object without "kty"', 'pass the JWK itself');
  if (crv === 'X25519' || crv === 'P-521') {
    if (kty !== keyType(crv)) throw malformed(`"kty" must be exactly "${keyType(crv)}" for ${crv}`);
    return crv;
  }
  if (crv === 'E-521') throw badFormat('names E-521, which has no registered identifiers', 'use its bare form');
  if (typeof crv === 'string') {
    throw badFormat(
      `is a key for another curve, ${knownName(crv, OTHER_CURVES)}`,
      '"crv" must be exactly "X25519" or "P-521"',
    );
  }
  if (kty === 'EC' || kty === 'OKP') throw malformed('its JWK has no "crv"');
  throw unsupported('algorithm', kty === 'oct' ? 'symmetric (oct)' : knownName(kty, OTHER_KEY_TYPES));
}

function keyType(curve: string): string {
  return curve === 'X25519' ? 'OKP' : 'EC';
}

/** Serialisers of other languages write null for a member that is absent. */
function readBytes(members: Members, name: string): Uint8Array | undefined {
  const value = members[name];
  if (value === undefined || value === null) return undefined;
  if (typeof value !== 'string') throw malformed(`"${name}" is not a string`);
  checkSize(value);
  const bytes = fromBase64(mapText(value, (code) => (isBlank(code) ? undefined : code)));
  if (!bytes) throw malformed(`"${name}" is not base64url`);
  return bytes;
}

export function writeJwk({ curve, publicKey, secretKey }: Key): Jwk {
  const coordinate = (at: number): string => toBase64Url(publicKey.subarray(at, at + P521_WIDTH));
  const point =
    curve === 'X25519' ? { x: toBase64Url(publicKey) } : { x: coordinate(1), y: coordinate(1 + P521_WIDTH) };
  return { kty: keyType(curve), crv: curve, ...point, ...(secretKey && { d: toBase64Url(secretKey) }) };
}
