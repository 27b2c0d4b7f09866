/* What a group of prime order offers to `curvelane/group`, beyond group/group.h. Its protocol first defines
 * ELEMENT_UNIFORM_BYTES and ELEMENT_SCALAR_UNIFORM_BYTES: how many bytes of a hash go into a point, and into a scalar.
 *
 * Every function runs in constant time in its points, scalars and messages, apart from the status that it returns. */
#pragma once

#ifndef ELEMENT_UNIFORM_BYTES
#error "protocol/elements.h needs a protocol to include it"
#endif

#include "group/group.h"
#include "protocol/message.h"

#define HAS_ELEMENTS 1

/* A longer domain is replaced by its hash. */
#define ELEMENT_DOMAIN_MAX 255

/* The identity is decoded and encoded too. Where its encoding is shorter than others, it is padded with zeros. */
static status element_decode(point *r, const uint8_t *bytes, size_t length);
static void element_encode(uint8_t bytes[GROUP_BYTES], const point *a);

static mask_t element_equal(const point *a, const point *b);
static void element_from_uniform(point *r, const uint8_t bytes[ELEMENT_UNIFORM_BYTES]);
static void element_scalar_from_uniform(scalar *r, const uint8_t bytes[ELEMENT_SCALAR_UNIFORM_BYTES]);

/* A point outside the module: its coordinates, which any back end can read. Only these functions ever write one. */
typedef struct {
    uint8_t coordinate[GROUP_COORDINATES][FE_BYTES];
} stored_point;

static NOINLINE void element_store(stored_point *r, const point *a) {
    fe coordinates[GROUP_COORDINATES];
    group_to_coordinates(coordinates, a);
    for (int i = 0; i < GROUP_COORDINATES; i++) {
        fe_to_bytes(r->coordinate[i], &coordinates[i]);
    }
}

static NOINLINE void element_load(point *r, const stored_point *a) {
    fe coordinates[GROUP_COORDINATES];
    for (int i = 0; i < GROUP_COORDINATES; i++) {
        fe_from_bytes(&coordinates[i], a->coordinate[i]);
    }
    group_from_coordinates(r, coordinates);
}

/* The operands of one call, and its result. Only bytes, so that the layout is the same everywhere. */
typedef struct {
    stored_point first, second;
    /* An encoding, a little-endian scalar, uniform bytes or a domain. */
    uint8_t bytes[ELEMENT_DOMAIN_MAX];
} element_task;

_Static_assert(ELEMENT_UNIFORM_BYTES <= ELEMENT_DOMAIN_MAX && GROUP_BYTES <= ELEMENT_DOMAIN_MAX, "they share a place");
