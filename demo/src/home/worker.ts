// A short race that fits the first page's download budget: one scheme, and no compiled peer.
import type { Schnorr } from 'curvelane';
import { schnorr } from 'curvelane/secp256k1';
import { type Report, serve } from '../lib/serve.ts';
import { browserContenders } from '../race/browser.ts';
import { type Contender, freshInputs, runOf } from '../race/contender.ts';
import { fetched } from '../race/fetched.ts';
import { noble } from '../race/peers.ts';
import { type Outcome, race } from '../race/race.ts';

const PLAN = { warmUpTime: 300, rounds: 40, timeLimit: 1500 };

async function withoutWebAssembly(): Promise<Schnorr> {
  const { schnorr: plain } = await fetched(import('curvelane/js'));
  return plain;
}

async function sprint(_: null, report: Report<Outcome>): Promise<Outcome> {
  const hasWebAssembly = typeof WebAssembly === 'object';
  const scheme = hasWebAssembly ? schnorr : await withoutWebAssembly();
  const curvelane: Contender = {
    name: hasWebAssembly ? 'curvelane' : 'curvelane/js',
    kind: 'chosen',
    description: 'The back end that this browser gets',
    prepare: (operation, inputs) => runOf(scheme, operation, inputs),
  };
  const contenders = [curvelane, noble('secp256k1', 'BIP 340'), ...browserContenders('secp256k1', 'verify')];
  return race(contenders, 'verify', freshInputs(scheme, 'verify'), PLAN, report);
}

const tasks = { sprint };
export type Tasks = typeof tasks;
serve(tasks);
