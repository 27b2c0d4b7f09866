import type { VNode } from 'preact';
import { duration } from '../lib/format.ts';
import { type Spawn, useJob } from '../lib/job.ts';
import type { Entry } from '../race/race.ts';
import { KIND_COLORS, standingsOf } from '../race/standings.ts';
import { JobStatus } from '../ui/job-status.tsx';
import { Panel } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { VIEWS } from '../views.ts';
import { GettingIt, Papers } from './about.tsx';
import type { Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const CURVES = {
  'X25519 and Ed25519':
    "Bernstein's curve: the usual choice in TLS, SSH and WireGuard, for key exchange and signatures.",
  'P-256, P-384 and P-521': "NIST's curves, with ECDH and ECDSA. Their keys work with WebCrypto, OpenSSL and JOSE.",
  'X448 and E-521': 'Larger curves for key exchange, whose formulas have no special cases.',
};

export function Home(): VNode {
  return (
    <>
      <div class="hero">
        <div class="opening">
          <h1>Fast elliptic curves, measured on your device</h1>
          <p class="lead">
            curvelane does key exchange, signatures and prime-field arithmetic in WebAssembly. It draws on five papers
            about multiplying large numbers quickly. Race it here, then take each idea apart.
          </p>
          <div class="buttons">
            <a class="button primary" href="#/race">
              Run the full race
            </a>
            <a class="button" href="#/multiplication">
              See why it is fast
            </a>
          </div>
        </div>
        <Sprint />
      </div>

      <GettingIt />

      <section class="stack">
        <h2>The curves</h2>
        <ul class="cards plain">
          {Object.entries(CURVES).map(([name, about]) => (
            <li key={name}>
              <h3>{name}</h3>
              <p>{about}</p>
            </li>
          ))}
        </ul>
      </section>

      <section class="stack">
        <h2>Six views</h2>
        <ul class="cards">
          {VIEWS.map(({ id, name, summary }) => (
            <li key={id}>
              <a class="panel" href={`#/${id}`}>
                <h3>{name}</h3>
                <p>{summary}</p>
              </a>
            </li>
          ))}
        </ul>
      </section>

      <Papers />
    </>
  );
}

/** Drawn without the chart library, which would double the size of this page. */
function Sprint(): VNode {
  const job = useJob(spawn, 'sprint', null);
  const isPartial = job.output !== undefined && job.status !== 'done';
  const remark = isPartial
    ? 'Partial: the order may still change.'
    : 'The full race adds libsodium and the other curves.';
  return (
    <Panel title="One X25519 shared secret" note={`Longer is faster. ${remark}`}>
      <Results job={job}>{(entries) => <SprintBars entries={entries} />}</Results>
      <JobStatus job={job} done="All gave the same secret." />
    </Panel>
  );
}

function SprintBars({ entries }: { entries: Entry[] }): VNode {
  const standings = standingsOf(entries);
  const fastest = standings[0]?.time?.best ?? 0;
  return (
    <ol class="sprint">
      {standings.map(({ name, kind, time, comparison, unavailable }) => (
        <li key={name} class={kind}>
          <span>{name}</span>
          <span>{time ? `${duration(time.best)} · ${comparison}` : unavailable && 'cannot run'}</span>
          <div style={{ width: `${time ? (100 * fastest) / time.best : 0}%`, background: KIND_COLORS[kind] }} />
        </li>
      ))}
    </ol>
  );
}
