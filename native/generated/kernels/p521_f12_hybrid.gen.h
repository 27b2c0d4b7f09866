/* 2^521 - 1 held in 12 doubles, and multiplied by integers and doubles together.
 * Generated from native/gen/fields/stored.ts by `npm run generate`. Do not edit. */
#pragma once

#include "base/arith.h"

#define FE_BITS 521
#define FE_PRIME_WORDS { \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
    0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, \
    0x000001ff, \
}
#define FE_PRIME_FINGERPRINT 819262
#define FE_LANES 1
#define FE_LIMB double
#define FE_LIMBS 12
#define FE_PRODUCT_LIMIT 4
#define FE_FACTOR_LIMIT 4
#define FE_MAGNITUDE_LIMIT 16

/* r = x * y.
 * Bounds checked at magnitudes (1, 4) (2, 2) (4, 1). */
static ALWAYS_INLINE void limbs_mul(double r[12], const double x[12], const double y[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const double y0 = y[0];
    const double y1 = y[1];
    const double y2 = y[2];
    const double y3 = y[3];
    const double y4 = y[4];
    const double y5 = y[5];
    const double y6 = y[6];
    const double y7 = y[7];
    const double y8 = y[8];
    const double y9 = y[9];
    const double y10 = y[10];
    const double y11 = y[11];
    const uint64_t x0_integer = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t x1_integer = double_bits(x1 + 0x3p95) - UINT64_C(0x45f8000000000000);
    const uint64_t x2_integer = double_bits(x2 + 0x3p138) - UINT64_C(0x48a8000000000000);
    const uint64_t x3_integer = double_bits(x3 + 0x3p182) - UINT64_C(0x4b68000000000000);
    const uint64_t x4_integer = double_bits(x4 + 0x3p225) - UINT64_C(0x4e18000000000000);
    const uint64_t x5_integer = double_bits(x5 + 0x3p269) - UINT64_C(0x50d8000000000000);
    const uint64_t x6_integer = double_bits(x6 + 0x3p312) - UINT64_C(0x5388000000000000);
    const uint64_t x7_integer = double_bits(x7 + 0x3p355) - UINT64_C(0x5638000000000000);
    const uint64_t x8_integer = double_bits(x8 + 0x3p399) - UINT64_C(0x58f8000000000000);
    const uint64_t x9_integer = double_bits(x9 + 0x3p442) - UINT64_C(0x5ba8000000000000);
    const uint64_t x10_integer = double_bits(x10 + 0x3p486) - UINT64_C(0x5e68000000000000);
    const uint64_t x11_integer = double_bits(x11 + 0x3p529) - UINT64_C(0x6118000000000000);
    const double x1_float = x1 * 0x1p-44;
    const double x2_float = x2 * 0x1p-87;
    const double x3_float = x3 * 0x1p-131;
    const double x4_float = x4 * 0x1p-174;
    const double x5_float = x5 * 0x1p-218;
    const double x6_float = x6 * 0x1p-261;
    const double x7_float = x7 * 0x1p-304;
    const double x8_float = x8 * 0x1p-348;
    const double x9_float = x9 * 0x1p-391;
    const double x10_float = x10 * 0x1p-435;
    const double x11_float = x11 * 0x1p-478;
    const uint64_t y0_integer = double_bits(y0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t y1_integer = double_bits(y1 + 0x3p95) - UINT64_C(0x45f8000000000000);
    const uint64_t y2_integer = double_bits(y2 + 0x3p138) - UINT64_C(0x48a8000000000000);
    const uint64_t y3_integer = double_bits(y3 + 0x3p182) - UINT64_C(0x4b68000000000000);
    const uint64_t y4_integer = double_bits(y4 + 0x3p225) - UINT64_C(0x4e18000000000000);
    const uint64_t y5_integer = double_bits(y5 + 0x3p269) - UINT64_C(0x50d8000000000000);
    const uint64_t y6_integer = double_bits(y6 + 0x3p312) - UINT64_C(0x5388000000000000);
    const uint64_t y7_integer = double_bits(y7 + 0x3p355) - UINT64_C(0x5638000000000000);
    const uint64_t y8_integer = double_bits(y8 + 0x3p399) - UINT64_C(0x58f8000000000000);
    const uint64_t y9_integer = double_bits(y9 + 0x3p442) - UINT64_C(0x5ba8000000000000);
    const uint64_t y10_integer = double_bits(y10 + 0x3p486) - UINT64_C(0x5e68000000000000);
    const uint64_t y11_integer = double_bits(y11 + 0x3p529) - UINT64_C(0x6118000000000000);
    const double y1_float = y1 * 0x1p-44;
    const double y2_float = y2 * 0x1p-87;
    const double y3_float = y3 * 0x1p-131;
    const double y4_float = y4 * 0x1p-174;
    const double y5_float = y5 * 0x1p-218;
    const double y6_float = y6 * 0x1p-261;
    const double y7_float = y7 * 0x1p-304;
    const double y8_float = y8 * 0x1p-348;
    const double y9_float = y9 * 0x1p-391;
    const double y10_float = y10 * 0x1p-435;
    const double y11_float = y11 * 0x1p-478;
    const double x1_float_scaled = x1_float * 0x1p1;
    const double x2_float_scaled = x2_float * 0x1p1;
    const double x3_float_scaled = x3_float * 0x1p1;
    const double x4_float_scaled = x4_float * 0x1p1;
    const double x5_float_scaled = x5_float * 0x1p1;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double x9_float_scaled = x9_float * 0x1p1;
    const double x10_float_scaled = x10_float * 0x1p1;
    const double x11_float_scaled = x11_float * 0x1p1;
    const double rough0 = x0 * y0 + x1_float_scaled * y11_float + x2_float_scaled * y10_float
        + x3_float_scaled * y9_float + x4_float_scaled * y8_float + x5_float_scaled * y7_float
        + x6_float_scaled * y6_float + x7_float_scaled * y5_float + x8_float_scaled * y4_float
        + x9_float_scaled * y3_float + x10_float_scaled * y2_float + x11_float_scaled * y1_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough1 = x0 * y1_float + x1_float * y0 + x2_float * y11_float + x3_float_scaled * y10_float
        + x4_float * y9_float + x5_float_scaled * y8_float + x6_float * y7_float + x7_float * y6_float
        + x8_float_scaled * y5_float + x9_float * y4_float + x10_float_scaled * y3_float + x11_float * y2_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough2 = x0 * y2_float + x1_float_scaled * y1_float + x2_float * y0 + x3_float_scaled * y11_float
        + x4_float_scaled * y10_float + x5_float_scaled * y9_float + x6_float_scaled * y8_float
        + x7_float * y7_float + x8_float_scaled * y6_float + x9_float_scaled * y5_float
        + x10_float_scaled * y4_float + x11_float_scaled * y3_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough3 = x0 * y3_float + x1_float * y2_float + x2_float * y1_float + x3_float * y0
        + x4_float * y11_float + x5_float_scaled * y10_float + x6_float * y9_float + x7_float * y8_float
        + x8_float * y7_float + x9_float * y6_float + x10_float_scaled * y5_float + x11_float * y4_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough4 = x0 * y4_float + x1_float_scaled * y3_float + x2_float * y2_float
        + x3_float_scaled * y1_float + x4_float * y0 + x5_float_scaled * y11_float + x6_float_scaled * y10_float
        + x7_float * y9_float + x8_float_scaled * y8_float + x9_float * y7_float + x10_float_scaled * y6_float
        + x11_float_scaled * y5_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough5 = x0 * y5_float + x1_float * y4_float + x2_float * y3_float + x3_float * y2_float
        + x4_float * y1_float + x5_float * y0 + x6_float * y11_float + x7_float * y10_float + x8_float * y9_float
        + x9_float * y8_float + x10_float * y7_float + x11_float * y6_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough6 = x0 * y6_float + x1_float_scaled * y5_float + x2_float * y4_float
        + x3_float_scaled * y3_float + x4_float * y2_float + x5_float_scaled * y1_float + x6_float * y0
        + x7_float * y11_float + x8_float_scaled * y10_float + x9_float * y9_float + x10_float_scaled * y8_float
        + x11_float * y7_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough7 = x0 * y7_float + x1_float_scaled * y6_float + x2_float_scaled * y5_float
        + x3_float_scaled * y4_float + x4_float_scaled * y3_float + x5_float_scaled * y2_float
        + x6_float_scaled * y1_float + x7_float * y0 + x8_float_scaled * y11_float + x9_float_scaled * y10_float
        + x10_float_scaled * y9_float + x11_float_scaled * y8_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough8 = x0 * y8_float + x1_float * y7_float + x2_float * y6_float + x3_float_scaled * y5_float
        + x4_float * y4_float + x5_float_scaled * y3_float + x6_float * y2_float + x7_float * y1_float
        + x8_float * y0 + x9_float * y11_float + x10_float_scaled * y10_float + x11_float * y9_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough9 = x0 * y9_float + x1_float_scaled * y8_float + x2_float * y7_float
        + x3_float_scaled * y6_float + x4_float_scaled * y5_float + x5_float_scaled * y4_float
        + x6_float_scaled * y3_float + x7_float * y2_float + x8_float_scaled * y1_float + x9_float * y0
        + x10_float_scaled * y11_float + x11_float_scaled * y10_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough10 = x0 * y10_float + x1_float * y9_float + x2_float * y8_float + x3_float * y7_float
        + x4_float * y6_float + x5_float_scaled * y5_float + x6_float * y4_float + x7_float * y3_float
        + x8_float * y2_float + x9_float * y1_float + x10_float * y0 + x11_float * y11_float;
    const uint64_t high10 = double_bits(rough10 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough11 = x0 * y11_float + x1_float_scaled * y10_float + x2_float * y9_float
        + x3_float_scaled * y8_float + x4_float * y7_float + x5_float_scaled * y6_float + x6_float_scaled * y5_float
        + x7_float * y4_float + x8_float_scaled * y3_float + x9_float * y2_float + x10_float_scaled * y1_float
        + x11_float * y0;
    const uint64_t high11 = double_bits(rough11 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const uint64_t x1_integer_scaled = x1_integer * 2;
    const uint64_t x2_integer_scaled = x2_integer * 2;
    const uint64_t x3_integer_scaled = x3_integer * 2;
    const uint64_t x4_integer_scaled = x4_integer * 2;
    const uint64_t x5_integer_scaled = x5_integer * 2;
    const uint64_t x6_integer_scaled = x6_integer * 2;
    const uint64_t x7_integer_scaled = x7_integer * 2;
    const uint64_t x8_integer_scaled = x8_integer * 2;
    const uint64_t x9_integer_scaled = x9_integer * 2;
    const uint64_t x10_integer_scaled = x10_integer * 2;
    const uint64_t x11_integer_scaled = x11_integer * 2;
    const uint64_t col0 = x0_integer * y0_integer + x1_integer_scaled * y11_integer
        + x2_integer_scaled * y10_integer + x3_integer_scaled * y9_integer + x4_integer_scaled * y8_integer
        + x5_integer_scaled * y7_integer + x6_integer_scaled * y6_integer + x7_integer_scaled * y5_integer
        + x8_integer_scaled * y4_integer + x9_integer_scaled * y3_integer + x10_integer_scaled * y2_integer
        + x11_integer_scaled * y1_integer;
    const uint64_t col1 = x0_integer * y1_integer + x1_integer * y0_integer + x2_integer * y11_integer
        + x3_integer_scaled * y10_integer + x4_integer * y9_integer + x5_integer_scaled * y8_integer
        + x6_integer * y7_integer + x7_integer * y6_integer + x8_integer_scaled * y5_integer
        + x9_integer * y4_integer + x10_integer_scaled * y3_integer + x11_integer * y2_integer;
    const uint64_t col2 = x0_integer * y2_integer + x1_integer_scaled * y1_integer + x2_integer * y0_integer
        + x3_integer_scaled * y11_integer + x4_integer_scaled * y10_integer + x5_integer_scaled * y9_integer
        + x6_integer_scaled * y8_integer + x7_integer * y7_integer + x8_integer_scaled * y6_integer
        + x9_integer_scaled * y5_integer + x10_integer_scaled * y4_integer + x11_integer_scaled * y3_integer;
    const uint64_t col3 = x0_integer * y3_integer + x1_integer * y2_integer + x2_integer * y1_integer
        + x3_integer * y0_integer + x4_integer * y11_integer + x5_integer_scaled * y10_integer
        + x6_integer * y9_integer + x7_integer * y8_integer + x8_integer * y7_integer + x9_integer * y6_integer
        + x10_integer_scaled * y5_integer + x11_integer * y4_integer;
    const uint64_t col4 = x0_integer * y4_integer + x1_integer_scaled * y3_integer + x2_integer * y2_integer
        + x3_integer_scaled * y1_integer + x4_integer * y0_integer + x5_integer_scaled * y11_integer
        + x6_integer_scaled * y10_integer + x7_integer * y9_integer + x8_integer_scaled * y8_integer
        + x9_integer * y7_integer + x10_integer_scaled * y6_integer + x11_integer_scaled * y5_integer;
    const uint64_t col5 = x0_integer * y5_integer + x1_integer * y4_integer + x2_integer * y3_integer
        + x3_integer * y2_integer + x4_integer * y1_integer + x5_integer * y0_integer + x6_integer * y11_integer
        + x7_integer * y10_integer + x8_integer * y9_integer + x9_integer * y8_integer + x10_integer * y7_integer
        + x11_integer * y6_integer;
    const uint64_t col6 = x0_integer * y6_integer + x1_integer_scaled * y5_integer + x2_integer * y4_integer
        + x3_integer_scaled * y3_integer + x4_integer * y2_integer + x5_integer_scaled * y1_integer
        + x6_integer * y0_integer + x7_integer * y11_integer + x8_integer_scaled * y10_integer
        + x9_integer * y9_integer + x10_integer_scaled * y8_integer + x11_integer * y7_integer;
    const uint64_t col7 = x0_integer * y7_integer + x1_integer_scaled * y6_integer + x2_integer_scaled * y5_integer
        + x3_integer_scaled * y4_integer + x4_integer_scaled * y3_integer + x5_integer_scaled * y2_integer
        + x6_integer_scaled * y1_integer + x7_integer * y0_integer + x8_integer_scaled * y11_integer
        + x9_integer_scaled * y10_integer + x10_integer_scaled * y9_integer + x11_integer_scaled * y8_integer;
    const uint64_t col8 = x0_integer * y8_integer + x1_integer * y7_integer + x2_integer * y6_integer
        + x3_integer_scaled * y5_integer + x4_integer * y4_integer + x5_integer_scaled * y3_integer
        + x6_integer * y2_integer + x7_integer * y1_integer + x8_integer * y0_integer + x9_integer * y11_integer
        + x10_integer_scaled * y10_integer + x11_integer * y9_integer;
    const uint64_t col9 = x0_integer * y9_integer + x1_integer_scaled * y8_integer + x2_integer * y7_integer
        + x3_integer_scaled * y6_integer + x4_integer_scaled * y5_integer + x5_integer_scaled * y4_integer
        + x6_integer_scaled * y3_integer + x7_integer * y2_integer + x8_integer_scaled * y1_integer
        + x9_integer * y0_integer + x10_integer_scaled * y11_integer + x11_integer_scaled * y10_integer;
    const uint64_t col10 = x0_integer * y10_integer + x1_integer * y9_integer + x2_integer * y8_integer
        + x3_integer * y7_integer + x4_integer * y6_integer + x5_integer_scaled * y5_integer
        + x6_integer * y4_integer + x7_integer * y3_integer + x8_integer * y2_integer + x9_integer * y1_integer
        + x10_integer * y0_integer + x11_integer * y11_integer;
    const uint64_t col11 = x0_integer * y11_integer + x1_integer_scaled * y10_integer + x2_integer * y9_integer
        + x3_integer_scaled * y8_integer + x4_integer * y7_integer + x5_integer_scaled * y6_integer
        + x6_integer_scaled * y5_integer + x7_integer * y4_integer + x8_integer_scaled * y3_integer
        + x9_integer * y2_integer + x10_integer_scaled * y1_integer + x11_integer * y0_integer;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x100000000000000) + high11 * 8192;
    const uint64_t exact1 = col1 - high1 * UINT64_C(0x100000000000000) + high0 * 4096;
    const uint64_t exact2 = col2 - high2 * UINT64_C(0x100000000000000) + high1 * 8192;
    const uint64_t exact3 = col3 - high3 * UINT64_C(0x100000000000000) + high2 * 4096;
    const uint64_t exact4 = col4 - high4 * UINT64_C(0x100000000000000) + high3 * 8192;
    const uint64_t exact5 = col5 - high5 * UINT64_C(0x100000000000000) + high4 * 4096;
    const uint64_t exact6 = col6 - high6 * UINT64_C(0x100000000000000) + high5 * 8192;
    const uint64_t exact7 = col7 - high7 * UINT64_C(0x100000000000000) + high6 * 8192;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x100000000000000) + high7 * 4096;
    const uint64_t exact9 = col9 - high9 * UINT64_C(0x100000000000000) + high8 * 8192;
    const uint64_t exact10 = col10 - high10 * UINT64_C(0x100000000000000) + high9 * 4096;
    const uint64_t exact11 = col11 - high11 * UINT64_C(0x100000000000000) + high10 * 8192;
    const uint64_t lifted0 = exact0 + UINT64_C(0x80000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x40000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x80000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x40000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x80000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x40000000000);
    const uint64_t lifted6 = exact6 + UINT64_C(0x40000000000);
    const uint64_t lifted7 = exact7 + UINT64_C(0x80000000000);
    const uint64_t lifted8 = exact8 + UINT64_C(0x40000000000);
    const uint64_t lifted9 = exact9 + UINT64_C(0x80000000000);
    const uint64_t lifted10 = exact10 + UINT64_C(0x40000000000);
    const uint64_t lifted11 = exact11 + UINT64_C(0x40000000000);
    const uint64_t carry11 = sar64(lifted11, 43);
    const uint64_t limb11 = lifted11 & LOW_BITS(43);
    const uint64_t sum0 = lifted0 + carry11;
    const uint64_t carry0 = sar64(sum0, 44);
    const uint64_t limb0 = sum0 & LOW_BITS(44);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 43);
    const uint64_t limb1 = sum1 & LOW_BITS(43);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 44);
    const uint64_t limb2 = sum2 & LOW_BITS(44);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 43);
    const uint64_t limb3 = sum3 & LOW_BITS(43);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 44);
    const uint64_t limb4 = sum4 & LOW_BITS(44);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 43);
    const uint64_t limb5 = sum5 & LOW_BITS(43);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 43);
    const uint64_t limb6 = sum6 & LOW_BITS(43);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 44);
    const uint64_t limb7 = sum7 & LOW_BITS(44);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 43);
    const uint64_t limb8 = sum8 & LOW_BITS(43);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 44);
    const uint64_t limb9 = sum9 & LOW_BITS(44);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 43);
    const uint64_t limb10 = sum10 & LOW_BITS(43);
    const uint64_t sum11 = limb11 + carry10;
    const uint64_t carry11_2 = sar64(sum11, 43);
    const uint64_t limb11_2 = sum11 & LOW_BITS(43);
    const uint64_t sum0_2 = limb0 + carry11_2;
    r[0] = double_from_bits(sum0_2 - UINT64_C(0x80000000000) + UINT64_C(0x4338000000000000))
        - 0x3p51; /* [-2^43.00, 2^43.00] */
    r[1] = double_from_bits(limb1 - UINT64_C(0x40000000000) + UINT64_C(0x45f8000000000000))
        - 0x3p95; /* [-2^86.00, 2^86.00] */
    r[2] = double_from_bits(limb2 - UINT64_C(0x80000000000) + UINT64_C(0x48a8000000000000))
        - 0x3p138; /* [-2^130.00, 2^130.00] */
    r[3] = double_from_bits(limb3 - UINT64_C(0x40000000000) + UINT64_C(0x4b68000000000000))
        - 0x3p182; /* [-2^173.00, 2^173.00] */
    r[4] = double_from_bits(limb4 - UINT64_C(0x80000000000) + UINT64_C(0x4e18000000000000))
        - 0x3p225; /* [-2^217.00, 2^217.00] */
    r[5] = double_from_bits(limb5 - UINT64_C(0x40000000000) + UINT64_C(0x50d8000000000000))
        - 0x3p269; /* [-2^260.00, 2^260.00] */
    r[6] = double_from_bits(limb6 - UINT64_C(0x40000000000) + UINT64_C(0x5388000000000000))
        - 0x3p312; /* [-2^303.00, 2^303.00] */
    r[7] = double_from_bits(limb7 - UINT64_C(0x80000000000) + UINT64_C(0x5638000000000000))
        - 0x3p355; /* [-2^347.00, 2^347.00] */
    r[8] = double_from_bits(limb8 - UINT64_C(0x40000000000) + UINT64_C(0x58f8000000000000))
        - 0x3p399; /* [-2^390.00, 2^390.00] */
    r[9] = double_from_bits(limb9 - UINT64_C(0x80000000000) + UINT64_C(0x5ba8000000000000))
        - 0x3p442; /* [-2^434.00, 2^434.00] */
    r[10] = double_from_bits(limb10 - UINT64_C(0x40000000000) + UINT64_C(0x5e68000000000000))
        - 0x3p486; /* [-2^477.00, 2^477.00] */
    r[11] = double_from_bits(limb11_2 - UINT64_C(0x40000000000) + UINT64_C(0x6118000000000000))
        - 0x3p529; /* [-2^520.00, 2^520.00] */
}

