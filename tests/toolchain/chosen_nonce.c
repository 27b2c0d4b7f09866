/* Follows the unit of a module with ECDSA, and takes the added entropy for the nonce, so that a trace can meet any. */
/* lint-flags: --target=wasm32 -ffreestanding -include generated/modules/p256-hybrid.gen.c */

status WASM_EXPORT(sign_with_nonce)(void) {
    signature_task *task = &buffer.task;
    scalar d, e, k;
    ecdsa_signature signature;
    ecdsa_read_number(&d, task->secret);
    ecdsa_read_number(&k, task->extra);
    ecdsa_digest(&e, task);
    const mask_t is_signature = ecdsa_sign_with_nonce(&signature, &d, &e, &k);
    ecdsa_write_number(task->signature, &signature.r);
    ecdsa_write_number(&task->signature[SCALAR_BYTES], &signature.s);
    return (status)(~is_signature & STATUS_BAD_SECRET);
}
