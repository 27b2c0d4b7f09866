/* Follows an ECDSA module's unit, and signs with the nonce in the chunk, so that a trace can meet any nonce. */
/* lint-flags: --target=wasm32 -ffreestanding -DHASH_BITS=256 -DWINDOW_BITS=5 -DBASE_PASSES=3 -DVERIFY_PARTS=8
 * -DVERIFY_BASE_WIDTH=7 -include generated/kernels/p256_hybrid.gen.h -include field/products_single.h
 * -include field/invert_safegcd.h -include generated/curves/p256.gen.h -include generated/kernels/p256_order.gen.h
 * -include group/jacobian_vartime.h -include protocol/ecdsa.h -include ../wasm/signature.h */

status WASM_EXPORT(sign_with_nonce)(void) {
    scalar d, k;
    ecdsa_signature signature;
    ecdsa_read_number(&d, task.secret);
    ecdsa_read_number(&k, task.chunk);
    const mask_t is_signature = ecdsa_sign(&signature, &d, &task.state.digest, &k);
    ecdsa_write_number(task.signature, &signature.r);
    ecdsa_write_number(&task.signature[SCALAR_BYTES], &signature.s);
    return (status)(~is_signature & STATUS_BAD_SECRET);
}
