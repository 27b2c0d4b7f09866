import { curve } from './generated/defaults/e521.gen.ts';
import { edwardsEcdh } from './internal/protocols/edwardsEcdh.ts';
import type { KeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { KeyExchange, KeyPair } from './internal/types.ts';

/** Key exchange on E-521. No standard defines a format for it; this one is curvelane's own. */
export const e521: KeyExchange = /* @__PURE__ */ edwardsEcdh(curve);
