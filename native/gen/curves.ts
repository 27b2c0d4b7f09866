/** The constants of each curve, as its standard prints them. They become the headers in generated/curves. */

export interface Curve {
  name: string;
  title: string;
  p: bigint;
  /** Whether it has signatures, and so needs arithmetic modulo its order. */
  signs?: boolean;
  /** Small numbers, which become macros with the prefix CURVE_. SCALAR_BITS is the longest multiplier. */
  facts: Readonly<Record<string, number>>;
  /** Numbers of up to the field's size, which become arrays of words with the same prefix. */
  numbers: Readonly<Record<string, bigint>>;
}

const hex = (...lines: string[]): bigint => BigInt(`0x${lines.join('')}`);

const P25519 = 2n ** 255n - 19n;
const P448 = 2n ** 448n - 2n ** 224n - 1n;
const P521 = 2n ** 521n - 1n;

export const curves: readonly Curve[] = [
  {
    name: 'curve25519',
    title: 'Curve25519 (RFC 7748), and the equivalent -x^2 + y^2 = 1 - (121665 / 121666) x^2 y^2 of RFC 8032.',
    p: P25519,
    signs: true,
    facts: { MONTGOMERY_A: 486662, BASE_U: 9, EDWARDS_A: -1, COFACTOR: 8, SCALAR_BITS: 255 },
    numbers: {
      D: 37095705934669439343138083508754565189542113879843219016388785533085940283555n,
      SQRT_MINUS_ONE: 19681161376707505956807079304988542015446066515923890162744021073123829784752n,
      ORDER: 2n ** 252n + 27742317777372353535851937790883648493n,
      // The point with u = 9.
      BASE_X: 15112221349535400772501151409588531511454012693041857206046113283949847762202n,
      BASE_Y: 46316835694926478169428394003475163141307993866256225615783033603165251855960n,
    },
  },
  {
    name: 'curve448',
    title: 'Curve448, and the 4-isogenous x^2 + y^2 = 1 - 39081 x^2 y^2 (both RFC 7748).',
    p: P448,
    facts: {
      MONTGOMERY_A: 156326,
      BASE_U: 5,
      EDWARDS_A: 1,
      IS_ISOGENOUS: 1,
      COFACTOR: 4,
      ORDER_IS_CLAMPED: 1,
      SCALAR_BITS: 448,
    },
    numbers: {
      D: P448 - 39081n,
      ORDER: 2n ** 446n - 0x8335dc163bb124b65129c96fde933d8d723a70aadc873d6d54a7bb0dn,
      // The point that maps to u = 5.
      BASE_X: hex(
        '4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324',
        'a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05e',
      ),
      BASE_Y: hex(
        '693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e',
        '05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14',
      ),
    },
  },
  {
    name: 'p256',
    title: 'P-256 (NIST SP 800-186): y^2 = x^3 - 3x + b.',
    p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    signs: true,
    facts: { IS_WEIERSTRASS: 1, SCALAR_BITS: 256 },
    numbers: {
      B: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
      ORDER: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
      BASE_X: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
      BASE_Y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
    },
  },
  {
    name: 'p384',
    title: 'P-384 (NIST SP 800-186): y^2 = x^3 - 3x + b.',
    p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
    signs: true,
    facts: { IS_WEIERSTRASS: 1, SCALAR_BITS: 384 },
    numbers: {
      B: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
      ORDER: 0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
      BASE_X: 0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
      BASE_Y: 0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
    },
  },
  {
    name: 'p521',
    title: 'P-521 (NIST SP 800-186): y^2 = x^3 - 3x + b.',
    p: P521,
    signs: true,
    facts: { IS_WEIERSTRASS: 1, SCALAR_BITS: 521 },
    numbers: {
      B: hex(
        '0051953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109',
        'e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00',
      ),
      ORDER: hex(
        '01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff',
        'fa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409',
      ),
      BASE_X: hex(
        '00c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3d',
        'baa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66',
      ),
      BASE_Y: hex(
        '011839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e66',
        '2c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650',
      ),
    },
  },
  {
    name: 'e521',
    title: 'E-521: x^2 + y^2 = 1 - 376014 x^2 y^2.',
    p: P521,
    facts: { EDWARDS_A: 1, COFACTOR: 4, SCALAR_BITS: 521 },
    numbers: {
      D: P521 - 376014n,
      ORDER: 2n ** 519n - 337554763258501705789107630418782636071904961214051226618635150085779108655765n,
      BASE_X: hex(
        '00752cb45c48648b189df90cb2296b2878a3bfd9f42fc6c818ec8bf3c9c0c62039',
        '13f6ecc5ccc72434b1ae949d568fc99c6059d0fb13364838aa302a940a2f19ba6c',
      ),
      BASE_Y: 12n,
    },
  },
];
