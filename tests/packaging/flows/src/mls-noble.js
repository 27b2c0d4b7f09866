// The same member on ts-mls's other provider, which also serves where there is no crypto.subtle.
import { nobleCryptoProvider } from 'ts-mls';
import { createMember as createOn } from './mls.js';

export const createMember = (name, suiteName) => createOn(name, suiteName, nobleCryptoProvider);
