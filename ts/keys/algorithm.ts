// AlgorithmIdentifier (RFC 5480, section 2.1; RFC 8410, section 3) and curve parameters (SEC 1, section C.2).

import { A, B, BASE_X, BASE_Y, ORDER, PRIME } from '../generated/domains/p521.gen.ts';
import type { Bytes } from '../internal/bytes.ts';
import { CONSTRUCTED, type Element, encode, expect, INTEGER, OID, octets, SEQUENCE, smallInteger } from './ber.ts';
import { badFormat, malformed, unsupported } from './faults.ts';
import type { CurveName } from './types.ts';

const X25519 = '1.3.101.110';
const EC_PUBLIC_KEY = '1.2.840.10045.2.1';
const EC_DH = '1.3.132.1.12';
const P521 = '1.3.132.0.35';
const PRIME_FIELD = '1.2.840.10045.1.1';
/** Longer than any identifier that is known here. */
const MAX_OID_BYTES = 12;

const OTHER_NAMES: Readonly<Record<string, string>> = {
  '1.2.156.10197.1.301': 'SM2',
  '1.2.840.10040.4.1': 'DSA',
  '1.2.840.10045.3.1.1': 'P-192 (prime192v1)',
  '1.2.840.10045.3.1.7': 'P-256 (prime256v1)',
  '1.2.840.10046.2.1': 'finite-field DH',
  '1.2.840.113549.1.1.1': 'RSA',
  '1.2.840.113549.1.1.10': 'RSA-PSS',
  '1.2.840.113549.1.3.1': 'finite-field DH',
  '1.3.36.3.3.2.8.1.1.7': 'brainpoolP256r1',
  '1.3.36.3.3.2.8.1.1.11': 'brainpoolP384r1',
  '1.3.36.3.3.2.8.1.1.13': 'brainpoolP512r1',
  '1.3.101.111': 'X448',
  '1.3.101.112': 'Ed25519',
  '1.3.101.113': 'Ed448',
  '1.3.132.0.10': 'secp256k1',
  '1.3.132.0.33': 'P-224 (secp224r1)',
  '1.3.132.0.34': 'P-384 (secp384r1)',
  '1.3.132.1.13': 'ECMQV',
};

function readOid(element: Element | undefined, name: string): string {
  const { content } = expect(element, OID, name);
  if (content.length > MAX_OID_BYTES) return 'of unusual length';
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of content) {
    if (arc === 0 && byte === 0x80) throw malformed(`its ${name} has a padded identifier`);
    arc = arc * 128 + (byte & 0x7f);
    if (byte >= 0x80) continue;
    arcs.push(arc);
    arc = 0;
  }
  if (arc !== 0 || arcs.length === 0) throw malformed(`its ${name} has an unfinished identifier`);
  const root = Math.min(2, Math.floor(arcs[0] / 40));
  return [root, arcs[0] - 40 * root, ...arcs.slice(1)].join('.');
}

/** Arcs are below 2^14. */
function writeOid(oid: string): Bytes {
  const [root, second, ...arcs] = oid.split('.').map(Number);
  return encode(
    OID,
    [40 * root + second],
    ...arcs.map((arc) => (arc < 0x80 ? [arc] : [0x80 | (arc >> 7), arc & 0x7f])),
  );
}

/** An unknown identifier is not quoted: in a damaged file, it may be bytes of the key. */
function nameOf(oid: string): string {
  return OTHER_NAMES[oid] ?? 'one whose identifier is not known';
}

export function readAlgorithm(element: Element | undefined): CurveName {
  const [identifier, parameters, ...extra] = expect(element, SEQUENCE, 'algorithm').children;
  const oid = readOid(identifier, 'algorithm');
  if (oid === X25519) {
    if (parameters) throw malformed('RFC 8410 forbids parameters, even NULL, in an X25519 key');
    return 'X25519';
  }
  if (oid !== EC_PUBLIC_KEY && oid !== EC_DH) throw unsupported('algorithm', nameOf(oid));
  if (extra.length > 0) throw malformed('its algorithm has extra fields');
  assertP521(parameters);
  return 'P-521';
}

/** Throws unless these ECParameters name P-521 or spell it out. */
export function assertP521(parameters: Element | undefined): void {
  if (parameters?.tag === OID) {
    const oid = readOid(parameters, 'curve');
    if (oid !== P521) throw unsupported('curve', nameOf(oid));
  } else if (parameters?.tag !== SEQUENCE) {
    throw badFormat('does not name its curve', 'export it again with `-ec_param_enc named_curve`');
  } else if (!spellsOutP521(parameters)) {
    throw unsupported('curve', 'one whose explicit parameters are not those of P-521');
  }
}

/** Compares every number that defines the group. The seed and the hash tell only how it was chosen. */
function spellsOutP521({ children }: Element): boolean {
  const [version, field, curve, base, order, cofactor] = children;
  if (![1, 2, 3].includes(smallInteger(version) ?? 0)) throw malformed('its curve parameters have an unknown version');
  const [fieldType, prime] = expect(field, SEQUENCE, 'field').children;
  if (readOid(fieldType, 'field') !== PRIME_FIELD) return false;
  const [a, b] = expect(curve, SEQUENCE, 'curve').children;
  const generator = octets(base, 'base point');
  return (
    isNumber(expect(prime, INTEGER, 'prime').content, PRIME) &&
    isNumber(octets(a, 'curve'), A) &&
    isNumber(octets(b, 'curve'), B) &&
    (isNumber(generator, `04${BASE_X}${BASE_Y}`) || isNumber(generator, `02${BASE_X}`)) &&
    isNumber(expect(order, INTEGER, 'order').content, ORDER) &&
    (cofactor?.tag !== INTEGER || smallInteger(cofactor) === 1)
  );
}

/** For public values. Leading zeros may be missing, as older OpenSSL writes b. */
function isNumber(bytes: Uint8Array, hex: string): boolean {
  if (2 * bytes.length > hex.length) return false;
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0'));
  return digits.join('').padStart(hex.length, '0') === hex;
}

export function writeP521Name(): Bytes {
  return writeOid(P521);
}

export function writeAlgorithm(curve: CurveName): Bytes {
  const fields = curve === 'X25519' ? [writeOid(X25519)] : [writeOid(EC_PUBLIC_KEY), writeP521Name()];
  return encode(SEQUENCE | CONSTRUCTED, ...fields);
}
