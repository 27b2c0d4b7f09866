/* The real ECDH code on the toy curve, for every scalar and every point. Scalars near 0 and near the order meet equal
 * points, opposite points and the identity. */
/* lint-flags: -DWINDOW_BITS=5 -DBASE_PASSES=2 -DFORMULAS="group/jacobian_mixed.h" -DDOUBLING="group/jacobian_double.h"
 */
#include "toy_curve.h"

#include FORMULAS
#ifdef DOUBLING
#include DOUBLING
#endif
#ifdef JOBS_IN_STEP
#include "group/jacobian_double_both.h"
#endif
#ifdef LARGE_TABLE_AFTER
#include "group/large_table_rows.h"
#endif
#include "protocol/ecdh_sec1.h"

/* 1 tries the base point alone. */
#ifndef PEERS
#define PEERS TOY_ORDER
#endif

static job job_for(int scalar, int peer) {
    job task = {.secret = {(uint8_t)(scalar >> 8), (uint8_t)scalar}, .point_length = JOB_POINT_BYTES};
    encode(task.point, peer);
    return task;
}

static bool is_right(const job *task, int scalar, int peer) {
    uint8_t expected[JOB_POINT_BYTES] = {0};
    const bool valid = scalar > 0 && scalar < TOY_ORDER;
    if (valid) {
        encode(expected, scalar * (peer == 0 ? 1 : peer) % TOY_ORDER);
    }
    return task->status == (valid ? STATUS_OK : STATUS_BAD_SECRET) &&
           memcmp(task->point, expected, sizeof expected) == 0;
}

/* Multiplies point number `peer`, or the base point by its table for 0. Where jobs run in step, a second runs beside
 * it, so that each lane meets every scalar and point. Returns whether the results are right. */
static bool multiplies(int scalar, int peer) {
    const int second_scalar = (1 << CURVE_SCALAR_BITS) - scalar;
    const int second_peer = (TOY_ORDER - peer) % TOY_ORDER;
    job tasks[2] = {job_for(scalar, peer), job_for(second_scalar, second_peer)};
    if (peer == 0) {
        jobs_public_keys(tasks, JOBS_IN_STEP);
    } else {
        jobs_scalar_mults(tasks, JOBS_IN_STEP);
    }
    return is_right(&tasks[0], scalar, peer) && (JOBS_IN_STEP == 1 || is_right(&tasks[1], second_scalar, second_peer));
}

int main(void) {
    long right = 0;
    long wrong = 0;
    list_multiples();
    for (int peer = 0; peer < PEERS; peer++) {
        for (int scalar = 0; scalar <= 1 << CURVE_SCALAR_BITS; scalar++) {
            *(multiplies(scalar, peer) ? &right : &wrong) += 1;
        }
    }
    printf("{\"order\": %d, \"right\": %ld, \"wrong\": %ld}\n", TOY_ORDER, right, wrong);
    return 0;
}
