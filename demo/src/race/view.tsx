import type { VNode } from 'preact';
import { CURVES } from '../lib/curves.ts';
import { counted, duration, sentence } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import { oneOf, useSettings } from '../lib/settings.ts';
import { Button, Choice } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { Page, Panel, Table, Verdict } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { Bars } from './bars.tsx';
import { BATCH_SIZE, OPERATIONS, type Operation } from './contender.ts';
import type { Features } from './engine.ts';
import { downloadCsv, downloadJson } from './export.ts';
import { standingsOf } from './standings.ts';
import type { Result, Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const SETTINGS = { curve: oneOf(CURVES), operation: oneOf(Object.keys(OPERATIONS) as Operation[]) };

const TITLES = {
  shared: 'shared secret',
  public: 'public key',
  batch: `batch of ${BATCH_SIZE}`,
  sign: 'signing',
  verify: 'verifying',
};

/** A race takes seconds, so it is kept for as long as the page is open. */
const finished = new Map<string, Result>();

export default function Race(): VNode {
  const { values, fields } = useSettings(SETTINGS);
  const job = useJob(spawn, 'fullRace', values, { fields: Object.values(fields), finished });
  const starters = job.output?.entries.filter(({ unavailable }) => !unavailable) ?? [];
  const rounds = starters[0]?.samples.length ?? 0;
  const shown = job.output && { ...job.output, complete: job.status === 'done' };

  return (
    <Page
      title="Race"
      intro="Every curvelane back end runs against other libraries, here on your device. They get the same fresh keys, and
        must give the same answer before any is timed. Then they take turns in short rounds, and each keeps its best."
    >
      <div class="controls">
        <Choice label="Curve" binding={fields.curve} options={CURVES} />
        <Choice label="Operation" binding={fields.operation} options={OPERATIONS} />
        <JobStatus job={job} done={`All ${starters.length} contenders agree. Best of ${counted(rounds, 'round')}.`} />
      </div>
      <Results job={job}>
        {(result) => (
          <>
            <Panel
              title={`${result.scheme}: ${TITLES[result.operation]}`}
              note={
                shown && !shown.complete && `Partial, after ${counted(rounds, 'round')}: the order may still change.`
              }
              actions={
                <>
                  <Button onClick={() => shown && downloadJson(shown)} unavailable={!shown}>
                    Export JSON
                  </Button>
                  <Button onClick={() => shown && downloadCsv(shown)} unavailable={!shown}>
                    Export CSV
                  </Button>
                </>
              }
            >
              <Bars result={result} />
            </Panel>
            <Backend result={result} />
            <Contenders result={result} />
          </>
        )}
      </Results>
    </Page>
  );
}

const FEATURES: Record<keyof Features, string> = {
  webAssembly: 'WebAssembly',
  simd: 'SIMD',
  relaxedSimd: 'relaxed SIMD',
  fusedMultiplyAdd: 'fused multiply-add',
};

function reasonFor({ webAssembly, simd, relaxedSimd, fusedMultiplyAdd }: Features): string {
  if (!webAssembly) return "WebAssembly is switched off here, so only 'curvelane/js' can run.";
  if (fusedMultiplyAdd)
    return 'Its multiply-add rounds only once, which the fma back end needs to get both halves of an exact product.';
  if (relaxedSimd) return 'Its multiply-add rounds twice, which would give wrong keys, so curvelane leaves fma aside.';
  return `The fma back end needs relaxed SIMD, and this browser has ${simd ? 'only plain' : 'no'} SIMD.`;
}

function Backend({ result: { backend, features } }: { result: Result }): VNode {
  const wide = backend === 'wide' ? ' It does have 128-bit products, the next best thing.' : '';
  return (
    <Panel
      title={backend ? `This browser gets the ${backend} back end` : 'This browser gets no WebAssembly back end'}
      note={`${reasonFor(features)}${wide} curvelane times nothing: it tries fma, wide and hybrid in that order, and takes the first that the curve has and that runs correctly.`}
    >
      <div class="checks">
        {(Object.keys(FEATURES) as (keyof Features)[]).map((feature) => (
          <Verdict key={feature} good={features[feature]}>
            {features[feature] ? 'Has' : 'No'} {FEATURES[feature]}
          </Verdict>
        ))}
      </div>
    </Panel>
  );
}

function Contenders({ result }: { result: Result }): VNode {
  const rows = standingsOf(result.entries).map(({ name, description, time, comparison, unavailable }) => ({
    muted: unavailable !== undefined,
    about: sentence(unavailable ? `Cannot run: ${unavailable}` : description),
    cells: [name, time && duration(time.best), time && duration(time.median), comparison],
  }));
  return (
    <Panel title="Contenders" note="Times are for one key or signature, from bytes in to bytes out.">
      <Table label="Times" columns={['Contender', '#Best', '#Median', '#Ratio']} rows={rows} />
    </Panel>
  );
}
