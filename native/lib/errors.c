#include "curvelane.h"

const char *curvelane_error_message(int code) {
    switch (code) {
    case CURVELANE_OK:
        return "no error";
    case CURVELANE_INVALID_LENGTH:
        return "the public key has the wrong length: a P-521 key has 133 bytes, or 67 when compressed";
    case CURVELANE_INVALID_SECRET_KEY:
        return "the secret key is out of range: draw a new one";
    case CURVELANE_INVALID_PUBLIC_KEY:
        return "the peer's public key is malformed, off the curve or of small order: refuse the exchange";
    case CURVELANE_UNSUPPORTED_CPU:
        return "the CPU or the operating system lacks instructions that this back end needs: choose another";
    case CURVELANE_UNKNOWN_BACKEND:
        return "this build has no such curve or back end: curvelane_backend_at lists those that it has";
    case CURVELANE_SELF_TEST_FAILED:
        return "the back end gave a wrong answer on this CPU: choose another, and report it";
    default:
        return "not a curvelane error code";
    }
}
