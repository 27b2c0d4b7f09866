/** The calls of wasm/elements.h. Arguments have been checked. */
import { ELEMENT_DOMAIN_MAX } from '../generated/constants.gen.ts';
import { type Bytes, lengthOf } from '../internal/bytes.ts';
import { type MessageExports, messenger, type WithMessage } from '../internal/message.ts';
import type { Boundary, Instance } from '../internal/runner.ts';

type PlainCall = 'identity' | 'generator' | 'encode' | 'mul' | 'mul_generator' | 'from_uniform';
type SumCall = 'begin_sum' | 'add_to_sum' | 'finish_sum';

export interface GroupExports extends MessageExports, Record<PlainCall | SumCall, () => void> {
  point_size(): number;
  /** Gives a status. */
  decode(length: number): number;
  add(subtracts: 0 | 1): void;
  equal(): number;
  shorten_domain(): number;
  hash_to_point(domainLength: number): void;
  hash_to_scalar(domainLength: number): void;
}

/** A group of the manifest, with its module. */
export interface BoundGroup {
  name: string;
  order: bigint;
  /** Whether its points and scalars are written as in SEC 1, and not as in RFC 9496. */
  isSec1: boolean;
  runner: Boundary<GroupExports>;
}

/** An instance, with a view of each of its operands. */
export class Operands {
  readonly instance: Instance<GroupExports>;
  readonly exports: GroupExports;
  readonly first: Bytes;
  readonly second: Bytes;
  readonly bytes: Bytes;
  private readonly withMessage: WithMessage;

  constructor(instance: Instance<GroupExports>) {
    const { exports, buffer } = instance;
    const size = exports.point_size();
    this.instance = instance;
    this.exports = exports;
    this.first = buffer.subarray(0, size);
    this.second = buffer.subarray(size, 2 * size);
    this.bytes = buffer.subarray(2 * size, 2 * size + ELEMENT_DOMAIN_MAX);
    this.withMessage = messenger(instance);
  }

  hash(call: 'hash_to_point' | 'hash_to_scalar', message: Uint8Array, domain: Uint8Array): void {
    let length = lengthOf(domain);
    if (length <= ELEMENT_DOMAIN_MAX) this.bytes.set(domain);
    else length = this.withMessage(domain, this.exports.shorten_domain);
    this.withMessage(message, () => this.exports[call](length));
  }
}

/** `Boundary.run`, on the instance's operands. */
export type Run = <Result>(work: (operands: Operands) => Result) => Result;

export function operandsRunner(boundary: Boundary<GroupExports>): Run {
  let operands: Operands | undefined;
  return (work) =>
    boundary.run((instance) => {
      if (operands?.instance !== instance) operands = new Operands(instance);
      return work(operands);
    });
}
