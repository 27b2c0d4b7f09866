import { finalizeEvent, verifyEvent } from 'nostr-tools/pure';
import { check, SECRET_KEY } from './inputs.js';

export default function finalizeAndVerify() {
  const event = finalizeEvent({ kind: 1, created_at: 1_700_000_000, tags: [], content: 'hello' }, SECRET_KEY);
  // As a relay would send it. The object itself is marked as verified.
  const text = JSON.stringify(event);
  check(verifyEvent(JSON.parse(text)), 'the event');
  return text;
}
