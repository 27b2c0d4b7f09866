/** Each fault to plant: a text to replace in a file, the module to rebuild, and the tests that must then fail. */
import { curveModules } from '../../native/manifest/index.ts';

const vectors = (backend) => ['tests/exchange/backends.test.ts', '-t', backend];
const signing = (backend) => ['tests/signatures/backends.test.ts', '-t', backend];
const traces = (module) => ['tests/modules/constant-time.test.ts', '-t', module];
const toolchain = (file, filter) => ['--config', 'tests/toolchain/vitest.config.ts', file, '-t', filter];

const inEd25519 = (name, file, from, to, tests = signing('Ed25519 on hybrid')) => ({
  name,
  file: `native/${file}`,
  from,
  to,
  tests,
  module: 'ed25519-hybrid',
});

const inEcdsa = (name, file, from, to, tests = signing('ECDSA P-256 on hybrid')) => ({
  ...inEd25519(name, file, from, to, tests),
  module: 'p256-hybrid',
});

const inSecp256k1 = (name, file, from, to, tests = signing('secp256k1 on hybrid')) => ({
  ...inEd25519(name, file, from, to, tests),
  module: 'secp256k1-hybrid',
});

const inGroup = (name, module, file, from, to = '') => ({
  name,
  file: `native/${file}`,
  from,
  to,
  module,
  tests: ['tests/group/backends.test.ts', '-t', `${module.startsWith('p256') ? 'P-256' : 'ristretto255'}.* on .hybrid`],
});

