// RFC 7468: strict on output, and on input as lax as it allows. Boundaries need not have lines of their own.

import { fromBase64, toBase64 } from '../internal/codec.ts';
import { openPgp, readBinary } from './binary.ts';
import { soleClaim } from './claims.ts';
import { encrypted, knownName, malformed, noKey, pkcs7, truncated } from './faults.ts';
import { contains, findShapes, replaceEach } from './text.ts';
import type { Claim, CurveName } from './types.ts';

const DASHES = '-----';
const MAX_LABEL = 64;
const LINE_LENGTH = 64;
const OTHER_LABELS = 'X509CRL CMS DHPARAMETERS DSAPARAMETERS SSHSIGNATURE AGEENCRYPTEDFILE';
/** Shapes in a block: a tag of markup, a short word that opens a line as `//` does, and digits. */
const BODY_PARTS = /<A[^<>]{0,99}>|\n *A{1,3} +(?![ \n])|[A=]+/g;

export interface Block {
  /** Without its spaces, which folding and quoting may have changed. */
  label: string;
  /** Undefined if the block lacks one of its two boundaries. */
  body?: string;
}

/** Every block of a plain text, in one pass. Whatever stands between blocks is ignored. */
export function findBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  // A hyphen is a digit in base64url, though in no PEM.
  if (!contains(text, DASHES)) return blocks;
  let open: { block: Block; start: number } | undefined;
  for (let at = text.indexOf(DASHES); at >= 0; at = text.indexOf(DASHES, at + 1)) {
    const keyword = ['BEGIN', 'END'].find((word) => text.startsWith(word, at + DASHES.length));
    if (!keyword) continue;
    const labelAt = at + DASHES.length + keyword.length;
    const labelLength = text.slice(labelAt, labelAt + MAX_LABEL).indexOf(DASHES);
    if (labelLength < 0) continue;
    // A form's encoding has '+' for a space.
    const label = replaceEach(text.slice(labelAt, labelAt + labelLength), ' \n+');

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

/** The one key among the blocks. A certificate counts only if there is no other. */
export function readPem(blocks: Block[], hintedCurve?: CurveName): Claim {
  const keys = blocks.filter(isKeyBlock);
  const chosen = keys.length > 0 ? keys : blocks.filter(({ label }) => label.includes('CERTIFICATE'));
  const { label } = chosen[0] ?? blocks[0];
  if (label.startsWith('PGP')) throw openPgp();
  if (label === 'PKCS7') throw pkcs7();
  if (label === 'ECPARAMETERS') throw noKey('EC PARAMETERS');
  if (chosen.length === 0) throw noKey(`a PEM block with another label, ${knownName(label, OTHER_LABELS)},`);
  if (chosen.some(({ body }) => body === undefined)) throw truncated('a PEM block has no BEGIN or END line');

  // The label says only whether to look inside: tools often put one kind of key under the label of another.
  return soleClaim(chosen, ({ body = '' }) => {
    if (body.includes(',ENCRYPTED')) throw encrypted();
    const bytes = fromBase64(digitsOf(body));
    if (!bytes) throw truncated('its PEM block is not whole base64');
    const claim = readBinary(bytes, hintedCurve);
    if (!claim) throw malformed('its PEM block holds no key');
    return claim;
  });
}

/** Other characters are ignored, as section 2 advises. If one has replaced a digit, the contents come out short. */
function digitsOf(body: string): string {
  // PowerShell writes a line break as `n.
  const lines = body.startsWith('`') ? body.split('`r').join('').split('`n').join('\n') : body;
  // In source code the block opens inside a string, so every second piece is code that joins two strings.
  const pieces = lines.split('"');
  const strings = pieces.filter((_, i) => i % 2 === 0 || pieces.length % 2 === 0);
  return findShapes(strings.join('\n'), BODY_PARTS)
    .map(({ found }) => (found.startsWith('<') || found.startsWith('\n') ? '' : found))
    .join('');
}

export function writePem(label: string, der: Uint8Array): string {
  const digits = toBase64(der);
  let body = '';
  for (let at = 0; at < digits.length; at += LINE_LENGTH) body += `${digits.slice(at, at + LINE_LENGTH)}\n`;
  return `${DASHES}BEGIN ${label}${DASHES}\n${body}${DASHES}END ${label}${DASHES}\n`;
}
