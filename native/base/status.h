/* Why an input was refused. `npm run embed` reads these names and numbers for the TypeScript side. */
#pragma once

typedef enum {
    STATUS_OK = 0,
    STATUS_BAD_SECRET = 1,
    STATUS_SMALL_ORDER = 2,
    STATUS_OFF_CURVE = 3,
    STATUS_NOT_CANONICAL = 4,
    STATUS_BAD_PREFIX = 5,
    STATUS_MESSAGE_CHANGED = 6,
    /* Nonce after nonce gave no signature, which only wrong arithmetic can cause. */
    STATUS_NO_NONCE = 7,
    STATUS_MIXED_ORDER = 8,
} status;
