import type { VNode } from 'preact';
import type { Job } from '../lib/job.ts';
import { Button } from './fields.tsx';

interface JobStatusProps {
  job: Job<unknown>;
  /** What to say once it is done. */
  done: string | undefined;
  /** What to say if the task throws. By default, its message. */
  refused?: string;
  /** For a job that would give the same result again. */
  once?: boolean;
}

/** A progress bar with a button that stops the job, or runs it again. */
export function JobStatus({ job, done, refused = job.error, once }: JobStatusProps): VNode {
  const running = job.status === 'running';
  const repeatable = once ? job.status === 'stopped' : !running && job.status !== 'blocked';
  const text = {
    running: `${job.text ?? 'Loading'}…`,
    done,
    stopped: 'Stopped.',
    blocked: 'Change the marked field.',
    refused,
    lost: 'Not run.',
  };
  // The second click of a double click would land on the button's other meaning.
  const press = ({ detail }: MouseEvent): unknown => detail > 1 || (running ? job.stop() : job.restart());
  return (
    <div class="job" data-status={job.status}>
      <Button onClick={press} unavailable={!running && !repeatable}>
        {repeatable ? 'Run again' : 'Stop'}
      </Button>
      <div>
        <p role="status">{text[job.status]}</p>
        {running && <progress aria-label="Progress" value={job.fraction} />}
      </div>
    </div>
  );
}