export const MUTATIONS = [
  {
    name: 'a carry in a formula',
    file: 'native/group/jacobian_mixed.h',
    from: 'fe_carry(&sum->x); /* X3 */',
    tests: toolchain('checked', 'p521-hybrid'),
  },
  {
    name: 'the last carry of a kernel',
    file: 'native/generated/kernels/p25519_9x29.gen.h',
    from: /(r\[8\] = )limb8_2/,
    to: '$1limb8_2 + (carry8_2 << 23)',
    tests: toolchain('kernels', 'p25519_9x29'),
  },
  {
    name: 'the small-order check of X25519',
    file: 'native/protocol/xdh.h',
    from: 'bytes_are_zero(jobs[i].point, FE_BYTES)',
    to: '0',
    module: 'x25519-hybrid',
    tests: vectors('X25519 on hybrid'),
  },
  {
    name: "the guard against a zero in a batch's inversion",
    file: 'native/field/invert.h',
    from: 'was_zero[i] = fe_is_zero(&elements[i]);',
    to: 'was_zero[i] = 0;',
    module: 'x25519-hybrid',
    tests: vectors('X25519 on hybrid'),
  },
  {
    name: 'the curve check of P-521',
    file: 'native/group/sec1.h',
    from: '&expected)) ? STATUS_OK : STATUS_OFF_CURVE',
    to: '&expected)) ? STATUS_OK : STATUS_OK',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the range check of P-521 coordinates',
    file: 'native/group/sec1.h',
    from: 'return fe_from_bytes(r, little_endian);',
    to: 'return fe_from_bytes(r, little_endian) | 1;',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the addition of equal points',
    file: 'native/group/windows.h',
    from: 'pass == 0 && has_top_digit',
    to: 'pass < 0 && has_top_digit',
    module: 'p521-hybrid',
    tests: vectors('P-521 on hybrid'),
  },
  {
    name: 'the addition of equal points, in a batch',
    file: 'native/group/windows_both.h',
    from: 'value, j == 0,',
    to: 'value, false,',
    module: 'p521-fma',
    tests: vectors('P-521 on fma'),
  },
  {
    name: 'a term of the doubling on two lanes',
    file: 'native/group/jacobian_double_pair.h',
    from: '&left, 2, 1)',
    to: '&left, 1, 1)',
    tests: toolchain('toy-curve', 'jacobian_double_pair'),
  },
  {
    name: 'a term of the doubling of two points',
    file: 'native/group/jacobian_double_both.h',
    from: 'fe2_add(&w, &w, &w);',
    tests: toolchain('toy-curve', 'jacobian_double_both'),
  },
  {
    name: 'the sign of a digit, in a large table',
    file: 'native/group/large_table_twisted_pair.h',
    from: 'fe2_negate_if(&twice_dt, even_is_negative, odd_is_negative);',
    module: 'x25519-fma',
    tests: vectors('X25519 on fma'),
  },
  {
    name: 'the constant time of a large table',
    file: 'native/group/twisted_rows.h',
    from: /scan_table\(.*;/,
    to: 'if (digit) *r = large_table[j][(digit ^ negative) - negative - 1];',
    module: 'x25519-hybrid',
    tests: traces('x25519-hybrid'),
  },
  {
    name: 'the small-order check of E-521',
    file: 'native/protocol/ecdh_edwards.h',
    from: ' || fe_is_zero(&peer->y)',
    module: 'e521-hybrid',
    tests: vectors('E-521 on hybrid'),
  },
  {
    name: "the fusing probe in the ladder's loop",
    file: 'native/group/ladder_pair.h',
    from: 'fusing_probe();',
    module: 'x25519-fma',
    tests: ['tests/modules/fusing.test.ts', '-t', 'x25519-fma'],
  },
  {
    name: 'the fusing verdict after a call',
    file: 'ts/internal/runner.ts',
    from: 'if (instance.exports.trusted()) {',
    to: 'if (instance) {',
    tests: ['tests/modules/fusing.test.ts', '-t', 'x25519-fma'],
  },
  {
    name: 'the wipe of the stack',
    file: 'ts/internal/runner.ts',
    from: 'stack.fill(0);',
    tests: traces('x25519-hybrid'),
  },
  {
    name: 'the wipe of the buffer',
    file: 'ts/internal/runner.ts',
    from: 'buffer.fill(0);',
    tests: traces('x25519-hybrid'),
  },
  {
    name: 'the opacity of masks',
    file: 'native/base/mask.h',
    from: 'static const volatile uint64_t zero',
    to: 'static const uint64_t zero',
    module: 'x25519-hybrid',
    tests: traces('x25519-hybrid'),
  },
  inEd25519(
    'the range check of S',
    'protocol/eddsa.h',
    '&task->signature[GROUP_BYTES]) != 0',
    '&task->signature[GROUP_BYTES]) != 1',
  ),
  inEd25519('the small-order check of A', 'protocol/eddsa.h', '&& group_is_small_order_vartime(&same)', '&& !a'),
  inEd25519(
    'the check for canonical points',
    'protocol/eddsa.h',
    'OFF_CURVE && (task->options & OPTION_ZIP215)',
    'OFF_CURVE && (verdict == STATUS_NOT_CANONICAL || (task->options & OPTION_ZIP215))',
  ),
  inEd25519("a prepared key's need of ZIP 215", 'protocol/eddsa.h', 'key->needs_zip215 && ', 'false && '),
  inEd25519('the points of order 8 from the cofactor', 'group/twisted_law.h', 'fe_mul(&xy, &xy, &xx);', ''),
  inEd25519("the variety of a batch's weights", 'protocol/schnorr_batch.h', '&digest[offset]', 'seed'),
  inEd25519(
    "the high byte of a weight's index",
    'protocol/schnorr_batch.h',
    'sizeof i, &i)',
    'sizeof i, &(uint32_t){i % 256})',
  ),
  inEd25519(
    'the second bad half of a group',
    'protocol/schnorr_batch.h',
    '} else if (both_are_bad && ',
    '} else if (!middle && ',
  ),
  inEd25519(
    'the second look at a long message',
    'protocol/two_readings.h',
    '~bytes_equal(repeated,',
    '0 & bytes_equal(repeated,',
    ['tests/signatures/api.test.ts', '-t', 'Ed25519.*changes is refused'],
  ),
  inEd25519(
    "the constant time of a scalar's reduction",
    'scalar/scalar.h',
    'words_reduce_once(r->word, scratch, SCALAR_ORDER, SCALAR_WORDS);',
    'if (!words_sub(scratch, r->word, SCALAR_ORDER, SCALAR_WORDS)) __builtin_memcpy(r, scratch, sizeof scratch);',
    traces('ed25519-hybrid'),
  ),
  inEcdsa('the doubling of equal points', 'group/jacobian_law.h', 'if (fe_is_zero(&y_difference))', 'if (!a)'),
  inEcdsa('the identity of opposite points', 'group/jacobian_law.h', '        group_set_identity(r);', ''),
  inEcdsa(
    'a factor of the complete addition',
    'group/jacobian_law.h',
    'fe_mul(&sum->z, &sum->z, &a->z);',
    '',
    toolchain('toy-curve', 'group law'),
  ),
  inEcdsa('the second x that gives r', 'protocol/ecdsa_equation.h', /while (\(words_sub)/, 'if $1'),
  inEcdsa("the digest's part in the nonce", 'protocol/ecdsa_nonces.h', 'seed->digest);', 'seed->secret);'),
  inEcdsa(
    'the new key after a refused nonce',
    'protocol/ecdsa_nonces.h',
    'nonces_rekey(g, 0, NULL);',
    '(void)g;',
    toolchain('toy-curve', 'ECDSA'),
  ),
  inEcdsa(
    'the constant time of lowS',
    'protocol/ecdsa.h',
    'scalar_negate_if(&signature.s, is_high);',
    'if (is_high) scalar_negate_if(&signature.s, MASK_TRUE);',
    traces('p256-hybrid'),
  ),
  inEcdsa("lowS's part in the recovery id", 'protocol/ecdsa.h', '(is_high & 1)', '(is_high & 0)'),
  inEcdsa('the identity, in recovery', 'protocol/ecdsa_equation.h', 'return !group_is_identity(&key);', 'return true;'),
  inEcdsa(
    'the check of the recovery id',
    'protocol/ecdsa_equation.h',
    'given.recovery_id == ',
    'given.recovery_id >= ',
  ),
  inSecp256k1('the parity of R in BIP 340', 'protocol/bip340.h', ' && !fe_is_odd(&plain.y)', ''),
  inSecp256k1('the identity in BIP 340', 'protocol/bip340.h', '!group_is_identity(&sum) && ', ''),
  inSecp256k1(
    'the rounding of the split',
    'group/split.h',
    '- 1] >> 31;',
    '- 1] >> 28;',
    vectors('secp256k1 on hybrid'),
  ),
  inSecp256k1(
    'the constant time of the parity of a key',
    'protocol/bip340.h',
    'scalar_negate_if(&d, mask_if_odd(task->public_key[FE_BYTES]));',
    'if (task->public_key[FE_BYTES]) scalar_negate_if(&d, MASK_TRUE);',
    traces('secp256k1-hybrid'),
  ),
  inGroup("the identity's multiples", 'p256-group-hybrid', 'group/group.h', '|= is_identity', '|= 0 & is_identity'),
  inGroup('the exceptional inputs of SSWU', 'p256-group-hybrid', 'group/sswu.h', 'fe_is_zero(denominator)', '0'),
  inGroup(
    "the sign of ristretto255's s",
    'ed25519-group-hybrid',
    'protocol/ristretto255.h',
    ' & ~mask_if_odd(bytes[0])',
  ),
  inGroup('the second test of equality', 'ed25519-group-hybrid', 'protocol/ristretto255.h', ' | fe_equal(&yy, &xx)'),
  {
    name: "the copy of a stream's signature",
    file: 'ts/internal/signatures/verifying.ts',
    from: 'new Uint8Array(given)',
    to: 'given',
    tests: ['tests/signatures/streams.test.ts'],
  },
  {
    name: 'the strictness of DER',
    file: 'ts/internal/signatures/der.ts',
    from: ' && strict.every((byte, i) => byte === der[i])',
    tests: ['tests/signatures/ecdsa.test.ts'],
  },
  // Each default module that this engine can run, by way of the manifest.
  ...curveModules
    .filter(({ role, features }) => role === 'default' && !features.includes('wide-arithmetic'))
    .map(({ name, schemes: [scheme], backend }) => ({
      name: `the final reduction below p, in ${name}`,
      file: 'native/field/field_impl.h',
      from: '    fe_reduce_words(words);',
      to: '    (void)fe_reduce_words;',
      module: name,
      tests: { exchange: vectors, signature: signing }[scheme.kind](`${scheme.name} on ${backend}`),
    })),
  {
    name: "the renewal of a verifier's tables",
    file: 'ts/internal/signatures/verifying.ts',
    from: ' && prepared.backend === task.instance.backend',
    tests: ['tests/modules/fusing.test.ts', '-t', 'ed25519-fma'],
  },
];
