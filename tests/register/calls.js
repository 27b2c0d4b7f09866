// The calls to make on each of noble's curves: a usual one for each method, and then each argument changed in turn.
import { runInNewContext } from 'node:vm';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const filled = (length, step) => Uint8Array.from({ length }, (_, i) => i * step);
const bigEndian = (value, length) => Uint8Array.from(Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex'));
const littleEndian = (value, length) => bigEndian(value, length).reverse();

/** Marks an argument with which curvelane must answer, if noble takes it. */
export class Usual {
  constructor(value) {
    this.value = value;
  }
}
const usual = (...values) => values.map((value) => new Usual(value));

/** Other ways to give these bytes, and things that are not quite them. */
function around(bytes) {
  const detached = bytes.slice();
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  return [
    ...usual(Buffer.from(bytes), hex(bytes)),
    ...[`0x${hex(bytes)}`, hex(bytes).slice(1), `${hex(bytes).slice(0, -1)}z`, '', [...bytes], bytes.buffer],
    ...[bytes.subarray(1), Uint8Array.of(0, ...bytes), bytes.with(-1, bytes.at(-1) ^ 1), new Uint8Array(0)],
    ...[bytes.map(() => 0), bytes.map(() => 0xff), Uint16Array.from(bytes), undefined, null, 5, 5n, detached],
    runInNewContext('Uint8Array').from(bytes),
    Object.defineProperty(bytes.slice(), 'length', { value: 3 }),
  ];
}

/** Each is the usual argument, followed by others. */
const bytesLike = (bytes, ...others) => [bytes, ...around(bytes), ...others];
const FLAGS = [undefined, ...usual(true, false), 0, null, 'false'];
const ODD_OPTIONS = [null, 0, 'der', [], { unknown: true }, Object.create(null)];

function xdhCalls(curve) {
  const { length } = curve.GuBytes;
  const p = length === 32 ? 2n ** 255n - 19n : 2n ** 448n - 2n ** 224n - 1n;
  const edges = [1n, p - 1n, p, p + 1n, p + 9n, 2n ** 255n + 9n].map((value) => littleEndian(value, length));
  const [secretKey, publicKey] = [filled(length, 3), filled(length, 2)];
  return [
    ['getPublicKey', bytesLike(secretKey, ...edges)],
    ['getSharedSecret', [secretKey, secretKey.map(() => 0xff), 5n], bytesLike(publicKey, ...edges)],
    ['scalarMultBase', [secretKey]],
    ['scalarMult', [secretKey], [publicKey]],
    ['keygen', [undefined, ...usual(secretKey), null, hex(secretKey)]],
  ];
}

function ed25519Calls(curve) {
  const [secretKey, message] = [filled(32, 3), filled(40, 5)];
  const [publicKey, signature] = [curve.getPublicKey(secretKey), curve.sign(message, secretKey)];
  const options = [undefined, ...usual({}), ...ODD_OPTIONS, { context: filled(1, 1) }, { context: undefined }];
  const modes = [...usual({ zip215: true }, { zip215: false }), { zip215: 1 }, { zip215: null }];
  // The identity, as it should be written and with y + p. With s = 0, either signs anything by ZIP 215.
  const identities = [1n, 2n ** 255n - 18n].map((y) => littleEndian(y, 32));
  const trivial = identities.map((r) => Uint8Array.of(...r, ...new Uint8Array(32)));
  return [
    ['getPublicKey', bytesLike(secretKey)],
    ['sign', bytesLike(message, ...usual(filled(5000, 1))), bytesLike(secretKey), options],
    ['verify', bytesLike(signature), bytesLike(message), bytesLike(publicKey), [...options, ...modes]],
    ...identities.map((key) => ['verify?', trivial, [message], [key], [undefined, {}, { zip215: false }]]),
    ['keygen', [undefined, ...usual(secretKey), null, hex(secretKey)]],
  ];
}

function schnorrCalls(curve) {
  const [secretKey, message, auxiliary] = [filled(32, 3), filled(40, 5), filled(32, 7)];
  const [publicKey, signature] = [curve.getPublicKey(secretKey), curve.sign(message, secretKey, auxiliary)];
  return [
    ['getPublicKey', bytesLike(secretKey)],
    ['sign', bytesLike(message), bytesLike(secretKey), bytesLike(auxiliary, ...usual(undefined), true, false)],
    ['verify', bytesLike(signature), bytesLike(message), bytesLike(publicKey, Uint8Array.of(2, ...publicKey))],
    ['keygen', [undefined, ...usual(filled(48, 3)), null, secretKey]],
  ];
}

/** A key whose x is zero, where the curve has one, and a signature that it verifies. The forger chooses the digest. */
function forgeryForZeroX(Point, Fp, b, n, width) {
  if (Fp.pow(b, (Fp.ORDER - 1n) / 2n) !== 1n || width > 48) return undefined;
  const key = Point.fromAffine({ x: 0n, y: Fp.sqrt(b) });
  const r = key.add(Point.BASE).toAffine().x % n;
  return { key: bigEndian(2n << BigInt(8 * width), 1 + width), r, digest: bigEndian(r, width) };
}

function ecdsaCalls(curve) {
  const isFirst = 'ProjectivePoint' in curve;
  const { Signature, Point = curve.ProjectivePoint } = curve;
  const { n, b, Fp = Point.Fp } = isFirst ? curve.CURVE : Point.CURVE();
  const width = Fp.BYTES;
  const [secretKey, message] = [filled(width, 3), filled(32, 5)];
  const [short, long] = [true, false].map((flag) => curve.getPublicKey(secretKey, flag));

  const compact = (r, s) => Uint8Array.of(...bigEndian(r, width), ...bigEndian(s, width));
  function signed(text, options) {
    const signature = curve.sign(text, secretKey, { lowS: true, ...options, ...(!isFirst && { format: 'recovered' }) });
    return isFirst ? signature : Signature.fromBytes(signature, 'recovered');
  }
  const object = signed(message);
  const { r, s, recovery } = object;
  const [low, high] = [compact(r, s), compact(r, n - s)];
  const der = isFirst ? object.toDERRawBytes() : object.toBytes('der');
  const recovered = (id) => Uint8Array.of(id, ...low);

  const secretKeys = bytesLike(secretKey, ...usual(5n), 0n, -1n, n, 1n << 600n, bigEndian(n, width), short);
  const forgery = forgeryForZeroX(Point, Fp, b, n, width);
  const publicKeys = bytesLike(short, ...usual(long), long.with(0, 6), Point.BASE, forgery?.key);
  const edgeDigests = [bigEndian(0n, width), bigEndian(n, width), filled(8192, 1)];
  const options = [
    undefined,
    ...ODD_OPTIONS,
    ...[{ lowS: null }, { lowS: 1 }, { prehash: 1 }, { format: 'js' }, { format: 'DER' }, { format: 'recoverable' }],
    ...[{ canonical: true }, { strict: true }, { recovered: true }, Object.create({ prehash: isFirst })],
    Object.defineProperty({}, 'prehash', { value: isFirst }),
    ...[null, 'ab', 1, filled(5000, 1), runInNewContext('new Uint8Array(3)')].map((extraEntropy) => ({ extraEntropy })),
  ];
  const formats = ['compact', 'der', 'recovered'].map((format) => ({ format }));
  const signing = [
    ...usual({ prehash: true }, { prehash: false }, { lowS: true, extraEntropy: false }),
    ...usual(...[true, filled(0, 1), filled(9, 1)].map((extraEntropy) => ({ extraEntropy }))),
    ...(isFirst ? formats : usual(...formats)),
  ];
  const defaults = [undefined, {}, { lowS: undefined }, { lowS: true }, { lowS: false }];
  const unhashed = { prehash: false };

  return [
    ['getPublicKey', secretKeys, FLAGS],
    ['getSharedSecret', [secretKey, ...usual(hex(secretKey)), 5n, short, n], publicKeys, FLAGS],
    ['keygen', [undefined, ...usual(filled(width * 1.5, 3)), null, secretKey]],
    ['sign', bytesLike(message), secretKeys, [...options, ...signing]],
    ['sign', [message, ...usual(...edgeDigests), filled(8193, 1)], [secretKey], [unhashed]],
    // Some of these have a high S, which shows each version's default.
    ...[1, 2, 3].map((step) => ['sign', [filled(32, step)], [secretKey], usual(...defaults)]),

    ['verify?', bytesLike(low), bytesLike(message), publicKeys, [...options, ...formats]],
    ['verify', [isFirst ? object : low], [message], usual(short, long), usual(...defaults)],
    ['verify?', [high], [message], [short], [...defaults.slice(0, -1), ...usual({ lowS: false })]],
    ['verify?', [der, hex(der), Uint8Array.of(...der, 0)], [message], [short], [undefined, ...formats]],
    [
      'verify?',
      [object, ...usual({ r, s }), { r, s: -s }, { r: `${r}`, s }, { r: r + n, s }],
      [message],
      [short],
      [undefined, ...formats],
    ],
    ['verify?', [0, 1, 2, 4].map(recovered), [message], [short], [formats[2]]],
    ...edgeDigests.map((digest) => {
      const signature = signed(digest, unhashed);
      return ['verify?', [compact(signature.r, signature.s)], [digest], [short], [unhashed]];
    }),
    ...(forgery
      ? [['verify?', [compact(forgery.r, forgery.r)], [forgery.digest], [forgery.key], [{ ...unhashed, lowS: false }]]]
      : []),

    [
      isFirst ? 'recoverPublicKey?' : 'recoverPublicKey',
      bytesLike(recovered(recovery), ...[2, 4].map(recovered)),
      [message, hex(message)],
      [...options, unhashed],
    ],
    [
      'new Signature',
      [r, 1n, 2n, 0n],
      [s, ...usual(n - s)],
      [recovery, ...usual(1 - recovery), 2, 4, '1', undefined],
      bytesLike(message, ...edgeDigests),
    ],
    ['parsed Signature', [low, ...usual(high)], [recovery], [message]],
  ];
}

/** What is not a method of the curve. */
export const ACTIONS = {
  'new Signature': ({ Signature }, r, s, recovery, digest) => new Signature(r, s, recovery).recoverPublicKey(digest),
  'parsed Signature'({ Signature }, bytes, recovery, digest) {
    const parsed = Signature.fromCompact?.(bytes) ?? Signature.fromHex(hex(bytes));
    const signature = parsed.addRecoveryBit(recovery);
    return [parsed, signature, signature.recoverPublicKey(digest)];
  },
};

/** Each is a method and the choices for each argument. After a method with '?', even the first choices may fall through. */
export function callsFor(name, curve) {
  if (name.startsWith('x')) return xdhCalls(curve);
  return ({ ed25519: ed25519Calls, schnorr: schnorrCalls }[name] ?? ecdsaCalls)(curve);
}
