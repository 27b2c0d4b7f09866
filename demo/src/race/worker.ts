import type { KeyExchange, SignatureScheme } from 'curvelane';
import { implementations } from 'curvelane/lab';
import type { CurveName } from '../lib/curves.ts';
import { exchangeOn, signaturesOn } from '../lib/library.ts';
import { type Report, serve } from '../lib/serve.ts';
import { browserContenders } from './browser.ts';
import { type Contender, freshInputs, isOnSignatures, type Operation, runOf } from './contender.ts';
import { detectFeatures, type Features } from './engine.ts';
import { libsodium, noble } from './peers.ts';
import { type Entry, race } from './race.ts';

export interface Request {
  curve: CurveName;
  operation: Operation;
}

export interface Result extends Request {
  /** The name of the key exchange or the signature scheme. */
  scheme: string;
  features: Features;
  /** What the package's main entry points use here, if they work. */
  backend?: string;
  entries: Entry[];
}

const PLAN = { warmUpTime: 120, rounds: 50, timeLimit: 8000 };

async function fullRace({ curve, operation }: Request, report: Report<Result>): Promise<Result> {
  const scheme = isOnSignatures(operation) ? signaturesOn(curve) : exchangeOn(curve);
  const ours = implementations.filter((each) => each.scheme === scheme.name);
  const working = ours.find(({ supported }) => supported());
  if (!working) throw new Error(`This browser can run no back end for ${curve}.`);

  const backend = chosenBackend(scheme);
  const contenders = ours.map(
    ({ backend: name, description, load }): Contender => ({
      name: `curvelane ${name}`,
      kind: name === backend ? 'chosen' : 'lab',
      description,
      prepare: (_, inputs) => runOf(load(), operation, inputs),
    }),
  );
  contenders.push(noble(curve), libsodium(curve), ...browserContenders(curve, operation));

  const about = { curve, operation, scheme: scheme.name, backend, features: detectFeatures() };
  const entries = await race(contenders, operation, freshInputs(working.load()), PLAN, ({ output, ...progress }) =>
    report({ ...progress, output: output && { ...about, entries: output } }),
  );
  return { ...about, entries };
}

function chosenBackend(scheme: KeyExchange | SignatureScheme): string | undefined {
  try {
    return scheme.backend;
  } catch {
    return undefined;
  }
}

const tasks = { fullRace };
export type Tasks = typeof tasks;
serve(tasks);
