import type { KeyExchange, SignatureScheme } from 'curvelane';
import { implementations } from 'curvelane/lab';
import { type CurveName, isEcdsa, type SchemeChoice, type SchemeName, schemeOn } from '../lib/curves.ts';
import { exchangeOn, signaturesOf } from '../lib/library.ts';
import { converting, type Report, serve } from '../lib/serve.ts';
import { browserContenders } from './browser.ts';
import { type Contender, freshInputs, isOnSignatures, type Operation, runOf } from './contender.ts';
import { detectFeatures, type Features } from './engine.ts';
import { libsodium, noble, tinySecp256k1 } from './peers.ts';
import { type Outcome, race } from './race.ts';

export interface Request {
  curve: CurveName;
  operation: Operation;
  scheme: SchemeChoice;
}

export interface Result extends Outcome {
  /** The name of the key exchange or the signature scheme. */
  subject: string;
  operation: Operation;
  /** In ISO 8601. */
  startedAt: string;
  features: Features;
  /** The back ends that the package's main entry points try, in order. */
  defaults: string[];
  /** The one that they use here, if they work. */
  backend?: string;
}

const PLAN = { warmUpTime: 120, rounds: 25, timeLimit: 4000 };

async function fullRace(request: Request, report: Report<Result>): Promise<Result> {
  const { curve, operation } = request;
  const scheme = schemeFor(request);
  const library = scheme ? signaturesOf(scheme) : exchangeOn(curve);
  const ours = implementations.filter((each) => each.scheme === library.name);
  const working = ours.find(({ supported }) => supported());
  if (!working) throw new Error(`This browser can run no back end for ${curve}.`);

  const backend = chosenBackend(library);
  const contenders = ours.map(
    ({ backend: name, description, load }): Contender => ({
      name: `curvelane ${name}`,
      kind: name === backend ? 'chosen' : 'lab',
      description,
      prepare: (_, inputs) => runOf(load(), operation, inputs),
    }),
  );
  const compiledPeer = curve === 'secp256k1' ? tinySecp256k1(scheme) : libsodium(curve, scheme);
  contenders.push(noble(curve, scheme), compiledPeer, ...browserContenders(curve, operation));

  // The lab lists the defaults first. The last of them is hybrid, which any WebAssembly engine runs.
  const names = ours.map((each) => each.backend);
  const defaults = names.slice(0, names.indexOf('hybrid') + 1);
  const startedAt = new Date().toISOString();
  const about = { subject: scheme ?? curve, operation, startedAt, features: detectFeatures(), defaults, backend };
  const resultOf = (outcome: Outcome): Result => ({ ...about, ...outcome });
  const inputs = freshInputs(working.load(), operation);
  return resultOf(await race(contenders, operation, inputs, PLAN, converting(report, resultOf)));
}

/** Undefined for a race on the key exchange. */
function schemeFor({ curve, operation, scheme: choice }: Request): SchemeName | undefined {
  if (!isOnSignatures(operation)) return undefined;
  const scheme = schemeOn(curve, choice);
  if (!scheme) throw new Error(`There are no signatures on ${curve} here. Choose another curve.`);
  if (operation === 'recover' && !isEcdsa(scheme)) {
    throw new Error(`No key can be recovered from a signature of ${scheme}. Choose secp256k1 or a P curve, for ECDSA.`);
  }
  return scheme;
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
