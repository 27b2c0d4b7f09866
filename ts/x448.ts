import { curve } from './generated/defaults/x448.gen.ts';
import { xdh } from './internal/protocols/xdh.ts';
import type { KeyExchange } from './internal/types.ts';

export { CurvelaneError, type CurvelaneErrorCode } from './internal/errors.ts';
export type { KeyExchange, KeyPair } from './internal/types.ts';

/** X448, as in RFC 7748. */
export const x448: KeyExchange = /* @__PURE__ */ xdh(curve);
