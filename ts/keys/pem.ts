// RFC 7468: strict on output. On input a block may stand among other text, indented, quoted or on one line.

import { fromBase64, toBase64 } from '../internal/codec.ts';
import { readBinary } from './binary.ts';
import { badFormat, encrypted, knownName, malformed, noKey, openPgp, pkcs7, truncated } from './faults.ts';
import { contains, replaceEach } from './text.ts';
import type { Claim, CurveName, Finding } from './types.ts';

const DASHES = '-----';
const OTHER_LABELS = 'X509CRL CMS DHPARAMETERS DSAPARAMETERS SSHSIGNATURE AGEENCRYPTEDFILE';

/** A label without its spaces, which folding may have changed, and the text after its boundary. */
function splitLabel(text: string): [label: string, rest: string] {
  const end = text.indexOf(DASHES);
  if (end < 0) throw truncated('a PEM block has no BEGIN or END line');
  return [replaceEach(text.slice(0, end), ' \n'), text.slice(end + DASHES.length)];
}

/** Takes every block out of the text. Those that hold no key are passed over, unless there are no others. */
export function takePem(text: string, hintedCurve: CurveName | undefined, found: Finding[]): string {
  // A hyphen is a digit in base64url, though in no PEM.
  if (!contains(text, DASHES)) return text;
  const [preamble, ...blocks] = text.split(`${DASHES}BEGIN`);
  const rest = [preamble];
  const labels = blocks.map((block) => {
    const [opened, closed = ''] = block.split(`${DASHES}END`);
    const [[label, body], [endLabel, after]] = [opened, closed].map(splitLabel);
    if (label !== endLabel) throw truncated('a PEM block has no BEGIN or END line');
    rest.push(after);
    // The label says only whether to look inside: tools often put one kind of key under the label of another.
    if (label.startsWith('PGP')) throw openPgp();
    if (label.startsWith('EdDSA'))
      throw badFormat("is sshpk's own form of Ed25519", "write it with sshpk as 'openssh'");
    if (label.includes('CERTIFICATE')) found.push(() => readBody(body, hintedCurve));
    else if (/P(RIVATE|UBLIC)KEY/.test(label)) found.push(readBody(body, hintedCurve));
    return label;
  });
  if (text.split(`${DASHES}END`).length !== blocks.length + 1) throw truncated('a PEM block has no BEGIN or END line');

  if (found.length > 0 || labels.length === 0) return rest.join('\n');
  if (labels[0] === 'PKCS7') throw pkcs7();
  if (labels[0] === 'ECPARAMETERS') throw noKey('EC PARAMETERS');
  throw noKey(`a PEM block with another label, ${knownName(labels[0], OTHER_LABELS)},`);
}

function readBody(body: string, hintedCurve: CurveName | undefined): Claim {
  if (body.includes(',ENCRYPTED')) throw encrypted();
  // In source code the block opens inside a string, so every second piece is code that joins two strings.
  const pieces = replaceEach(body, "'", '"').split('"');
  const strings = pieces.filter((_, i) => i % 2 === 0 || pieces.length % 2 === 0);
  const bytes = fromBase64(replaceEach(strings.join(''), ' \n>'));
  if (!bytes) throw truncated('its PEM block is not whole base64. Undo any escapes of URLs or HTML');
  const [finding, another] = readBinary(bytes, hintedCurve) ?? [];
  if (!finding || another) throw malformed(`its PEM block holds ${another ? 'several keys' : 'no key'}`);
  return typeof finding === 'function' ? finding() : finding;
}

export function writePem(label: string, der: Uint8Array, lineLength = 64): string {
  const digits = toBase64(der);
  let body = '';
  for (let at = 0; at < digits.length; at += lineLength) body += `${digits.slice(at, at + lineLength)}\n`;
  return `${DASHES}BEGIN ${label}${DASHES}\n${body}${DASHES}END ${label}${DASHES}\n`;
}
