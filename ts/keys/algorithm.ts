// AlgorithmIdentifier (RFC 5480, section 2.1; RFC 8410, section 3) and curve parameters (SEC 1, section C.2).

import type { Bytes } from '../internal/bytes.ts';
import { fromHex, hexOf } from '../internal/codec.ts';
import { type Element, encode, expect, INTEGER, NULL, OID, octets, SEQUENCE, sequence, smallInteger } from './ber.ts';
import { CURVES, curveWhere, isSec1 } from './curves.ts';
import { badFormat, malformed, unsupported } from './faults.ts';
import type { CurveName } from './types.ts';

// Identifiers are compared as they are encoded, in hex.
const EC_PUBLIC_KEY = '2a8648ce3d0201';
const EC_DH = '2b8104010c';
const PRIME_FIELD = '2a8648ce3d0101';

/** An identifier that is not listed is not quoted: in a damaged file, it may be bytes of the key. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  '2a811ccf5501822d': 'SM2',
  '2a8648ce380401': 'DSA',
  '2a8648ce3d030101': 'P-192',
  '2a8648ce3e0201': 'DH',
  '2a864886f70d010101': 'RSA',
  '2a864886f70d01010a': 'RSA-PSS',
  '2a864886f70d010301': 'DH',
  '2b2403030208010107': 'brainpoolP256r1',
  '2b240303020801010b': 'brainpoolP384r1',
  '2b240303020801010d': 'brainpoolP512r1',
  '2b6571': 'Ed448',
  '2b81040021': 'P-224',
};

function readOid(element: Element | undefined, name: string): string {
  return hexOf(expect(element, OID, name).content);
}

export function readAlgorithm(element: Element | undefined): CurveName {
  const [identifier, parameters, extra] = expect(element, SEQUENCE, 'algorithm').children;
  const oid = readOid(identifier, 'algorithm');
  if (extra) throw malformed('its algorithm has extra fields');
  if (oid === EC_PUBLIC_KEY || oid === EC_DH) return readParameters(parameters);

  const curve = curveWhere((facts) => facts.oid === oid);
  if (!curve || isSec1(curve)) throw unsupported('algorithm', OTHER_NAMES[oid]);
  // RFC 8410 forbids any parameters, but Java 11 writes NULL.
  if (parameters && parameters.tag !== NULL) throw malformed('its algorithm has extra fields');
  return curve;
}

/** ECParameters, which name a curve or spell it out. */
export function readParameters(parameters: Element | undefined): CurveName {
  if (parameters?.tag === SEQUENCE) return readSpecified(parameters.children);
  if (parameters?.tag !== OID) throw badFormat('does not name its curve', 'export the key again with a named curve');
  const oid = readOid(parameters, 'curve');
  const curve = curveWhere((facts) => facts.oid === oid);
  if (!curve || !isSec1(curve)) throw unsupported('curve', OTHER_NAMES[oid]);
  return curve;
}

/** Compares every number that defines the group. The seed and the hash tell only how it was chosen. */
function readSpecified([version, field, equation, base, order, cofactor]: Element[]): CurveName {
  if (![1, 2, 3].includes(smallInteger(version) ?? 0)) throw malformed('its curve version is unknown');
  const [fieldType, prime] = expect(field, SEQUENCE, 'field').children;
  const [a, b] = expect(equation, SEQUENCE, 'curve')
    .children.slice(0, 2)
    .map((number) => octets(number, 'curve'));
  const stated = [prime?.content, a, b, order?.content].map((number) => hexOf(number ?? new Uint8Array()));
  const point = hexOf(octets(base, 'curve'));
  // Leading zeros may be missing, as older OpenSSL writes b.
  const joined = (numbers: string[]): string => numbers.map((hex) => hex.replace(/^0+/, '')).join();

  const curve = curveWhere(({ domain }) => {
    if (!domain) return false;
    const { PRIME, A, B, ORDER, BASE_X, BASE_Y } = domain;
    const encodings = [`04${BASE_X}${BASE_Y}`, `0${2 + (Number.parseInt(BASE_Y.slice(-1), 16) & 1)}${BASE_X}`];
    return joined(stated) === joined([PRIME, A, B, ORDER]) && encodings.includes(point);
  });
  const hasCofactor = cofactor?.tag === INTEGER && smallInteger(cofactor) !== 1;
  if (curve && readOid(fieldType, 'field') === PRIME_FIELD && !hasCofactor) return curve;
  throw unsupported('curve', 'whose explicit parameters are not those of a known one');
}

function writeOid(oid: string): Bytes {
  return encode(OID, fromHex(oid) as Bytes);
}

export function writeCurveName(curve: CurveName): Bytes {
  return writeOid(CURVES[curve].oid);
}

export function writeAlgorithm(curve: CurveName): Bytes {
  return isSec1(curve) ? sequence(writeOid(EC_PUBLIC_KEY), writeCurveName(curve)) : sequence(writeCurveName(curve));
}
