// A signature from the text of a field, in whichever format it is.
import type { Ecdsa } from 'curvelane';
import { canRecover, type SchemeName } from '../lib/curves.ts';
import { signaturesOf } from '../lib/library.ts';
import { attempt } from './attempt.ts';
import { fromHexOrBase64, type MessageForm } from './byte-text.ts';

type Bytes = Uint8Array<ArrayBuffer>;
export type EcdsaOptions = NonNullable<Parameters<Ecdsa['sign']>[2]>;

export interface Signature {
  bytes: Bytes;
  /** The same without DER or a recovery byte. */
  compact: Bytes;
  /** What the library needs to be told to read it, and its message. */
  options: EcdsaOptions;
}

const DER_SEQUENCE = 0x30;
const LAST_RECOVERY_BYTE = 3;

export function readSignature(text: string, scheme: SchemeName, form: MessageForm): Signature {
  if (text.trim() === '') throw new Error('paste a signature here');
  const library = signaturesOf(scheme);
  const bytes = fromHexOrBase64(text);
  if (canRecover(library)) {
    const format = formatOf(bytes, library);
    const compact = library.convertSignature(bytes, format, 'compact');
    return { bytes, compact, options: { format, prehashed: form === 'digest' } };
  }
  const wanted = library.lengths.signature;
  if (bytes.length !== wanted) throw new Error(`a signature of ${scheme} has ${wanted} bytes, not ${bytes.length}`);
  return { bytes, compact: bytes, options: {} };
}

function formatOf(bytes: Bytes, library: Ecdsa): NonNullable<EcdsaOptions['format']> {
  const extra = bytes.length - library.lengths.signature;
  if (attempt(() => library.convertSignature(bytes, 'der', 'compact')).value) return 'der';
  if (extra === 0) return 'compact';
  if (extra !== 1) return bytes[0] === DER_SEQUENCE ? 'der' : 'compact';
  const last = bytes[bytes.length - 1];
  if (last <= LAST_RECOVERY_BYTE) return 'recoverable';
  throw new Error(`the recovery byte must be 0 to 3, not ${last}. For Ethereum's 1b or 1c, write 00 or 01`);
}
