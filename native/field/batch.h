/* The most elements that share one inversion. At 16, the inversion costs each about as much as its three products. */
#pragma once

#define FE_INVERT_MANY_MAX 16
