/* The most signatures that are verified together. They share one chain of doublings, which is then a small part of
 * their cost, so more would only take memory. */
#pragma once

#define SIGNATURE_BATCH_MAX 64
