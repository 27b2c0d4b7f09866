import type { VNode } from 'preact';
import { CURVES, type SchemeChoice, SECP256K1_SCHEMES } from '../lib/curves.ts';
import { duration, sentence } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import { oneOf, useSettings } from '../lib/settings.ts';
import { Caveat } from '../ui/caveat.tsx';
import { Button, Choice } from '../ui/fields.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { Page, Panel, Table } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { Backend } from './backend.tsx';
import { Bars } from './bars.tsx';
import { BATCH_SIZE, isOnSignatures, OPERATIONS, type Operation } from './contender.ts';
import { downloadCsv, downloadJson } from './export.ts';
import { standingsOf, summaryOf } from './standings.ts';
import type { Request, Result, Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const SETTINGS = {
  curve: oneOf(CURVES),
  operation: oneOf(Object.keys(OPERATIONS) as Operation[]),
  scheme: oneOf<SchemeChoice>(['ecdsa', 'schnorr']),
};

const hasTwoSchemes = ({ curve, operation }: Request): boolean =>
  curve === 'secp256k1' && isOnSignatures(operation) && operation !== 'recover';

const TITLES = {
  shared: 'shared secret',
  public: 'public key',
  batch: `batch of ${BATCH_SIZE}`,
  sign: 'signing',
  verify: 'verifying',
  recover: 'recovering the key',
};

/** A race takes seconds, so it is kept for as long as the page is open. */
const finished = new Map<string, Result>();

export default function Race(): VNode {
  const { values, fields } = useSettings(SETTINGS, (chosen) => (hasTwoSchemes(chosen) ? [] : ['scheme']));
  const job = useJob(spawn, 'fullRace', values, { fields: Object.values(fields), finished });

  return (
    <Page
      title="Race"
      intro="Every curvelane back end runs against other libraries, here on your device. They get the same fresh keys, and
        must give the same answer before any is timed. Then they take turns in short rounds, and each keeps its best."
    >
      <div class="controls">
        <Choice label="Curve" binding={fields.curve} options={CURVES} />
        <Choice label="Operation" binding={fields.operation} options={OPERATIONS} />
        {hasTwoSchemes(values) && <Choice label="Signatures" binding={fields.scheme} options={SECP256K1_SCHEMES} />}
        <JobStatus job={job} done={job.output && summaryOf(job.output)} />
      </div>
      <Results job={job}>
        {(result) => (
          <>
            <Panel
              title={`${result.subject}: ${TITLES[result.operation]}`}
              actions={
                <>
                  <Button onClick={() => downloadJson(result)} unavailable={!job.output}>
                    Export JSON
                  </Button>
                  <Button onClick={() => downloadCsv(result)} unavailable={!job.output}>
                    Export CSV
                  </Button>
                </>
              }
            >
              <Caveat finality={result.finality} />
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

function Contenders({ result }: { result: Result }): VNode {
  const rows = standingsOf(result.entries).map(({ name, description, time, comparison, absence }) => ({
    muted: absence !== undefined,
    about: sentence(absence?.reason ?? description),
    cells: [name, time && duration(time.best), time && duration(time.median), comparison],
  }));
  return (
    <Panel title="Contenders" note="Times are for one key or signature, from bytes in to bytes out.">
      <Caveat finality={result.finality} />
      <Table label="Times" columns={['Contender', '#Best', '#Median', '#Ratio']} rows={rows} />
    </Panel>
  );
}
