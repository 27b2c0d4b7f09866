import type { VNode } from 'preact';
import { type CurveName, SIGNATURES } from '../lib/curves.ts';
import { sentence } from '../lib/format.ts';
import { useJob } from '../lib/job.ts';
import { useKept } from '../lib/kept.ts';
import type { Binding } from '../lib/settings.ts';
import { Button, TextField } from '../ui/fields.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { Facts, Panel, Verdict } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import type { Format } from './key-text.ts';
import { randomSecret } from './secrets.ts';
import type { Signed, SigningRequest } from './signing.ts';
import { spawn } from './spawn.ts';

interface SignaturePanelProps {
  curve: CurveName;
  format: Format;
  fields: readonly Binding[];
}

export function SignaturePanel({ curve, format, fields }: SignaturePanelProps): VNode {
  const [generated, setGenerated] = useKept(`signing key on ${curve}`, () => randomSecret(curve));
  const [draft, setDraft] = useKept<Pick<SigningRequest, 'typed' | 'message' | 'received'>>('signing', () => ({
    message: 'Pay Bob 5',
  }));
  const job = useJob(spawn, 'sign', { curve, format, generated, ...draft }, { fields });
  const bind = (name: keyof typeof draft, text: string): Binding => ({
    text,
    onChange: (changed) => setDraft({ ...draft, [name]: changed }),
  });
  function generate(): void {
    setGenerated(randomSecret(curve));
    setDraft({ ...draft, typed: undefined });
  }

  return (
    <Panel
      title={`Alice signs with ${SIGNATURES[curve]}`}
      note="She signs with a separate key. Change the message that Bob got, and the signature no longer fits it."
      actions={<Button onClick={generate}>Generate a signing key</Button>}
    >
      <Results job={job}>
        {({ secret, secretError, result }) => (
          <>
            <TextField
              label="Alice's signing key"
              binding={bind('typed', draft.typed ?? secret)}
              refusal={secretError}
              rows={4}
            />
            <div class="columns">
              <TextField label="The message that Alice signs" binding={bind('message', draft.message)} rows={2} />
              <TextField
                label="The message that Bob got"
                binding={bind('received', draft.received ?? draft.message)}
                rows={2}
              />
            </div>
            {result && <Verification result={result} />}
          </>
        )}
      </Results>
    </Panel>
  );
}

function Verification({ result }: { result: NonNullable<Signed['result']> }): VNode {
  const { publicKey, signature, isValid, webCrypto } = result;
  return (
    <div class="stack outcome">
      <Facts
        facts={{
          'Public key': <LongNumber name="Alice's verifying key" value={publicKey} />,
          Signature: <LongNumber name="the signature" value={signature} />,
        }}
      />
      <div class="checks" role="status">
        <Verdict good={isValid}>Bob {isValid ? 'accepts' : 'refuses'} the signature.</Verdict>
        {'unavailable' in webCrypto ? (
          <p class="note">{sentence(`No second opinion: ${webCrypto.unavailable}`)}</p>
        ) : (
          <Verdict good={webCrypto.isValid === isValid}>
            WebCrypto {webCrypto.isValid ? 'accepts' : 'refuses'} it.
          </Verdict>
        )}
      </div>
    </div>
  );
}
