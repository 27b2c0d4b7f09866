import type { VNode } from 'preact';
import { sentence } from '../lib/format.ts';
import { Button, TextField } from '../ui/fields.tsx';
import { LongNumber } from '../ui/long-number.tsx';
import { Facts, Panel, Verdict } from '../ui/page.tsx';
import type { Signed } from './signing.ts';
import type { Delivery, Verification } from './verifying.ts';

const PARTS = { message: 'message', signature: 'signature', publicKey: 'verifying key' };
const NAMES = Object.keys(PARTS) as (keyof Delivery)[];

interface BobPanelProps {
  signed: Signed;
  edits: Partial<Delivery>;
  onEdit(edits: Partial<Delivery>): void;
}

/** What Bob got, which is what Alice sent until the visitor changes it. */
export function BobPanel({ signed: { sent, verification }, edits, onEdit }: BobPanelProps): VNode {
  const changed = NAMES.filter((name) => name in edits).map((name) => PARTS[name]);
  return (
    <Panel
      title="Bob verifies"
      note="Change anything, or paste a message, a signature and a key from elsewhere, of up to 1 MiB each. A signature is hex or base64. ECDSA hashes with SHA-256, or SHA-384 and SHA-512 on the larger curves; for another hash, give the digest."
      actions={
        <Button onClick={() => onEdit({})} unavailable={changed.length === 0}>
          Restore what Alice sent
        </Button>
      }
    >
      {NAMES.map((name) => (
        <TextField
          key={name}
          label={`The ${PARTS[name]} that Bob got`}
          binding={{ text: edits[name] ?? sent[name], onChange: (text) => onEdit({ ...edits, [name]: text }) }}
          refusal={verification.errors[name]}
          rows={name === 'message' ? 2 : 4}
        />
      ))}
      {changed.length > 0 && <p class="caveat">Yours, in place of Alice's: the {changed.join(', the ')}.</p>}
      <Outcome {...verification} />
    </Panel>
  );
}

function Outcome({ refusal, recovered, webCrypto }: Verification): VNode {
  const isValid = refusal === undefined;
  return (
    <div class="stack outcome">
      <div class="checks" role="status">
        <Verdict good={isValid}>
          {isValid ? 'Bob accepts the signature.' : `Bob refuses the signature. ${refusal}`}
        </Verdict>
        {webCrypto && <SecondOpinion opinion={webCrypto} isValid={isValid} />}
      </div>
      {recovered && (
        <Facts facts={{ 'Recovered key': <LongNumber name="the recovered key" value={recovered.publicKey} /> }} />
      )}
      {recovered?.isExpected !== undefined && (
        <Verdict good={recovered.isExpected}>
          The key recovered from the signature is {recovered.isExpected ? '' : 'not '}the verifying key.
        </Verdict>
      )}
    </div>
  );
}

interface SecondOpinionProps {
  opinion: NonNullable<Verification['webCrypto']>;
  isValid: boolean;
}

function SecondOpinion({ opinion, isValid }: SecondOpinionProps): VNode {
  if ('unavailable' in opinion) return <p class="note">{sentence(`No second opinion: ${opinion.unavailable}`)}</p>;
  const answer = opinion.isValid ? 'accepts' : 'refuses';
  if (opinion.isValid === isValid) return <Verdict good={isValid}>WebCrypto {answer} it too.</Verdict>;
  return <Verdict good={false}>WebCrypto {answer} it.</Verdict>;
}
