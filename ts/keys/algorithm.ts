// AlgorithmIdentifier (RFC 5480, section 2.1; RFC 8410, section 3) and curve parameters (SEC 1, section C.2).

import type { Bytes } from '../internal/bytes.ts';
import { fromHex } from '../internal/codec.ts';
import { hexOf } from '../internal/numbers.ts';
import { type Element, encode, expect, INTEGER, NULL, OID, octets, SEQUENCE, sequence, smallInteger } from './ber.ts';
import { CURVES, curveWith, isNist } from './curves.ts';
import { unknownDomain } from './domain.ts';
import { badFormat, malformed, unsupported } from './faults.ts';
import type { Claim, CurveName } from './types.ts';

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
  '2b8104000a': 'secp256k1',
  '2b81040021': 'P-224',
};

function readOid(element: Element | undefined, name: string): string {
  return hexOf(expect(element, OID, name).content);
}

/** A claim that has a curve and no key yet. */
export function readAlgorithm(element: Element | undefined): Claim {
  const [identifier, parameters, extra] = expect(element, SEQUENCE, 'algorithm').children;
  const oid = readOid(identifier, 'algorithm');
  if (extra) throw malformed('its algorithm has extra fields');
  if (oid === EC_PUBLIC_KEY || oid === EC_DH) return readParameters(parameters);

  const curve = curveWith('oid', oid);
  if (!curve || isNist(curve)) throw unsupported('algorithm', OTHER_NAMES[oid]);
  // RFC 8410 forbids any parameters, but Java 11 writes NULL.
  if (parameters && parameters.tag !== NULL) throw malformed('its algorithm has extra fields');
  return { curve, publicKeys: [] };
}

/** ECParameters, which name a NIST curve or spell it out. */
export function readParameters(parameters: Element | undefined): Claim {
  if (parameters?.tag === SEQUENCE) return readSpecified(parameters.children);
  if (parameters?.tag !== OID) throw badFormat('does not name its curve', 'export the key again with a named curve');
  const oid = readOid(parameters, 'curve');
  const curve = curveWith('oid', oid);
  if (!curve || !isNist(curve)) throw unsupported('curve', OTHER_NAMES[oid]);
  return { curve, publicKeys: [] };
}

/** The prime says which curve is meant. The seed and the hash tell only how it was chosen. */
function readSpecified([version, field, equation, base, order, cofactor]: Element[]): Claim {
  if (![1, 2, 3].includes(smallInteger(version) ?? 0)) throw malformed('its curve version is unknown');
  const [fieldType, prime] = expect(field, SEQUENCE, 'field').children;
  if (readOid(fieldType, 'field') !== PRIME_FIELD) throw unknownDomain();
  const curve = curveWith('prime', hexOf(expect(prime, INTEGER, 'field').content).replace(/^00/, ''));
  if (!curve || (cofactor?.tag === INTEGER && smallInteger(cofactor) !== 1)) throw unknownDomain();

  const [a, b] = expect(equation, SEQUENCE, 'curve').children;
  const domain = {
    a: octets(a, 'curve'),
    b: octets(b, 'curve'),
    base: octets(base, 'curve'),
    order: expect(order, INTEGER, 'curve').content,
  };
  return { curve, publicKeys: [], domains: [domain] };
}

function writeOid(oid: string): Bytes {
  return encode(OID, fromHex(oid) as Bytes);
}

export function writeCurveName(curve: CurveName): Bytes {
  return writeOid(CURVES[curve].oid as string);
}

export function writeAlgorithm(curve: CurveName): Bytes {
  return isNist(curve) ? sequence(writeOid(EC_PUBLIC_KEY), writeCurveName(curve)) : sequence(writeCurveName(curve));
}
