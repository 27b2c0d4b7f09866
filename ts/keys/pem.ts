// RFC 7468: strict on output, and on input as lax as it allows. Boundaries need not have lines of their own.

import { base64Digit, fromBase64, toBase64 } from '../internal/codec.ts';
import { readContainer } from './containers.ts';
import {
  badFormat,
  encrypted,
  knownName,
  malformed,
  onlyCertificate,
  onlyParameters,
  severalKeys,
  truncated,
  unsupported,
} from './faults.ts';
import { isBlank, mapText, unescapeText } from './text.ts';
import type { Claim, CurveName } from './types.ts';

const DASHES = '-----';
const MAX_LABEL = 64;
const LINE_LENGTH = 64;
const EQUALS = 0x3d;
const OTHER_LABELS = 'X509CRL PKCS7 CMS DHPARAMETERS DSAPARAMETERS PGPMESSAGE PGPSIGNATURE';

export interface Block {
  /** Without its spaces, which folding and quoting may have changed. */
  label: string;
  /** Undefined if the block lacks one of its two boundaries. */
  body?: string;
}

/** Every block, in one pass. Whatever stands between blocks is ignored. */
export function findBlocks(source: string): Block[] {
  const text = unescapeText(source);
  const blocks: Block[] = [];
  let open: { block: Block; start: number } | undefined;
  for (let at = text.indexOf(DASHES); at >= 0; at = text.indexOf(DASHES, at + 1)) {
    const keyword = ['BEGIN', 'END'].find((word) => text.startsWith(word, at + DASHES.length));
    if (!keyword) continue;
    const labelAt = at + DASHES.length + keyword.length;
    const labelLength = text.slice(labelAt, labelAt + MAX_LABEL).indexOf(DASHES);
    if (labelLength < 0) continue;
    const label = mapText(text.slice(labelAt, labelAt + labelLength), (code) => (isBlank(code) ? undefined : code));

    if (keyword === 'END' && open?.block.label === label) {
      open.block.body = text.slice(open.start, at);
      open = undefined;
    } else {
      const block = { label };
      blocks.push(block);
      open = keyword === 'BEGIN' ? { block, start: labelAt + labelLength + DASHES.length } : undefined;
    }
  }
  return blocks;
}

export function isKeyBlock({ label }: Block): boolean {
  return label.includes('PRIVATEKEY') || label.includes('PUBLICKEY');
}

/** The one key among the blocks. A private key may have its public key beside it, which is checked like any half. */
export function readPem(blocks: Block[], hintedCurve?: CurveName): Claim {
  const keyBlocks = blocks.filter(isKeyBlock);
  if (keyBlocks.length === 0) throw noKey(blocks);
  if (keyBlocks.some(({ body }) => body === undefined)) throw truncated('a PEM block lacks its BEGIN or END line');
  const privateCount = keyBlocks.filter(({ label }) => label.includes('PRIVATE')).length;
  if (keyBlocks.length > 2 || (keyBlocks.length === 2 && privateCount !== 1)) throw severalKeys();

  const [first, second] = keyBlocks.map((block) => readContainer(decodeBlock(block), hintedCurve));
  if (!second) return first;
  if (first.curve !== second.curve || !first.secretKey === !second.secretKey) throw severalKeys();
  return {
    curve: first.curve,
    secretKey: first.secretKey ?? second.secretKey,
    publicKeys: [...first.publicKeys, ...second.publicKeys],
  };
}

function noKey(blocks: Block[]): Error {
  if (blocks.some(({ label }) => label.includes('CERTIFICATE'))) return onlyCertificate();
  if (blocks.some(({ label }) => label === 'ECPARAMETERS')) return onlyParameters();
  const label = knownName(blocks[0].label, OTHER_LABELS);
  return badFormat(`holds no key, only a PEM block with another label, ${label}`, 'pass the key file');
}

/** The label says only whether to look inside: tools often put one kind of key under the label of another. */
function decodeBlock({ label, body = '' }: Block): Uint8Array {
  if (label.startsWith('OPENSSH')) {
    throw badFormat('is an OpenSSH key', 'if it is P-521, convert a copy with `ssh-keygen -p -m PKCS8 -f copy`');
  }
  if (label.startsWith('PGP')) throw badFormat('is an OpenPGP key', 'use PKCS #8, SEC 1, SPKI or JWK');
  if (label.startsWith('RSA') || label.startsWith('DSA')) throw unsupported('algorithm', label.slice(0, 3));
  if (label.startsWith('ENCRYPTED') || (body.includes(':') && body.includes('ENCRYPTED'))) throw encrypted();

  // Other characters are ignored, as section 2 advises. If one has replaced a digit, the ASN.1 comes out short.
  const bytes = fromBase64(mapText(body, (code) => (base64Digit(code) >= 0 || code === EQUALS ? code : undefined)));
  if (!bytes) throw truncated('its PEM block is not whole base64');
  if (bytes.length === 0) throw malformed('its PEM block is empty');
  return bytes;
}

export function writePem(label: string, der: Uint8Array): string {
  const digits = toBase64(der);
  let body = '';
  for (let at = 0; at < digits.length; at += LINE_LENGTH) body += `${digits.slice(at, at + LINE_LENGTH)}\n`;
  return `${DASHES}BEGIN ${label}${DASHES}\n${body}${DASHES}END ${label}${DASHES}\n`;
}
