import type { VNode } from 'preact';
import { type CurveName, isEcdsa, type SchemeName } from '../lib/curves.ts';
import { useJob } from '../lib/job.ts';
import { useKept } from '../lib/kept.ts';
import type { Binding } from '../lib/settings.ts';
import { Button, Choice, TextField } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { BobPanel } from './bob-panel.tsx';
import type { MessageForm } from './byte-text.ts';
import type { Format } from './key-text.ts';
import { randomSecret } from './secrets.ts';
import type { SigningRequest } from './signing.ts';
import { spawn } from './spawn.ts';

const FORMS = { text: 'Text', hex: 'Hex' };
const ECDSA_FORMS = { ...FORMS, digest: 'Digest, in hex' };
const SIGNATURE_FORMATS = { recoverable: 'Recoverable', compact: 'r and s', der: 'DER' };

interface Draft extends Pick<SigningRequest, 'typed' | 'form' | 'signatureFormat' | 'edits'> {
  /** Alice's message in each form, so that a change of form leaves her one that can be read. */
  messages: Record<MessageForm, string>;
}

const FIRST_DRAFT: Draft = {
  form: 'text',
  signatureFormat: 'recoverable',
  messages: { text: 'Pay Bob 5', hex: '50617920426f622035', digest: '0123456789abcdef'.repeat(4) },
  edits: {},
};

interface SignaturePanelsProps {
  curve: CurveName;
  scheme: SchemeName;
  format: Format;
  fields: readonly Binding[];
}

export function SignaturePanels({ curve, scheme, format, fields }: SignaturePanelsProps): VNode {
  const [generated, setGenerated] = useKept(`signing key on ${curve}`, () => randomSecret(curve));
  const [draft, setDraft] = useKept('signing', () => FIRST_DRAFT);
  const { messages, ...choices } = draft;
  const form = draft.form === 'digest' && !isEcdsa(scheme) ? 'hex' : draft.form;
  const request = { ...choices, curve, scheme, format, generated, form, message: messages[form] };
  const job = useJob(spawn, 'sign', request, { fields });

  const choose = (name: 'form' | 'signatureFormat'): Binding => ({
    text: request[name],
    onChange: (text) => setDraft({ ...draft, [name]: text }),
  });
  /** Whatever Alice changes, Bob gets it anew. */
  const resend = (change: Partial<Draft>): void => setDraft({ ...draft, ...change, edits: {} });
  function generate(): void {
    setGenerated(randomSecret(curve));
    resend({ typed: undefined });
  }

  return (
    <>
      <div class="controls">
        <Choice label="Messages are" binding={choose('form')} options={isEcdsa(scheme) ? ECDSA_FORMS : FORMS} />
        {isEcdsa(scheme) && (
          <Choice label="Alice's signature is" binding={choose('signatureFormat')} options={SIGNATURE_FORMATS} />
        )}
      </div>
      <Results job={job}>
        {(signed) => (
          <div class="columns">
            <Panel
              title={`Alice signs with ${scheme}`}
              note="She signs with a separate key. When she changes it or her message, Bob gets everything anew."
              actions={<Button onClick={generate}>Generate a signing key</Button>}
            >
              <TextField
                label="The message that Alice signs"
                binding={{
                  text: request.message,
                  onChange: (text) => resend({ messages: { ...messages, [form]: text } }),
                }}
                refusal={signed.messageError}
                rows={2}
              />
              <TextField
                label="Alice's signing key"
                binding={{ text: draft.typed ?? signed.secret, onChange: (typed) => resend({ typed }) }}
                refusal={signed.secretError}
                rows={4}
              />
            </Panel>
            <BobPanel signed={signed} edits={draft.edits} onEdit={(edits) => setDraft({ ...draft, edits })} />
          </div>
        )}
      </Results>
    </>
  );
}
