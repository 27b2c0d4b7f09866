// The part of X.690 that key files need. RFC 5958 makes receivers accept BER, so the reader takes long and indefinite
// lengths and strings in pieces. The writer emits DER. Neither looks inside a primitive value.

import type { Bytes } from '../internal/bytes.ts';
import { concat } from '../internal/codec.ts';
import { malformed, overrun } from './faults.ts';

export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const NULL = 0x05;
export const OID = 0x06;
export const SEQUENCE = 0x10;
export const CONTEXT_0 = 0x80;
export const CONTEXT_1 = 0x81;
export const CONSTRUCTED = 0x20;

/** Far above the 6 levels and few hundred elements of a key beside its certificates. */
const MAX_DEPTH = 24;
const MAX_ELEMENTS = 10_000;
const LONG_TAG = 0x1f;
const INDEFINITE = 0x80;

export interface Element {
  /** The class and number, without the bit for "constructed". */
  tag: number;
  /** Empty if the element is constructed. */
  content: Uint8Array;
  /** Empty if the element is primitive. */
  children: Element[];
}

/** Big-endian. */
export const numberOf = (bytes: Iterable<number>): number => [...bytes].reduce((sum, byte) => sum * 256 + byte, 0);

/** The elements that fill `bytes`, end to end. Their contents are views of `bytes`. */
export function readElements(bytes: Uint8Array): Element[] {
  let at = 0;
  let count = 0;

  function take(length: number, end: number): Uint8Array {
    if (length > end - at) throw overrun();
    at += length;
    return bytes.subarray(at - length, at);
  }

  function readLength(end: number): number | undefined {
    const [first] = take(1, end);
    if (first === INDEFINITE) return undefined;
    return first < INDEFINITE ? first : numberOf(take(first - INDEFINITE, end));
  }

  function readElement(end: number, depth: number): Element {
    if (depth > MAX_DEPTH || ++count > MAX_ELEMENTS) throw malformed('its ASN.1 is too intricate to be a key');
    const [identifier] = take(1, end);
    let tagContinues = (identifier & LONG_TAG) === LONG_TAG;
    while (tagContinues) tagContinues = take(1, end)[0] >= 0x80;
    const tag = identifier & ~CONSTRUCTED;
    const length = readLength(end);

    if (!(identifier & CONSTRUCTED)) {
      if (length === undefined) throw malformed('a primitive ASN.1 value has no length');
      return { tag, content: take(length, end), children: [] };
    }
    const children = length === undefined ? readUntilMarker(end, depth + 1) : readSpan(length, end, depth + 1);
    return { tag, content: bytes.subarray(0, 0), children };
  }

  function readSpan(length: number, end: number, depth: number): Element[] {
    const start = at;
    take(length, end);
    at = start;
    const elements: Element[] = [];
    while (at < start + length) elements.push(readElement(start + length, depth));
    return elements;
  }

  function readUntilMarker(end: number, depth: number): Element[] {
    const elements: Element[] = [];
    while (bytes[at] !== 0 || bytes[at + 1] !== 0) elements.push(readElement(end, depth));
    take(2, end);
    return elements;
  }

  return readSpan(bytes.length, bytes.length, 0);
}

export function expect(element: Element | undefined, tag: number, name: string): Element {
  if (element?.tag !== tag) throw malformed(`its ${name} is missing or has the wrong ASN.1 type`);
  return element;
}

/** The value of an OCTET STRING. */
export function octets(element: Element | undefined, name: string): Uint8Array {
  const { content, children } = expect(element, OCTET_STRING, name);
  return children.length === 0 ? content : concat(children.map((piece) => octets(piece, name)));
}

/** The whole bytes of a BIT STRING, whatever its own tag. An explicit tag reads like a string in one piece. */
export function bits({ content, children }: Element, name: string): Uint8Array {
  if (children.length > 0) return concat(children.map((piece) => bits(expect(piece, BIT_STRING, name), name)));
  if (content[0] !== 0) throw malformed(`its ${name} is not a whole number of bytes`);
  return content.subarray(1);
}

/** The value of a one-byte INTEGER, such as a version. */
export function smallInteger(element: Element | undefined): number | undefined {
  return element?.tag === INTEGER && element.content.length === 1 ? element.content[0] : undefined;
}

/** One DER element. Its content is below 256 bytes, as in every key that is written here. */
export function encode(identifier: number, ...parts: ArrayLike<number>[]): Bytes {
  const content = concat(parts);
  const length = content.length < 0x80 ? [content.length] : [0x81, content.length];
  return concat([[identifier], length, content]);
}

export function sequence(...fields: Uint8Array[]): Bytes {
  return encode(SEQUENCE | CONSTRUCTED, ...fields);
}
