// A short race that fits the first page's download budget: one curve, and no libsodium.
import { type KeyExchange, x25519 } from 'curvelane/x25519';
import { type Report, serve } from '../lib/serve.ts';
import { browserContenders } from '../race/browser.ts';
import { type Contender, freshInputs, runOf } from '../race/contender.ts';
import { noble } from '../race/peers.ts';
import { type Entry, race } from '../race/race.ts';

const PLAN = { warmUpTime: 150, rounds: 50, timeLimit: 2000 };

async function withoutWebAssembly(): Promise<KeyExchange> {
  const { x25519: plain } = await import('curvelane/js');
  return plain;
}

async function sprint(_: null, report: Report<Entry[]>): Promise<Entry[]> {
  const hasWebAssembly = typeof WebAssembly === 'object';
  const exchange = hasWebAssembly ? x25519 : await withoutWebAssembly();
  const curvelane: Contender = {
    name: hasWebAssembly ? 'curvelane' : 'curvelane/js',
    kind: 'chosen',
    description: 'The back end that this browser gets',
    prepare: (operation, inputs) => runOf(exchange, operation, inputs),
  };
  const contenders = [curvelane, ...browserContenders('X25519', 'shared'), noble('X25519')];
  return race(contenders, 'shared', freshInputs(exchange), PLAN, report);
}

const tasks = { sprint };
export type Tasks = typeof tasks;
serve(tasks);
