/** Today's key exchanges against the release's. It uses no randomness and no host API, so a bare shell can run it. */
import type { KeyExchange } from '../../ts/index.ts';
import { type Contender, type MeasureOptions, measure } from '../measure.ts';
import { BASE_TABLE_RUNS, BATCH, equalTo } from './contests.ts';
import type { Report } from './race.ts';

/** What a version of the package exports, by name. */
type Library = Readonly<Record<string, KeyExchange>>;

export interface RematchPlan {
  /** Names of exports that both versions have. */
  exports: string[];
  timing: MeasureOptions;
}

interface Job extends Contender {
  run(): Uint8Array[];
}

/** The first byte is zero, which keeps a key of P-521 below the order. */
function secretNumber(index: number, { lengths }: KeyExchange): Uint8Array {
  return Uint8Array.from({ length: lengths.secretKey }, (_, i) => i * (2 * index + 37));
}

function jobsOf(curve: KeyExchange): Job[] {
  const secretKey = secretNumber(BATCH, curve);
  const peers = Array.from({ length: BATCH }, (_, i) => curve.getPublicKey(secretNumber(i, curve)));
  return [
    { name: 'shared secret', run: () => [curve.getSharedSecret(secretKey, peers[0])] },
    { name: 'public key', run: () => [curve.getPublicKey(secretKey)], warmUpRuns: BASE_TABLE_RUNS },
    { name: 'batch', run: () => curve.getSharedSecrets(secretKey, peers) as Uint8Array[], operations: BATCH },
  ];
}

function checkAgreement(ours: Job, theirs: Job): void {
  const answers = ours.run();
  const agrees = theirs.run().every((expected, i) => equalTo(expected)(answers[i]));
  if (!agrees) throw new Error(`${ours.name}: the answer is not the release's`);
}

/** The release's contenders are named "operation: release". */
export async function rematch(today: Library, release: Library, { exports, timing }: RematchPlan): Promise<Report> {
  const report: Report = {};
  const pairs: [ours: Job, theirs: Job][] = [];
  for (const id of exports) {
    const { name: scheme, backend } = today[id];
    const theirs = jobsOf(release[id]);
    for (const [i, job] of jobsOf(today[id]).entries()) {
      const name = `${scheme}/${job.name}`;
      pairs.push([
        { ...job, name },
        { ...theirs[i], name: `${name}: release` },
      ]);
    }
    report[scheme] = { backend, times: {} };
  }
  for (const [label, time] of await measure(pairs.flat(), timing)) {
    const [scheme, name] = label.split('/');
    report[scheme].times[name] = time;
  }
  // Afterwards, so that the answers come from the tables and the machine code that were timed.
  for (const [ours, theirs] of pairs) checkAgreement(ours, theirs);
  return report;
}
