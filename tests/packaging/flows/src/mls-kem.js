// The same member on curvelane's KEM. The test writes provider.js from the manual.
import { createMember as createOn } from './mls.js';
import { provider } from './provider.js';

export const createMember = (name, suiteName) => createOn(name, suiteName, provider);
