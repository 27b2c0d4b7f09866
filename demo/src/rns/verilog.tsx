import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../lib/download.ts';
import { counted, sentence } from '../lib/format.ts';
import { useJob } from '../lib/job.ts';
import { Button } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';
import { Results } from '../ui/results.tsx';
import { spawn } from './spawn.ts';
import type { Machine } from './worker.ts';

/** `machine` is undefined while the page has none for its settings. */
export function Verilog({ machine, seed }: { machine?: Machine; seed: number }): VNode {
  const [isWanted, setWanted] = useState(false);
  const job = useJob(spawn, 'verilog', isWanted && machine ? { ...machine, seed } : undefined);
  return (
    <Panel
      title="This machine, as Verilog"
      note="The top module is modular_multiplier, and test_bench runs it on vectors.hex."
      actions={
        <Button onClick={() => setWanted(true)} unavailable={isWanted}>
          Write the Verilog
        </Button>
      }
    >
      {job.error && <p class="problem">{sentence(job.error)}</p>}
      <Results job={job}>
        {({ name, zip, files, rowers, cycles }) => (
          <>
            <p>
              {counted(rowers, 'Rower')}, and {counted(cycles, 'cycle')} for one multiplication.{' '}
              {counted(files, 'file')} in <code class="whole-number">{name}.zip</code>
            </p>
            <div class="buttons">
              <Button onClick={() => download(`${name}.zip`, 'application/zip', zip)} unavailable={!job.output} primary>
                Download the archive
              </Button>
            </div>
          </>
        )}
      </Results>
    </Panel>
  );
}
