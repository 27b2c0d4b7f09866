/** The most stack that each back end can use, from gcc's call graphs. It covers those that this CPU cannot run. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NATIVE } from '../../native/cmake.ts';
import { builds } from './builds.ts';

/** The red zone below the last frame, and the frames of memcpy and memset. */
const UNRECORDED_BYTES = 512;

function deepestChain(graph: string): number {
  const frames = new Map<string, number>();
  for (const [, name, bytes] of graph.matchAll(/node: \{ title: "([^"]+)" label: "[^"]*?(\d+) bytes/g)) {
    frames.set(name, Number(bytes));
  }
  const calls = [...graph.matchAll(/sourcename: "([^"]+)" targetname: "([^"]+)"/g)];
  const depth = (name: string): number => {
    const callees = new Set(calls.filter(([, caller]) => caller === name).map(([, , callee]) => callee));
    return (frames.get(name) ?? 0) + Math.max(0, ...[...callees].map(depth));
  };
  return Math.max(...[...frames.keys()].map(depth));
}

/** Checks that the library wipes as far down as any back end reaches. */
export function checkFrames(): string {
  const wiped = (curve: string): number =>
    1024 * Number(readFileSync(join(NATIVE, `lib/${curve}.c`), 'utf8').match(/STACK_BYTES \((\d+) \* 1024/)?.[1]);
  const { folder } = builds.gcc();
  const graphs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => /units.*\.ci$/.test(path));
  assert.ok(graphs.length > 0, 'gcc wrote no call graphs');

  const depths = graphs.map((path) => {
    const unit = basename(path, '.gen.c.ci');
    const depth = deepestChain(readFileSync(join(folder, path), 'utf8')) + UNRECORDED_BYTES;
    const limit = wiped(unit.split('-')[0]);
    assert.ok(depth > 4 * UNRECORDED_BYTES && depth <= limit, `${unit} uses ${depth} bytes, and ${limit} are wiped`);
    return { unit, depth };
  });
  const { unit, depth } = depths.reduce((a, b) => (a.depth > b.depth ? a : b));
  return `at most ${depth} bytes, in ${unit}`;
}
