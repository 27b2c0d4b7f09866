// SubjectPublicKeyInfo (RFC 5480), ECPrivateKey (RFC 5915, SEC 1) and PKCS #8 (RFC 5958), with RFC 8410 for the other
// curves; and the public key in a certificate (RFC 5280) or a request for one (RFC 2986).

import type { Bytes } from '../internal/bytes.ts';
import { readAlgorithm, readParameters, writeAlgorithm, writeCurveName } from './algorithm.ts';
import {
  BIT_STRING,
  bits,
  CONSTRUCTED,
  CONTEXT_0,
  CONTEXT_1,
  type Element,
  encode,
  expect,
  INTEGER,
  NULL,
  OCTET_STRING,
  OID,
  octets,
  readElements,
  SEQUENCE,
  sequence,
  smallInteger,
} from './ber.ts';
import { atFullWidth, CURVES, isSec1 } from './curves.ts';
import { badFormat, encrypted, malformed, noKey, pkcs7, unsupported } from './faults.ts';
import type { Claim, CurveName, Finding, Key } from './types.ts';

/**
 * True if the bytes open as a key file in BER does. Text may open with '0', which is also the tag of a SEQUENCE, but it
 * has no control character such as the tag of the INTEGER or OID that soon follows.
 */
export function looksLikeBer(bytes: Uint8Array): boolean {
  if (bytes[0] === OID) return bytes[1] <= 10 && (bytes[2] === 0x2a || bytes[2] === 0x2b);
  const firstField = bytes[bytes[1] > 0x80 ? bytes[1] - 0x7e : 2];
  return (
    bytes[0] === (SEQUENCE | CONSTRUCTED) &&
    [INTEGER, OID, SEQUENCE | CONSTRUCTED].includes(firstField) &&
    bytes.subarray(2, 16).some((byte) => byte > 0 && byte <= OID)
  );
}

/** Structures are told apart by the types of their first fields. */
function opensWith({ tag, children }: Element, ...tags: number[]): boolean {
  return tag === SEQUENCE && tags.every((expected, i) => children[i]?.tag === expected);
}

const isSpki = (element: Element): boolean => opensWith(element, SEQUENCE, BIT_STRING);
const isSigned = (element: Element): boolean => opensWith(element, SEQUENCE, SEQUENCE, BIT_STRING);
const isParameters = (element: Element): boolean =>
  element.tag === OID || opensWith(element, INTEGER, SEQUENCE, SEQUENCE, OCTET_STRING);

/** The keys in `bytes`. Parameters may stand beside them, as `openssl ecparam -genkey -outform DER` leaves them. */
export function readContainer(bytes: Uint8Array, hintedCurve: CurveName | undefined): Finding[] {
  const elements = readElements(bytes).filter((element) => !isParameters(element));
  const certified = elements.filter(isSigned).flatMap(({ children }) => children[0].children.filter(isSpki));
  // What OpenSSL's trusted certificates append is no key.
  const hasSigned = elements.some(isSigned);
  const isOwn = (element: Element): boolean => !hasSigned || opensWith(element, INTEGER) || isSpki(element);
  const own = elements.filter(isOwn).map((key) => readKey(key, hintedCurve));
  if (own.length + certified.length === 0) throw noKey(elements.length > 0 ? 'a CRL' : 'EC PARAMETERS');
  return [...own, ...certified.map((key) => () => readSpki(key.children))];
}

function readKey(element: Element, hintedCurve?: CurveName): Claim {
  const fields = element.children;
  if (isSpki(element)) return readSpki(fields);
  if (opensWith(element, INTEGER, SEQUENCE, OCTET_STRING)) return readPkcs8(fields);
  if (opensWith(element, INTEGER, OCTET_STRING)) return readSec1(fields, hintedCurve);

  if (opensWith(element, SEQUENCE, OCTET_STRING)) throw encrypted();
  if (opensWith(element, INTEGER, INTEGER)) throw unsupported('algorithm', fields.length === 6 ? 'DSA' : 'RSA');
  if (opensWith(element, INTEGER, SEQUENCE) && smallInteger(fields[0]) === 3) {
    throw badFormat('is a PKCS #12 keystore', 'extract its key with `openssl pkcs12 -in file -nodes -legacy`');
  }
  if (opensWith(element, OID, CONTEXT_0)) throw pkcs7(' -inform DER');
  throw element.tag === SEQUENCE ? noKey('ASN.1') : malformed('it has data that is no part of a key');
}

