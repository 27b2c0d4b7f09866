/** The groups beside libsodium.js and noble. All but adding and summing is timed from bytes in to bytes out. */
import { pippenger } from '@noble/curves/abstract/curve.js';
import type { OPRF } from '@noble/curves/abstract/oprf.js';
import { ristretto255 as nobleRistretto255, ristretto255_oprf } from '@noble/curves/ed25519.js';
import { p256_hasher, p256_oprf } from '@noble/curves/nist.js';
import { secp256k1 as nobleSecp256k1 } from '@noble/curves/secp256k1.js';
import { asciiToBytes, concatBytes, equalBytes, randomBytes } from '@noble/curves/utils.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import sodium from 'libsodium-wrappers-sumo';
import { type Group, type Point, p256, ristretto255, secp256k1 } from '../../ts/group/index.ts';
import { callsOn, type Duel } from './duel.ts';
import { BASE_TABLE_RUNS } from './jobs.ts';

/** noble has two classes of points, which differ only in their types. */
type NoblePoints = typeof nobleSecp256k1.Point;
type Encodable = Pick<Point, 'toBytes'>;

const INPUTS = 16;
const SHORT_SUM = 1024;
const LONG_SUM = 100_000;

const several = <Input>(make: () => Input): Input[] => Array.from({ length: INPUTS }, make);
const randomPoint = ({ generator, scalars }: Group): Point => generator.mul(scalars.random());
const areSamePoint = (ours: Encodable, theirs: Encodable): boolean => equalBytes(ours.toBytes(), theirs.toBytes());

function againstLibsodium(): Duel[] {
  const { generator, point, scalar, scalars, scalarToBytes, fromUniformBytes } = ristretto255;
  const each = callsOn(
    several(() => ({
      factor: scalarToBytes(scalars.random()),
      encoded: randomPoint(ristretto255).toBytes(),
      uniform: randomBytes(64),
    })),
  );
  return [
    {
      name: 'ristretto255 `mul`',
      ours: each(({ factor, encoded }) => point(encoded).mul(scalar(factor)).toBytes()),
      peers: { 'libsodium.js': each(({ factor, encoded }) => sodium.crypto_scalarmult_ristretto255(factor, encoded)) },
    },
    {
      name: 'ristretto255 `generator.mul`',
      ours: each(({ factor }) => generator.mul(scalar(factor)).toBytes()),
      peers: { 'libsodium.js': each(({ factor }) => sodium.crypto_scalarmult_ristretto255_base(factor)) },
      warmUpRuns: BASE_TABLE_RUNS,
    },
    {
      name: 'ristretto255 `fromUniformBytes`',
      ours: each(({ uniform }) => fromUniformBytes(uniform).toBytes()),
      peers: { 'libsodium.js': each(({ uniform }) => sodium.crypto_core_ristretto255_from_hash(uniform)) },
    },
  ];
}

function hashing(): Duel {
  const each = callsOn(several(() => randomBytes(32)));
  const domain = asciiToBytes('curvelane benchmark');
  return {
    name: 'P-256 `hashToPoint`',
    ours: each((message) => p256.hashToPoint(message, domain).toBytes()),
    peers: { noble: each((message) => p256_hasher.hashToCurve(message, { DST: domain }).toBytes()) },
  };
}

function adding(group: Group, noble: NoblePoints): Duel {
  const pairs = several(() => [randomPoint(group), randomPoint(group)]);
  const noblePairs = pairs.map((pair) => pair.map((point) => noble.fromBytes(point.toBytes())));
  return {
    name: `${group.name} \`add\``,
    ours: callsOn(pairs)(([p, q]) => p.add(q)),
    peers: { noble: callsOn(noblePairs)(([p, q]) => p.add(q)) },
    agree: areSamePoint,
  };
}

function summing(group: Group, noble: NoblePoints): Duel[] {
  const { scalars, sumVartime } = group;
  const step = randomPoint(group);
  const points = [step];
  while (points.length < LONG_SUM) points.push(points[points.length - 1].add(step));
  const factors = scalars.randomVector(LONG_SUM);

  // noble would take too long over the long sum. Point i is i + 1 steps, so one multiplication checks it.
  const steps = scalars.vector(points.map((_, i) => BigInt(i + 1)));
  const longSum = (): Point => sumVartime(points, factors);
  if (!longSum().equals(step.mul(factors.dot(steps)))) throw new Error(`${group.name}: the long sum is wrong`);

  const [fewPoints, fewFactors] = [points.slice(0, SHORT_SUM), factors.slice(0, SHORT_SUM)];
  const noblePoints = fewPoints.map((point) => noble.fromBytes(point.toBytes()));
  const nobleFactors = fewFactors.toBigInts();
  return [
    {
      name: `${group.name} sum of 1,024`,
      ours: [() => sumVartime(fewPoints, fewFactors)],
      peers: { noble: [() => pippenger(noble, noblePoints, nobleFactors)] },
      agree: areSamePoint,
      operations: SHORT_SUM,
    },
    { name: `${group.name} sum of 100,000`, ours: [longSum], peers: {}, operations: LONG_SUM },
  ];
}

/** Blind, BlindEvaluate and Finalize of RFC 9497, with bytes between the steps. The output does not depend on the blind. */
function oprf(group: Group, hash: (message: Uint8Array) => Uint8Array, { name: suite, oprf: noble }: OPRF): Duel {
  const { hashToPoint, point, scalar, scalars, scalarToBytes } = group;
  const domain = asciiToBytes(`HashToGroup-OPRFV1-\0-${suite}`);
  const label = asciiToBytes('Finalize');
  const withLength = (short: Uint8Array): Uint8Array => concatBytes(Uint8Array.of(0, short.length), short);
  const secretKey = scalarToBytes(scalars.random());

  function ours(input: Uint8Array): Uint8Array {
    const blind = scalars.random();
    const blinded = hashToPoint(input, domain).mul(blind).toBytes();
    const evaluated = point(blinded).mul(scalar(secretKey)).toBytes();
    const unblinded = point(evaluated).mul(blind.inv()).toBytes();
    return hash(concatBytes(withLength(input), withLength(unblinded), label));
  }

  function theirs(input: Uint8Array): Uint8Array {
    const { blind, blinded } = noble.blind(input);
    return noble.finalize(input, blind, noble.blindEvaluate(secretKey, blinded));
  }

  const each = callsOn(several(() => randomBytes(32)));
  return { name: `${group.name} OPRF`, ours: each(ours), peers: { noble: each(theirs) } };
}

export async function duels(): Promise<Duel[]> {
  await sodium.ready;
  const ristrettoPoints = nobleRistretto255.Point as unknown as NoblePoints;
  return [
    ...againstLibsodium(),
    hashing(),
    adding(ristretto255, ristrettoPoints),
    adding(secp256k1, nobleSecp256k1.Point),
    ...summing(ristretto255, ristrettoPoints),
    ...summing(secp256k1, nobleSecp256k1.Point),
    oprf(ristretto255, sha512, ristretto255_oprf),
    oprf(p256, sha256, p256_oprf),
  ];
}
