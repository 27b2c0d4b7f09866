// Formats that say by their first bytes what they are: those that are read, and those that are only named.

import { fromCharCodes } from '../internal/codec.ts';
import { looksLikeBer, readContainer } from './containers.ts';
import { badFormat } from './faults.ts';
import { isSshPublic, readSshPrivate, readSshPublic, SSH_MAGIC } from './ssh.ts';
import type { Claim, CurveName } from './types.ts';

/** The tags of a public and a secret key packet, with each form of length (RFC 9580, section 4.2). */
const OPENPGP_TAGS = [0x94, 0x95, 0x98, 0x99, 0xc5, 0xc6];

export function openPgp(): Error {
  return badFormat('is OpenPGP', "export a public signing key with `gpg --export-ssh-key 'fingerprint!'`");
}

/** Undefined if the bytes open as no known format does. */
export function readBinary(bytes: Uint8Array, hintedCurve?: CurveName): Claim | undefined {
  const head = fromCharCodes(bytes.subarray(0, SSH_MAGIC.length));
  const has = (at: number, ...marks: string[]): boolean => marks.some((mark) => head.startsWith(mark, at));

  if (looksLikeBer(bytes)) return readContainer(bytes, hintedCurve);
  if (head === SSH_MAGIC) return readSshPrivate(bytes);
  if (isSshPublic(bytes)) return readSshPublic(bytes);

  if (has(0, 'ECK', 'ECS', 'ECD') && has(5, '\0\0\0')) {
    throw badFormat(
      'is a Windows CNG blob',
      'x, y and any secret follow its first 8 bytes. Pass x and y, or the secret, with a hint',
    );
  }
  if (has(0, '\xfe\xed\xfe\xed', '\xce\xce\xce\xce')) {
    throw badFormat(
      'is a Java keystore',
      'convert it to PKCS #12 with `keytool -importkeystore -srckeystore file -destkeystore out`',
    );
  }
  // After the length comes a version, from 4 to 6.
  if (OPENPGP_TAGS.includes(bytes[0]) && (has(2, '\x04', '\x05', '\x06') || has(3, '\x04', '\x05', '\x06')))
    throw openPgp();
  return undefined;
}
