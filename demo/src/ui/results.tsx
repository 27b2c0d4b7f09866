import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Job } from '../lib/job.ts';
import { Button } from './fields.tsx';
import { Outdated } from './outdated.ts';

interface ResultsProps<Output> {
  job: Job<Output>;
  /** For a second place where one job shows: the first says if its worker did not load. */
  isRepeat?: boolean;
  children(output: Output): ComponentChildren;
}

/**
 * Shows what a job has made. An output for earlier settings stays, so that the page does not jump and its fields keep the
 * focus. But it is labelled and greyed, and no verdict in it shows.
 */
export function Results<Output>({ job, isRepeat, children }: ResultsProps<Output>): VNode {
  const isWithinOutdated = useContext(Outdated);
  const isOutdated = job.output === undefined;
  const working = job.status === 'running' ? 'Working… ' : '';
  return (
    <>
      {job.status === 'lost' && !isRepeat && (
        <div class="controls" role="alert">
          <p class="problem">The worker did not load. Check your connection.</p>
          <Button onClick={job.restart}>Try again</Button>
        </div>
      )}
      {job.latest !== undefined && (
        <div class={isOutdated ? 'results outdated' : 'results'}>
          {isOutdated && !isWithinOutdated && (
            <p class="outdated-label">{working}These results are for other settings.</p>
          )}
          <Outdated.Provider value={isOutdated || isWithinOutdated}>{children(job.latest)}</Outdated.Provider>
        </div>
      )}
    </>
  );
}
