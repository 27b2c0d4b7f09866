import type { VNode } from 'preact';
import { CURVES, type CurveName, type SchemeChoice, SECP256K1_SCHEMES, schemeOn } from '../lib/curves.ts';
import { sentence } from '../lib/format.ts';
import { useJob } from '../lib/job.ts';
import { useKept } from '../lib/kept.ts';
import { oneOf, useSettings, type Values } from '../lib/settings.ts';
import { Button, Choice, TextField } from '../ui/fields.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { Facts, Page, Panel, Verdict } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { BAD_KEYS, type Fault } from './bad-keys.ts';
import type { Format } from './key-text.ts';
import { randomSecret } from './secrets.ts';
import { SignaturePanels } from './signature-panels.tsx';
import { spawn } from './spawn.ts';
import type { Outcome, Party } from './worker.ts';

// Settings go into the address, so no key may ever be one.
const SETTINGS = {
  curve: oneOf(CURVES),
  format: oneOf<Format>(['hex', 'pem', 'jwk']),
  scheme: oneOf<SchemeChoice>(['ecdsa', 'schnorr']),
};

function unusedOn({ curve }: Values<typeof SETTINGS>): (keyof typeof SETTINGS)[] {
  if (curve === 'secp256k1') return [];
  // E-521 has no key files.
  return curve === 'E-521' ? ['format', 'scheme'] : ['scheme'];
}

const NAMES = ['Alice', 'Bob'];

/** What was typed or chosen. It stays when the curve changes, whereas each curve has generated keys of its own. */
type Draft = Omit<Party, 'generated'>;

export default function Exchange(): VNode {
  const { values, fields } = useSettings(SETTINGS, unusedOn);
  const { curve, format } = values;
  const scheme = schemeOn(curve, values.scheme);
  const [generated, setGenerated] = useKept(`keys on ${curve}`, () => NAMES.map(() => randomSecret(curve)));
  const [drafts, setDrafts] = useKept<Draft[]>('exchange', () => [{}, {}]);
  const parties = drafts.map(({ fault, ...typed }, index) => ({
    ...typed,
    generated: generated[index],
    fault: fault && BAD_KEYS[fault].curves.includes(curve) ? fault : undefined,
  }));
  const job = useJob(spawn, 'exchange', { curve, format, parties }, { fields: [fields.curve, fields.format] });

  /** The other party gets the new key, in place of any that was pasted. */
  function generate(index: number): void {
    setGenerated(generated.with(index, randomSecret(curve)));
    setDrafts(drafts.map((draft, i) => ({ ...draft, [i === index ? 'secret' : 'received']: undefined })));
  }

  return (
    <Page
      title="Key exchange"
      intro="Alice and Bob each keep a secret key, and send the other a public one. From its own secret and the other's public
        key, each works out the same shared secret. Further down, Alice signs and Bob verifies any signature that you paste. Keys may be PEM, JWK, OpenSSH, hex or base64. They never
        leave this page, and never enter its address."
    >
      <div class="controls">
        <Choice label="Curve" binding={fields.curve} options={CURVES} refusal={job.error} />
        {curve !== 'E-521' && (
          <Choice label="Generate keys as" binding={fields.format} options={{ hex: 'Hex', pem: 'PEM', jwk: 'JWK' }} />
        )}
      </div>
      <Results job={job}>
        {(outcomes) => (
          <>
            <Agreement outcomes={outcomes} />
            <div class="columns">
              {outcomes.map((outcome, index) => (
                <PartyPanel
                  key={NAMES[index]}
                  index={index}
                  curve={curve}
                  draft={parties[index]}
                  outcome={outcome}
                  onEdit={(change) => setDrafts(drafts.with(index, { ...drafts[index], ...change }))}
                  onGenerate={() => generate(index)}
                />
              ))}
            </div>
          </>
        )}
      </Results>
      {scheme && !job.error && (
        <>
          <h2>Signatures</h2>
          {curve === 'secp256k1' && <Choice label="Scheme" binding={fields.scheme} options={SECP256K1_SCHEMES} />}
          <SignaturePanels curve={curve} scheme={scheme} format={format} fields={Object.values(fields)} />
        </>
      )}
    </Page>
  );
}

function Agreement({ outcomes }: { outcomes: Outcome[] }): VNode {
  const [alice, bob] = outcomes;
  const complete = alice.shared !== undefined && bob.shared !== undefined;
  const same = complete && alice.shared === bob.shared;
  const failure = complete
    ? 'The secrets differ: a key is not the one that was sent.'
    : 'No agreement: a key was refused.';
  const checks = outcomes.flatMap(({ shared, webCrypto }) => (webCrypto ? [{ ours: shared, ...webCrypto }] : []));
  const unavailable = checks.find((check) => 'unavailable' in check)?.unavailable;
  const confirmed = checks.every((check) => 'shared' in check && check.shared === check.ours);
  const confirmation = same ? 'WebCrypto agrees with curvelane.' : 'WebCrypto gets the same two secrets.';

  return (
    <div class="checks agreement" role="status">
      <Verdict good={same}>{same ? 'Alice and Bob have the same secret.' : failure}</Verdict>
      {unavailable && <p class="note">{sentence(`No second opinion: ${unavailable}`)}</p>}
      {complete && !unavailable && (
        <Verdict good={same && confirmed}>{confirmed ? confirmation : 'WebCrypto disagrees with curvelane.'}</Verdict>
      )}
    </div>
  );
}

interface PartyPanelProps {
  index: number;
  curve: CurveName;
  draft: Draft;
  outcome: Outcome;
  onEdit(change: Draft): void;
  onGenerate(): void;
}

function PartyPanel({ index, curve, draft, outcome, onEdit, onGenerate }: PartyPanelProps): VNode {
  const [name, other] = [NAMES[index], NAMES[1 - index]];
  const faults = (Object.keys(BAD_KEYS) as Fault[]).filter((fault) => BAD_KEYS[fault].curves.includes(curve));
  const deliveries = { intact: 'Intact', ...Object.fromEntries(faults.map((fault) => [fault, BAD_KEYS[fault].name])) };
  const shown = (label: string, hex?: string): VNode | string =>
    hex ? <LongNumber name={`${name}'s ${label}`} value={hex} /> : 'None';

  return (
    <Panel title={name} actions={<Button onClick={onGenerate}>Generate a new key</Button>}>
      <TextField
        label={`${name}'s secret key`}
        binding={{ text: draft.secret ?? outcome.secret, onChange: (secret) => onEdit({ secret }) }}
        refusal={outcome.secretError}
        rows={4}
      />
      <TextField
        label={`The public key that ${name} got from ${other}`}
        binding={{ text: draft.received ?? outcome.received, onChange: (received) => onEdit({ received }) }}
        refusal={
          outcome.isSubstituted ? `this is a valid key, but not the one that ${other} sent` : outcome.receivedError
        }
        rows={4}
      />
      <Choice
        label={`How ${other}'s key arrives`}
        binding={{
          // A key that was typed is none of these.
          text: draft.received === undefined ? (draft.fault ?? 'intact') : '',
          onChange: (text) => onEdit({ fault: faults.find((fault) => fault === text), received: undefined }),
        }}
        options={deliveries}
      />
      <div class="outcome">
        <Facts
          facts={{
            'Public key': shown('public key', outcome.publicKey),
            'Shared secret': shown('shared secret', outcome.shared),
          }}
        />
      </div>
    </Panel>
  );
}
