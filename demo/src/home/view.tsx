import type { VNode } from 'preact';
import { type Spawn, useJob } from '../lib/job.ts';
import type { Entry } from '../race/race.ts';
import { captionOf, KIND_COLORS, standingsOf, summaryOf } from '../race/standings.ts';
import { Caveat } from '../ui/caveat.tsx';
import { JobStatus } from '../ui/job-status.tsx';
import { Panel } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { VIEWS } from '../views.ts';
import { GettingIt, Papers } from './about.tsx';
import type { Tasks } from './worker.ts';

const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const CURVES = {
  'secp256k1 and BIP 340': 'ECDH, ECDSA with recovery of the key, and Schnorr signatures. WebCrypto has none of them.',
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
            curvelane does key exchange, signatures and prime-field arithmetic in WebAssembly. That includes secp256k1
            and BIP 340, the signatures of Bitcoin, Ethereum and Nostr, which no browser has natively.
          </p>
          <div class="stack">
            <p>If your app uses @noble/curves, perhaps through viem, ethers or nostr-tools, one line speeds it up:</p>
            <pre>node --import curvelane/register app.js</pre>
            <p class="note">It needs Node 22.15 or later. Bundlers have curvelane/plugin.</p>
          </div>
          <div class="buttons">
            <a class="button primary" href="#/race?curve=secp256k1&operation=verify&scheme=schnorr">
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
  return (
    <Panel
      title="Verifying one BIP 340 signature"
      note="Longer is faster. The full race adds tiny-secp256k1, libsodium and the other curves."
    >
      <Results job={job}>
        {({ entries, finality }) => (
          <>
            <SprintBars entries={entries} />
            <Caveat finality={finality} />
          </>
        )}
      </Results>
      <JobStatus job={job} done={job.output && summaryOf(job.output)} />
    </Panel>
  );
}

function SprintBars({ entries }: { entries: Entry[] }): VNode {
  const standings = standingsOf(entries);
  const fastest = standings[0]?.time?.best ?? 0;
  return (
    <ol class="sprint">
      {standings.map((standing) => {
        const { name, kind, time } = standing;
        return (
          <li key={name} class={kind}>
            <span>{name}</span>
            <span>{captionOf(standing)}</span>
            <div style={{ width: `${time ? (100 * fastest) / time.best : 0}%`, background: KIND_COLORS[kind] }} />
          </li>
        );
      })}
    </ol>
  );
}