function readSpki([algorithm, publicKey, extra]: Element[]): Claim {
  const curve = readAlgorithm(algorithm);
  if (extra) throw malformed('its public key has extra fields');
  return { curve, secretKey: undefined, publicKeys: [bits(publicKey, 'public key')] };
}

/** Both kinds of private key end with an optional [0] and then an optional public key in [1]. */
function readTail(fields: Element[]): { first?: Element; publicKeys: Uint8Array[] } {
  const first = fields[0]?.tag === CONTEXT_0 ? fields[0] : undefined;
  const rest = fields.slice(first ? 1 : 0);
  if (rest.length > 1) throw malformed('its private key has extra fields');
  return { first, publicKeys: rest.map((field) => bits(expect(field, CONTEXT_1, 'public key'), 'public key')) };
}

function readPkcs8([version, algorithm, privateKey, ...tail]: Element[]): Claim {
  const outer = { curve: readAlgorithm(algorithm), publicKeys: readTail(tail).publicKeys };
  const { curve } = outer;
  if ((smallInteger(version) ?? 2) > 1) throw malformed('its PKCS #8 version is unknown');
  const wrapped = octets(privateKey, 'private key');
  if (!isSec1(curve) && wrapped.length === CURVES[curve].width) {
    // Java 11 leaves the inner string out, and is known by its parameters.
    if (algorithm.children[1]) return { ...outer, secretKey: wrapped };
    throw malformed('its private key has no inner OCTET STRING');
  }
  const [inner, extra] = readElements(wrapped);
  if (extra) throw malformed('its private key has extra fields');
  if (!isSec1(curve)) return { ...outer, secretKey: octets(inner, 'private key') };

  const claim = readSec1(expect(inner, SEQUENCE, 'private key').children, curve);
  if (claim.curve !== curve) throw malformed('it names two curves');
  return { ...claim, publicKeys: [...claim.publicKeys, ...outer.publicKeys] };
}

/** SEC 1 lets the parameters be absent or NULL where the curve is known by other means. */
function readSec1([version, privateKey, ...tail]: Element[], knownCurve?: CurveName): Claim {
  if (smallInteger(version) !== 1) throw malformed('its SEC 1 version is unknown');
  const { first, publicKeys } = readTail(tail);
  const [parameters, extra] = first?.children ?? [];
  if (extra) throw malformed('its private key has extra fields');
  const curve = first && parameters?.tag !== NULL ? readParameters(parameters) : knownCurve;
  if (!curve || !isSec1(curve)) throw badFormat('does not name its curve', 'say which with a hint');
  return { curve, secretKey: atFullWidth(octets(privateKey, 'private key'), curve), publicKeys };
}

const bitString = (bytes: Uint8Array): Bytes => encode(BIT_STRING, [0], bytes);

export function writeSpki({ curve, publicKey }: Key): Bytes {
  return sequence(writeAlgorithm(curve), bitString(publicKey));
}

function ecPrivateKey({ secretKey, publicKey }: Required<Key>, ...parameters: Uint8Array[]): Bytes {
  const publicHalf = encode(CONTEXT_1 | CONSTRUCTED, bitString(publicKey));
  return sequence(encode(INTEGER, [1]), encode(OCTET_STRING, secretKey), ...parameters, publicHalf);
}

export function writeSec1(key: Required<Key>): Bytes {
  return ecPrivateKey(key, encode(CONTEXT_0 | CONSTRUCTED, writeCurveName(key.curve)));
}

/** Like OpenSSL, this names a curve of SEC 1 once, outside the ECPrivateKey, and leaves out the others' public halves. */
export function writePkcs8(key: Required<Key>): Bytes {
  const inner = isSec1(key.curve) ? ecPrivateKey(key) : encode(OCTET_STRING, key.secretKey);
  return sequence(encode(INTEGER, [0]), writeAlgorithm(key.curve), encode(OCTET_STRING, inner));
}
