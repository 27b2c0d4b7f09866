/* Follows the unit of a module with ECDSA, and takes the added entropy for the nonce, so that a trace can meet any. */
#ifndef HAS_SIGNATURES
#include "generated/modules/p256-hybrid.gen.c" /* NOLINT(bugprone-suspicious-include): for the linter alone. */
#endif
/* lint-flags: --target=wasm32 -ffreestanding */

status WASM_EXPORT(sign_with_nonce)(void) {
    signature_task *task = &buffer.task;
    scalar d, e, k;
    ecdsa_signature signature;
    sec1_read_number(&d, task->secret);
    sec1_read_number(&k, task->extra);
    ecdsa_digest(&e, task);
    const mask_t is_signature = ecdsa_sign_with_nonce(&signature, &d, &e, &k);
    sec1_write_number(task->signature, &signature.r);
    sec1_write_number(&task->signature[SCALAR_BYTES], &signature.s);
    return (status)(~is_signature & STATUS_BAD_SECRET);
}
