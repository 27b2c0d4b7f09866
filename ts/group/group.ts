import type { FieldVector } from '../field/types.ts';
import { STATUS_BAD_PREFIX, STATUS_NOT_CANONICAL } from '../generated/constants.gen.ts';
import { assertAttached, assertBytes, lengthOf } from '../internal/bytes.ts';
import { CurvelaneError } from '../internal/errors.ts';
import { keyOf, listOf } from '../internal/keys.ts';
import { flag, readOptions } from '../internal/options.ts';
import { type BoundGroup, operandsRunner } from './module.ts';
import { GroupPoint, type Home } from './point.ts';
import { Scalars } from './scalars.ts';
import type { Group, Point, Ristretto255 } from './types.ts';

const UNIFORM_BYTES = 64;

function checkBytes(bytes: unknown, name: string): void {
  assertBytes(bytes, name);
  assertAttached(bytes, name);
}

function checkHashing(message: Uint8Array, domain: Uint8Array): void {
  checkBytes(message, 'message');
  checkBytes(domain, 'domain');
  if (lengthOf(domain) > 0) return;
  throw new CurvelaneError(
    'INVALID_PARAMETER',
    'domain is empty: pass bytes that name your protocol and this use in it',
  );
}

function decode(home: Home, bytes: Uint8Array, options: unknown): Point {
  const { name, isSec1, length } = home;
  const allowsIdentity = flag(readOptions(options, ['allowIdentity']), 'allowIdentity');
  checkBytes(keyOf(name, 'PUBLIC', bytes, 'bytes'), 'bytes');
  const refusal = (fault: string): Error =>
    new CurvelaneError('INVALID_PUBLIC_KEY', `bytes are no point of ${name}: ${fault}`);

  let status = STATUS_BAD_PREFIX;
  const point = GroupPoint.from(home, ({ exports, bytes: encoding }) => {
    if (lengthOf(bytes) > length) return;
    encoding.set(bytes);
    status = exports.decode(lengthOf(bytes));
  });
  if (status === STATUS_BAD_PREFIX) {
    const forms = isSec1 ? `${(length + 1) / 2} bytes from 02 or 03, or ${length} from 04` : `${length} bytes`;
    throw refusal(`one has ${forms}, and these are ${lengthOf(bytes)}`);
  }
  if (status) throw refusal(status === STATUS_NOT_CANONICAL ? 'they are not canonical' : 'they are not in the group');
  if (allowsIdentity || !point.isIdentity()) return point;
  throw refusal('they are the identity, which needs { allowIdentity: true }');
}

function sum(home: Home, points: readonly Point[], scalars: FieldVector): Point {
  const terms = listOf(points, 'points', 'an array', (point, name) => GroupPoint.coordinatesOf(home, point, name));
  const factors = home.scalars.bytesOf(scalars, 'FieldVector', 'scalars');
  const width = home.scalars.field.byteLength;
  if (factors.length !== terms.length * width) {
    const counts = `there are ${terms.length} points and ${factors.length / width} scalars`;
    throw new CurvelaneError('INVALID_LENGTH', `${counts}: pass one scalar for each point`);
  }
  return GroupPoint.from(home, ({ exports, first, bytes }) => {
    exports.begin_sum();
    for (const [i, coordinates] of terms.entries()) {
      first.set(coordinates);
      bytes.set(factors.subarray(i * width, (i + 1) * width));
      exports.add_to_sum();
    }
    exports.finish_sum();
  });
}

/** The group, with the members that `extras` makes beside its own. Nothing is loaded yet. */
export function groupOf<Extras extends object>(bound: BoundGroup, extras?: (home: Home) => Extras): Group & Extras {
  const { name, order, isSec1 } = bound;
  const width = Math.ceil(order.toString(16).length / 2);
  const scalars = new Scalars(bound);
  let identity: GroupPoint | undefined;
  let generator: GroupPoint | undefined;
  const home: Home = {
    name,
    isSec1,
    run: operandsRunner(bound.runner),
    scalars,
    length: isSec1 ? 1 + 2 * width : width,
    get identity() {
      identity ??= GroupPoint.from(home, ({ exports }) => exports.identity());
      return identity;
    },
  };

  const group: Group = {
    name,
    get scalars() {
      return scalars.field;
    },
    get generator() {
      generator ??= GroupPoint.from(home, ({ exports }) => exports.generator(), true);
      return generator;
    },
    get identity() {
      return home.identity;
    },
    point: (bytes, options) => decode(home, bytes, options),
    scalar: (bytes) => scalars.decode(keyOf(name, 'SECRET', bytes, 'bytes')),
    scalarToBytes: (scalar) => scalars.reordered(scalars.bytesOf(scalar, 'FieldElement', 'scalar')),
    hashToPoint(message, domain) {
      checkHashing(message, domain);
      return GroupPoint.from(home, (operands) => operands.hash('hash_to_point', message, domain));
    },
    hashToScalar(message, domain) {
      checkHashing(message, domain);
      const bytes = home.run((operands) => {
        operands.hash('hash_to_scalar', message, domain);
        return operands.bytes.slice(0, width);
      });
      return scalars.take(bytes);
    },
    sumVartime: (points, factors) => sum(home, points, factors),
  };
  return Object.freeze(Object.assign(group, extras?.(home)));
}

export function ristrettoOf(bound: BoundGroup): Ristretto255 {
  return groupOf(bound, (home) => ({
    fromUniformBytes(uniform: Uint8Array): Point {
      checkBytes(uniform, 'bytes');
      if (lengthOf(uniform) !== UNIFORM_BYTES) {
        const fault = `bytes must be ${UNIFORM_BYTES} long, not ${lengthOf(uniform)}`;
        throw new CurvelaneError('INVALID_LENGTH', `${fault}: for a message, use hashToPoint`);
      }
      return GroupPoint.from(home, ({ exports, bytes }) => {
        bytes.set(uniform);
        exports.from_uniform();
      });
    },
  }));
}
