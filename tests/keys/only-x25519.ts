// An app whose bundle is measured.
import { keysFor } from 'curvelane/keys';
import { x25519 } from 'curvelane/x25519';

export const keys = keysFor(x25519);