/* r = x^2.
 * Bounds checked at magnitudes (2). */
static ALWAYS_INLINE void limbs_sqr(double r[12], const double x[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const uint64_t x0_integer = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000);
    const uint64_t x1_integer = double_bits(x1 + 0x3p95) - UINT64_C(0x45f8000000000000);
    const uint64_t x2_integer = double_bits(x2 + 0x3p138) - UINT64_C(0x48a8000000000000);
    const uint64_t x3_integer = double_bits(x3 + 0x3p182) - UINT64_C(0x4b68000000000000);
    const uint64_t x4_integer = double_bits(x4 + 0x3p225) - UINT64_C(0x4e18000000000000);
    const uint64_t x5_integer = double_bits(x5 + 0x3p269) - UINT64_C(0x50d8000000000000);
    const uint64_t x6_integer = double_bits(x6 + 0x3p312) - UINT64_C(0x5388000000000000);
    const uint64_t x7_integer = double_bits(x7 + 0x3p355) - UINT64_C(0x5638000000000000);
    const uint64_t x8_integer = double_bits(x8 + 0x3p399) - UINT64_C(0x58f8000000000000);
    const uint64_t x9_integer = double_bits(x9 + 0x3p442) - UINT64_C(0x5ba8000000000000);
    const uint64_t x10_integer = double_bits(x10 + 0x3p486) - UINT64_C(0x5e68000000000000);
    const uint64_t x11_integer = double_bits(x11 + 0x3p529) - UINT64_C(0x6118000000000000);
    const double x1_float = x1 * 0x1p-44;
    const double x2_float = x2 * 0x1p-87;
    const double x3_float = x3 * 0x1p-131;
    const double x4_float = x4 * 0x1p-174;
    const double x5_float = x5 * 0x1p-218;
    const double x6_float = x6 * 0x1p-261;
    const double x7_float = x7 * 0x1p-304;
    const double x8_float = x8 * 0x1p-348;
    const double x9_float = x9 * 0x1p-391;
    const double x10_float = x10 * 0x1p-435;
    const double x11_float = x11 * 0x1p-478;
    const double x1_float_scaled = x1_float * 0x1p2;
    const double x2_float_scaled = x2_float * 0x1p2;
    const double x3_float_scaled = x3_float * 0x1p2;
    const double x4_float_scaled = x4_float * 0x1p2;
    const double x5_float_scaled = x5_float * 0x1p2;
    const double x6_float_scaled = x6_float * 0x1p1;
    const double x0_scaled = x0 * 0x1p1;
    const double x2_float_scaled_2 = x2_float * 0x1p1;
    const double x4_float_scaled_2 = x4_float * 0x1p1;
    const double x1_float_scaled_2 = x1_float * 0x1p1;
    const double x6_float_scaled_2 = x6_float * 0x1p2;
    const double x7_float_scaled = x7_float * 0x1p1;
    const double x8_float_scaled = x8_float * 0x1p1;
    const double x3_float_scaled_2 = x3_float * 0x1p1;
    const double x8_float_scaled_2 = x8_float * 0x1p2;
    const double x9_float_scaled = x9_float * 0x1p2;
    const double x9_float_scaled_2 = x9_float * 0x1p1;
    const double x10_float_scaled = x10_float * 0x1p1;
    const double x10_float_scaled_2 = x10_float * 0x1p2;
    const double x5_float_scaled_2 = x5_float * 0x1p1;
    const double rough0 = x0 * x0 + x1_float_scaled * x11_float + x2_float_scaled * x10_float
        + x3_float_scaled * x9_float + x4_float_scaled * x8_float + x5_float_scaled * x7_float
        + x6_float_scaled * x6_float;
    const uint64_t high0 = double_bits(rough0 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough1 = x0_scaled * x1_float + x2_float_scaled_2 * x11_float + x3_float_scaled * x10_float
        + x4_float_scaled_2 * x9_float + x5_float_scaled * x8_float + x6_float_scaled * x7_float;
    const uint64_t high1 = double_bits(rough1 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough2 = x0_scaled * x2_float + x1_float_scaled_2 * x1_float + x3_float_scaled * x11_float
        + x4_float_scaled * x10_float + x5_float_scaled * x9_float + x6_float_scaled_2 * x8_float
        + x7_float * x7_float;
    const uint64_t high2 = double_bits(rough2 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough3 = x0_scaled * x3_float + x1_float_scaled_2 * x2_float + x4_float_scaled_2 * x11_float
        + x5_float_scaled * x10_float + x6_float_scaled * x9_float + x7_float_scaled * x8_float;
    const uint64_t high3 = double_bits(rough3 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough4 = x0_scaled * x4_float + x1_float_scaled * x3_float + x2_float * x2_float
        + x5_float_scaled * x11_float + x6_float_scaled_2 * x10_float + x7_float_scaled * x9_float
        + x8_float_scaled * x8_float;
    const uint64_t high4 = double_bits(rough4 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough5 = x0_scaled * x5_float + x1_float_scaled_2 * x4_float + x2_float_scaled_2 * x3_float
        + x6_float_scaled * x11_float + x7_float_scaled * x10_float + x8_float_scaled * x9_float;
    const uint64_t high5 = double_bits(rough5 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough6 = x0_scaled * x6_float + x1_float_scaled * x5_float + x2_float_scaled_2 * x4_float
        + x3_float_scaled_2 * x3_float + x7_float_scaled * x11_float + x8_float_scaled_2 * x10_float
        + x9_float * x9_float;
    const uint64_t high6 = double_bits(rough6 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough7 = x0_scaled * x7_float + x1_float_scaled * x6_float + x2_float_scaled * x5_float
        + x3_float_scaled * x4_float + x8_float_scaled_2 * x11_float + x9_float_scaled * x10_float;
    const uint64_t high7 = double_bits(rough7 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough8 = x0_scaled * x8_float + x1_float_scaled_2 * x7_float + x2_float_scaled_2 * x6_float
        + x3_float_scaled * x5_float + x4_float * x4_float + x9_float_scaled_2 * x11_float
        + x10_float_scaled * x10_float;
    const uint64_t high8 = double_bits(rough8 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough9 = x0_scaled * x9_float + x1_float_scaled * x8_float + x2_float_scaled_2 * x7_float
        + x3_float_scaled * x6_float + x4_float_scaled * x5_float + x10_float_scaled_2 * x11_float;
    const uint64_t high9 = double_bits(rough9 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough10 = x0_scaled * x10_float + x1_float_scaled_2 * x9_float + x2_float_scaled_2 * x8_float
        + x3_float_scaled_2 * x7_float + x4_float_scaled_2 * x6_float + x5_float_scaled_2 * x5_float
        + x11_float * x11_float;
    const uint64_t high10 = double_bits(rough10 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const double rough11 = x0_scaled * x11_float + x1_float_scaled * x10_float + x2_float_scaled_2 * x9_float
        + x3_float_scaled * x8_float + x4_float_scaled_2 * x7_float + x5_float_scaled * x6_float;
    const uint64_t high11 = double_bits(rough11 + 0x3p107) - UINT64_C(0x46b8000000000000);
    const uint64_t x1_integer_scaled = x1_integer * 4;
    const uint64_t x2_integer_scaled = x2_integer * 4;
    const uint64_t x3_integer_scaled = x3_integer * 4;
    const uint64_t x4_integer_scaled = x4_integer * 4;
    const uint64_t x5_integer_scaled = x5_integer * 4;
    const uint64_t x6_integer_scaled = x6_integer * 2;
    const uint64_t x0_integer_scaled = x0_integer * 2;
    const uint64_t x2_integer_scaled_2 = x2_integer * 2;
    const uint64_t x4_integer_scaled_2 = x4_integer * 2;
    const uint64_t x1_integer_scaled_2 = x1_integer * 2;
    const uint64_t x6_integer_scaled_2 = x6_integer * 4;
    const uint64_t x7_integer_scaled = x7_integer * 2;
    const uint64_t x8_integer_scaled = x8_integer * 2;
    const uint64_t x3_integer_scaled_2 = x3_integer * 2;
    const uint64_t x8_integer_scaled_2 = x8_integer * 4;
    const uint64_t x9_integer_scaled = x9_integer * 4;
    const uint64_t x9_integer_scaled_2 = x9_integer * 2;
    const uint64_t x10_integer_scaled = x10_integer * 2;
    const uint64_t x10_integer_scaled_2 = x10_integer * 4;
    const uint64_t x5_integer_scaled_2 = x5_integer * 2;
    const uint64_t col0 = x0_integer * x0_integer + x1_integer_scaled * x11_integer
        + x2_integer_scaled * x10_integer + x3_integer_scaled * x9_integer + x4_integer_scaled * x8_integer
        + x5_integer_scaled * x7_integer + x6_integer_scaled * x6_integer;
    const uint64_t col1 = x0_integer_scaled * x1_integer + x2_integer_scaled_2 * x11_integer
        + x3_integer_scaled * x10_integer + x4_integer_scaled_2 * x9_integer + x5_integer_scaled * x8_integer
        + x6_integer_scaled * x7_integer;
    const uint64_t col2 = x0_integer_scaled * x2_integer + x1_integer_scaled_2 * x1_integer
        + x3_integer_scaled * x11_integer + x4_integer_scaled * x10_integer + x5_integer_scaled * x9_integer
        + x6_integer_scaled_2 * x8_integer + x7_integer * x7_integer;
    const uint64_t col3 = x0_integer_scaled * x3_integer + x1_integer_scaled_2 * x2_integer
        + x4_integer_scaled_2 * x11_integer + x5_integer_scaled * x10_integer + x6_integer_scaled * x9_integer
        + x7_integer_scaled * x8_integer;
    const uint64_t col4 = x0_integer_scaled * x4_integer + x1_integer_scaled * x3_integer + x2_integer * x2_integer
        + x5_integer_scaled * x11_integer + x6_integer_scaled_2 * x10_integer + x7_integer_scaled * x9_integer
        + x8_integer_scaled * x8_integer;
    const uint64_t col5 = x0_integer_scaled * x5_integer + x1_integer_scaled_2 * x4_integer
        + x2_integer_scaled_2 * x3_integer + x6_integer_scaled * x11_integer + x7_integer_scaled * x10_integer
        + x8_integer_scaled * x9_integer;
    const uint64_t col6 = x0_integer_scaled * x6_integer + x1_integer_scaled * x5_integer
        + x2_integer_scaled_2 * x4_integer + x3_integer_scaled_2 * x3_integer + x7_integer_scaled * x11_integer
        + x8_integer_scaled_2 * x10_integer + x9_integer * x9_integer;
    const uint64_t col7 = x0_integer_scaled * x7_integer + x1_integer_scaled * x6_integer
        + x2_integer_scaled * x5_integer + x3_integer_scaled * x4_integer + x8_integer_scaled_2 * x11_integer
        + x9_integer_scaled * x10_integer;
    const uint64_t col8 = x0_integer_scaled * x8_integer + x1_integer_scaled_2 * x7_integer
        + x2_integer_scaled_2 * x6_integer + x3_integer_scaled * x5_integer + x4_integer * x4_integer
        + x9_integer_scaled_2 * x11_integer + x10_integer_scaled * x10_integer;
    const uint64_t col9 = x0_integer_scaled * x9_integer + x1_integer_scaled * x8_integer
        + x2_integer_scaled_2 * x7_integer + x3_integer_scaled * x6_integer + x4_integer_scaled * x5_integer
        + x10_integer_scaled_2 * x11_integer;
    const uint64_t col10 = x0_integer_scaled * x10_integer + x1_integer_scaled_2 * x9_integer
        + x2_integer_scaled_2 * x8_integer + x3_integer_scaled_2 * x7_integer + x4_integer_scaled_2 * x6_integer
        + x5_integer_scaled_2 * x5_integer + x11_integer * x11_integer;
    const uint64_t col11 = x0_integer_scaled * x11_integer + x1_integer_scaled * x10_integer
        + x2_integer_scaled_2 * x9_integer + x3_integer_scaled * x8_integer + x4_integer_scaled_2 * x7_integer
        + x5_integer_scaled * x6_integer;
    const uint64_t exact0 = col0 - high0 * UINT64_C(0x100000000000000) + high11 * 8192;
    const uint64_t exact1 = col1 - high1 * UINT64_C(0x100000000000000) + high0 * 4096;
    const uint64_t exact2 = col2 - high2 * UINT64_C(0x100000000000000) + high1 * 8192;
    const uint64_t exact3 = col3 - high3 * UINT64_C(0x100000000000000) + high2 * 4096;
    const uint64_t exact4 = col4 - high4 * UINT64_C(0x100000000000000) + high3 * 8192;
    const uint64_t exact5 = col5 - high5 * UINT64_C(0x100000000000000) + high4 * 4096;
    const uint64_t exact6 = col6 - high6 * UINT64_C(0x100000000000000) + high5 * 8192;
    const uint64_t exact7 = col7 - high7 * UINT64_C(0x100000000000000) + high6 * 8192;
    const uint64_t exact8 = col8 - high8 * UINT64_C(0x100000000000000) + high7 * 4096;
    const uint64_t exact9 = col9 - high9 * UINT64_C(0x100000000000000) + high8 * 8192;
    const uint64_t exact10 = col10 - high10 * UINT64_C(0x100000000000000) + high9 * 4096;
    const uint64_t exact11 = col11 - high11 * UINT64_C(0x100000000000000) + high10 * 8192;
    const uint64_t lifted0 = exact0 + UINT64_C(0x80000000000);
    const uint64_t lifted1 = exact1 + UINT64_C(0x40000000000);
    const uint64_t lifted2 = exact2 + UINT64_C(0x80000000000);
    const uint64_t lifted3 = exact3 + UINT64_C(0x40000000000);
    const uint64_t lifted4 = exact4 + UINT64_C(0x80000000000);
    const uint64_t lifted5 = exact5 + UINT64_C(0x40000000000);
    const uint64_t lifted6 = exact6 + UINT64_C(0x40000000000);
    const uint64_t lifted7 = exact7 + UINT64_C(0x80000000000);
    const uint64_t lifted8 = exact8 + UINT64_C(0x40000000000);
    const uint64_t lifted9 = exact9 + UINT64_C(0x80000000000);
    const uint64_t lifted10 = exact10 + UINT64_C(0x40000000000);
    const uint64_t lifted11 = exact11 + UINT64_C(0x40000000000);
    const uint64_t carry11 = sar64(lifted11, 43);
    const uint64_t limb11 = lifted11 & LOW_BITS(43);
    const uint64_t sum0 = lifted0 + carry11;
    const uint64_t carry0 = sar64(sum0, 44);
    const uint64_t limb0 = sum0 & LOW_BITS(44);
    const uint64_t sum1 = lifted1 + carry0;
    const uint64_t carry1 = sar64(sum1, 43);
    const uint64_t limb1 = sum1 & LOW_BITS(43);
    const uint64_t sum2 = lifted2 + carry1;
    const uint64_t carry2 = sar64(sum2, 44);
    const uint64_t limb2 = sum2 & LOW_BITS(44);
    const uint64_t sum3 = lifted3 + carry2;
    const uint64_t carry3 = sar64(sum3, 43);
    const uint64_t limb3 = sum3 & LOW_BITS(43);
    const uint64_t sum4 = lifted4 + carry3;
    const uint64_t carry4 = sar64(sum4, 44);
    const uint64_t limb4 = sum4 & LOW_BITS(44);
    const uint64_t sum5 = lifted5 + carry4;
    const uint64_t carry5 = sar64(sum5, 43);
    const uint64_t limb5 = sum5 & LOW_BITS(43);
    const uint64_t sum6 = lifted6 + carry5;
    const uint64_t carry6 = sar64(sum6, 43);
    const uint64_t limb6 = sum6 & LOW_BITS(43);
    const uint64_t sum7 = lifted7 + carry6;
    const uint64_t carry7 = sar64(sum7, 44);
    const uint64_t limb7 = sum7 & LOW_BITS(44);
    const uint64_t sum8 = lifted8 + carry7;
    const uint64_t carry8 = sar64(sum8, 43);
    const uint64_t limb8 = sum8 & LOW_BITS(43);
    const uint64_t sum9 = lifted9 + carry8;
    const uint64_t carry9 = sar64(sum9, 44);
    const uint64_t limb9 = sum9 & LOW_BITS(44);
    const uint64_t sum10 = lifted10 + carry9;
    const uint64_t carry10 = sar64(sum10, 43);
    const uint64_t limb10 = sum10 & LOW_BITS(43);
    const uint64_t sum11 = limb11 + carry10;
    const uint64_t carry11_2 = sar64(sum11, 43);
    const uint64_t limb11_2 = sum11 & LOW_BITS(43);
    const uint64_t sum0_2 = limb0 + carry11_2;
    r[0] = double_from_bits(sum0_2 - UINT64_C(0x80000000000) + UINT64_C(0x4338000000000000))
        - 0x3p51; /* [-2^43.00, 2^43.00] */
    r[1] = double_from_bits(limb1 - UINT64_C(0x40000000000) + UINT64_C(0x45f8000000000000))
        - 0x3p95; /* [-2^86.00, 2^86.00] */
    r[2] = double_from_bits(limb2 - UINT64_C(0x80000000000) + UINT64_C(0x48a8000000000000))
        - 0x3p138; /* [-2^130.00, 2^130.00] */
    r[3] = double_from_bits(limb3 - UINT64_C(0x40000000000) + UINT64_C(0x4b68000000000000))
        - 0x3p182; /* [-2^173.00, 2^173.00] */
    r[4] = double_from_bits(limb4 - UINT64_C(0x80000000000) + UINT64_C(0x4e18000000000000))
        - 0x3p225; /* [-2^217.00, 2^217.00] */
    r[5] = double_from_bits(limb5 - UINT64_C(0x40000000000) + UINT64_C(0x50d8000000000000))
        - 0x3p269; /* [-2^260.00, 2^260.00] */
    r[6] = double_from_bits(limb6 - UINT64_C(0x40000000000) + UINT64_C(0x5388000000000000))
        - 0x3p312; /* [-2^303.00, 2^303.00] */
    r[7] = double_from_bits(limb7 - UINT64_C(0x80000000000) + UINT64_C(0x5638000000000000))
        - 0x3p355; /* [-2^347.00, 2^347.00] */
    r[8] = double_from_bits(limb8 - UINT64_C(0x40000000000) + UINT64_C(0x58f8000000000000))
        - 0x3p399; /* [-2^390.00, 2^390.00] */
    r[9] = double_from_bits(limb9 - UINT64_C(0x80000000000) + UINT64_C(0x5ba8000000000000))
        - 0x3p442; /* [-2^434.00, 2^434.00] */
    r[10] = double_from_bits(limb10 - UINT64_C(0x40000000000) + UINT64_C(0x5e68000000000000))
        - 0x3p486; /* [-2^477.00, 2^477.00] */
    r[11] = double_from_bits(limb11_2 - UINT64_C(0x40000000000) + UINT64_C(0x6118000000000000))
        - 0x3p529; /* [-2^520.00, 2^520.00] */
}

/* r = x, with magnitude 1.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_carry(double r[12], const double x[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const double carry = x0 + 0x3p95 - 0x3p95;
    const double carry_2 = x1 + 0x3p138 - 0x3p138;
    const double carry_3 = x2 + 0x3p182 - 0x3p182;
    const double carry_4 = x3 + 0x3p225 - 0x3p225;
    const double carry_5 = x4 + 0x3p269 - 0x3p269;
    const double carry_6 = x5 + 0x3p312 - 0x3p312;
    const double carry_7 = x6 + 0x3p355 - 0x3p355;
    const double carry_8 = x7 + 0x3p399 - 0x3p399;
    const double carry_9 = x8 + 0x3p442 - 0x3p442;
    const double carry_10 = x9 + 0x3p486 - 0x3p486;
    const double carry_11 = x10 + 0x3p529 - 0x3p529;
    const double carry_12 = x11 + 0x3p572 - 0x3p572;
    const double sum0 = x0 - carry + carry_12 * 0x1p-521;
    const double sum1 = x1 - carry_2 + carry;
    const double sum2 = x2 - carry_3 + carry_2;
    const double sum3 = x3 - carry_4 + carry_3;
    const double sum4 = x4 - carry_5 + carry_4;
    const double sum5 = x5 - carry_6 + carry_5;
    const double sum6 = x6 - carry_7 + carry_6;
    const double sum7 = x7 - carry_8 + carry_7;
    const double sum8 = x8 - carry_9 + carry_8;
    const double sum9 = x9 - carry_10 + carry_9;
    const double sum10 = x10 - carry_11 + carry_10;
    const double sum11 = x11 - carry_12 + carry_11;
    r[0] = sum0; /* [-2^43.00, 2^43.00] */
    r[1] = sum1; /* [-2^86.00, 2^86.00] */
    r[2] = sum2; /* [-2^130.00, 2^130.00] */
    r[3] = sum3; /* [-2^173.00, 2^173.00] */
    r[4] = sum4; /* [-2^217.00, 2^217.00] */
    r[5] = sum5; /* [-2^260.00, 2^260.00] */
    r[6] = sum6; /* [-2^303.00, 2^303.00] */
    r[7] = sum7; /* [-2^347.00, 2^347.00] */
    r[8] = sum8; /* [-2^390.00, 2^390.00] */
    r[9] = sum9; /* [-2^434.00, 2^434.00] */
    r[10] = sum10; /* [-2^477.00, 2^477.00] */
    r[11] = sum11; /* [-2^520.00, 2^520.00] */
}

/* r = the number below 2^521 in the words w.
 * Bounds checked at magnitudes (1). */
static ALWAYS_INLINE void limbs_from_words(double r[12], const uint32_t w[17]) {
    const uint64_t w0 = w[0];
    const uint64_t w1 = w[1];
    const uint64_t w2 = w[2];
    const uint64_t w3 = w[3];
    const uint64_t w4 = w[4];
    const uint64_t w5 = w[5];
    const uint64_t w6 = w[6];
    const uint64_t w7 = w[7];
    const uint64_t w8 = w[8];
    const uint64_t w9 = w[9];
    const uint64_t w10 = w[10];
    const uint64_t w11 = w[11];
    const uint64_t w12 = w[12];
    const uint64_t w13 = w[13];
    const uint64_t w14 = w[14];
    const uint64_t w15 = w[15];
    const uint64_t w16 = w[16];
    const uint64_t digit0 = w0 + (w1 & LOW_BITS(12)) * UINT64_C(0x100000000);
    const uint64_t digit1 = sar64(w1, 12) + (w2 & LOW_BITS(23)) * UINT64_C(0x100000);
    const uint64_t digit2 = sar64(w2, 23) + w3 * 512 + (w4 & LOW_BITS(3)) * UINT64_C(0x20000000000);
    const uint64_t digit3 = sar64(w4, 3) + (w5 & LOW_BITS(14)) * UINT64_C(0x20000000);
    const uint64_t digit4 = sar64(w5, 14) + (w6 & LOW_BITS(26)) * 262144;
    const uint64_t digit5 = sar64(w6, 26) + w7 * 64 + (w8 & LOW_BITS(5)) * UINT64_C(0x4000000000);
    const uint64_t digit6 = sar64(w8, 5) + (w9 & LOW_BITS(16)) * UINT64_C(0x8000000);
    const uint64_t digit7 = sar64(w9, 16) + (w10 & LOW_BITS(28)) * 65536;
    const uint64_t digit8 = sar64(w10, 28) + w11 * 16 + (w12 & LOW_BITS(7)) * UINT64_C(0x1000000000);
    const uint64_t digit9 = sar64(w12, 7) + (w13 & LOW_BITS(19)) * UINT64_C(0x2000000);
    const uint64_t digit10 = sar64(w13, 19) + (w14 & LOW_BITS(30)) * 8192;
    const uint64_t digit11 = sar64(w14, 30) + w15 * 4 + w16 * UINT64_C(0x400000000);
    const double tmp = double_from_bits(digit0 + UINT64_C(0x4338000000000000)) - 0x3p51;
    const double tmp_2 = double_from_bits(digit1 + UINT64_C(0x45f8000000000000)) - 0x3p95;
    const double tmp_3 = double_from_bits(digit2 + UINT64_C(0x48a8000000000000)) - 0x3p138;
    const double tmp_4 = double_from_bits(digit3 + UINT64_C(0x4b68000000000000)) - 0x3p182;
    const double tmp_5 = double_from_bits(digit4 + UINT64_C(0x4e18000000000000)) - 0x3p225;
    const double tmp_6 = double_from_bits(digit5 + UINT64_C(0x50d8000000000000)) - 0x3p269;
    const double tmp_7 = double_from_bits(digit6 + UINT64_C(0x5388000000000000)) - 0x3p312;
    const double tmp_8 = double_from_bits(digit7 + UINT64_C(0x5638000000000000)) - 0x3p355;
    const double tmp_9 = double_from_bits(digit8 + UINT64_C(0x58f8000000000000)) - 0x3p399;
    const double tmp_10 = double_from_bits(digit9 + UINT64_C(0x5ba8000000000000)) - 0x3p442;
    const double tmp_11 = double_from_bits(digit10 + UINT64_C(0x5e68000000000000)) - 0x3p486;
    const double tmp_12 = double_from_bits(digit11 + UINT64_C(0x6118000000000000)) - 0x3p529;
    const double carry = tmp + 0x3p95 - 0x3p95;
    const double carry_2 = tmp_2 + 0x3p138 - 0x3p138;
    const double carry_3 = tmp_3 + 0x3p182 - 0x3p182;
    const double carry_4 = tmp_4 + 0x3p225 - 0x3p225;
    const double carry_5 = tmp_5 + 0x3p269 - 0x3p269;
    const double carry_6 = tmp_6 + 0x3p312 - 0x3p312;
    const double carry_7 = tmp_7 + 0x3p355 - 0x3p355;
    const double carry_8 = tmp_8 + 0x3p399 - 0x3p399;
    const double carry_9 = tmp_9 + 0x3p442 - 0x3p442;
    const double carry_10 = tmp_10 + 0x3p486 - 0x3p486;
    const double carry_11 = tmp_11 + 0x3p529 - 0x3p529;
    const double carry_12 = tmp_12 + 0x3p572 - 0x3p572;
    const double sum0 = tmp - carry + carry_12 * 0x1p-521;
    const double sum1 = tmp_2 - carry_2 + carry;
    const double sum2 = tmp_3 - carry_3 + carry_2;
    const double sum3 = tmp_4 - carry_4 + carry_3;
    const double sum4 = tmp_5 - carry_5 + carry_4;
    const double sum5 = tmp_6 - carry_6 + carry_5;
    const double sum6 = tmp_7 - carry_7 + carry_6;
    const double sum7 = tmp_8 - carry_8 + carry_7;
    const double sum8 = tmp_9 - carry_9 + carry_8;
    const double sum9 = tmp_10 - carry_10 + carry_9;
    const double sum10 = tmp_11 - carry_11 + carry_10;
    const double sum11 = tmp_12 - carry_12 + carry_11;
    r[0] = sum0; /* [-2^43.00, 2^43.00] */
    r[1] = sum1; /* [-2^86.00, 2^86.00] */
    r[2] = sum2; /* [-2^130.00, 2^130.00] */
    r[3] = sum3; /* [-2^173.00, 2^173.00] */
    r[4] = sum4; /* [-2^217.00, 2^217.00] */
    r[5] = sum5; /* [-2^260.00, 2^260.00] */
    r[6] = sum6; /* [-2^303.00, 2^303.00] */
    r[7] = sum7; /* [-2^347.00, 2^347.00] */
    r[8] = sum8; /* [-2^390.00, 2^390.00] */
    r[9] = sum9; /* [-2^434.00, 2^434.00] */
    r[10] = sum10; /* [-2^477.00, 2^477.00] */
    r[11] = sum11; /* [-2^520.00, 2^520.00] */
}

/* r = the words of a number in [0, 2p) that is congruent to x.
 * Bounds checked at magnitudes (16). */
static ALWAYS_INLINE void limbs_to_words(uint32_t r[17], const double x[12]) {
    const double x0 = x[0];
    const double x1 = x[1];
    const double x2 = x[2];
    const double x3 = x[3];
    const double x4 = x[4];
    const double x5 = x[5];
    const double x6 = x[6];
    const double x7 = x[7];
    const double x8 = x[8];
    const double x9 = x[9];
    const double x10 = x[10];
    const double x11 = x[11];
    const uint64_t lowered = double_bits(x11 + 0x3p529) - UINT64_C(0x6118000000000000) - UINT64_C(0x40000000000);
    const uint64_t sum0 = double_bits(x0 + 0x3p51) - UINT64_C(0x4338000000000000) + sar64(lowered, 43);
    const uint64_t sum1 = double_bits(x1 + 0x3p95) - UINT64_C(0x45f8000000000000) + sar64(sum0, 44);
    const uint64_t digit0 = sum0 & LOW_BITS(44);
    const uint64_t sum2 = double_bits(x2 + 0x3p138) - UINT64_C(0x48a8000000000000) + sar64(sum1, 43);
    const uint64_t digit1 = sum1 & LOW_BITS(43);
    const uint64_t sum3 = double_bits(x3 + 0x3p182) - UINT64_C(0x4b68000000000000) + sar64(sum2, 44);
    const uint64_t digit2 = sum2 & LOW_BITS(44);
    const uint64_t sum4 = double_bits(x4 + 0x3p225) - UINT64_C(0x4e18000000000000) + sar64(sum3, 43);
    const uint64_t digit3 = sum3 & LOW_BITS(43);
    const uint64_t sum5 = double_bits(x5 + 0x3p269) - UINT64_C(0x50d8000000000000) + sar64(sum4, 44);
    const uint64_t digit4 = sum4 & LOW_BITS(44);
    const uint64_t sum6 = double_bits(x6 + 0x3p312) - UINT64_C(0x5388000000000000) + sar64(sum5, 43);
    const uint64_t digit5 = sum5 & LOW_BITS(43);
    const uint64_t sum7 = double_bits(x7 + 0x3p355) - UINT64_C(0x5638000000000000) + sar64(sum6, 43);
    const uint64_t digit6 = sum6 & LOW_BITS(43);
    const uint64_t sum8 = double_bits(x8 + 0x3p399) - UINT64_C(0x58f8000000000000) + sar64(sum7, 44);
    const uint64_t digit7 = sum7 & LOW_BITS(44);
    const uint64_t sum9 = double_bits(x9 + 0x3p442) - UINT64_C(0x5ba8000000000000) + sar64(sum8, 43);
    const uint64_t digit8 = sum8 & LOW_BITS(43);
    const uint64_t sum10 = double_bits(x10 + 0x3p486) - UINT64_C(0x5e68000000000000) + sar64(sum9, 44);
    const uint64_t digit9 = sum9 & LOW_BITS(44);
    const uint64_t sum11 = (lowered & LOW_BITS(43)) + UINT64_C(0x40000000000) + sar64(sum10, 43);
    const uint64_t digit10 = sum10 & LOW_BITS(43);
    const uint64_t tmp = sar64(digit2, 9);
    const uint64_t tmp_2 = sar64(digit5, 6);
    const uint64_t tmp_3 = sar64(digit8, 4);
    const uint64_t tmp_4 = sar64(sum11, 2);
    r[0] = (uint32_t)(digit0 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[1] = (uint32_t)(sar64(digit0, 32) + (digit1 & LOW_BITS(20)) * 4096); /* [0, 2^32.00] */
    r[2] = (uint32_t)(sar64(digit1, 20) + (digit2 & LOW_BITS(9)) * UINT64_C(0x800000)); /* [0, 2^32.00] */
    r[3] = (uint32_t)(tmp & LOW_BITS(32)); /* [0, 2^32.00] */
    r[4] = (uint32_t)(sar64(tmp, 32) + (digit3 & LOW_BITS(29)) * 8); /* [0, 2^32.00] */
    r[5] = (uint32_t)(sar64(digit3, 29) + (digit4 & LOW_BITS(18)) * 16384); /* [0, 2^32.00] */
    r[6] = (uint32_t)(sar64(digit4, 18) + (digit5 & LOW_BITS(6)) * UINT64_C(0x4000000)); /* [0, 2^32.00] */
    r[7] = (uint32_t)(tmp_2 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[8] = (uint32_t)(sar64(tmp_2, 32) + (digit6 & LOW_BITS(27)) * 32); /* [0, 2^32.00] */
    r[9] = (uint32_t)(sar64(digit6, 27) + (digit7 & LOW_BITS(16)) * 65536); /* [0, 2^32.00] */
    r[10] = (uint32_t)(sar64(digit7, 16) + (digit8 & LOW_BITS(4)) * UINT64_C(0x10000000)); /* [0, 2^32.00] */
    r[11] = (uint32_t)(tmp_3 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[12] = (uint32_t)(sar64(tmp_3, 32) + (digit9 & LOW_BITS(25)) * 128); /* [0, 2^32.00] */
    r[13] = (uint32_t)(sar64(digit9, 25) + (digit10 & LOW_BITS(13)) * 524288); /* [0, 2^32.00] */
    r[14] = (uint32_t)(sar64(digit10, 13) + (sum11 & LOW_BITS(2)) * UINT64_C(0x40000000)); /* [0, 2^32.00] */
    r[15] = (uint32_t)(tmp_4 & LOW_BITS(32)); /* [0, 2^32.00] */
    r[16] = (uint32_t)sar64(tmp_4, 32); /* [2^7.99, 2^9.58] */
}
