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
export function Verilog({ machine }: { machine?: Machine }): VNode {
  const [isWanted, setWanted] = useState(false);
  const job = useJob(spawn, 'verilog', isWanted ? machine : undefined);
  return (
    <Panel
      title="This machine, as Verilog"
      note="Save all the files in one folder. The top module is modular_multiplier, and test_bench runs it on vectors.hex."
      actions={
        <Button onClick={() => setWanted(true)} unavailable={isWanted}>
          Write the Verilog
        </Button>
      }
    >
      {job.error && <p class="problem">{sentence(job.error)}</p>}
      <Results job={job}>
        {({ files, rowers, cycles }) => (
          <>
            <p>
              {counted(rowers, 'Rower')}, and {counted(cycles, 'cycle')} for one multiplication.
            </p>
            <div class="buttons">
              {Object.entries(files).map(([name, text]) => (
                <Button
                  key={name}
                  onClick={() => download(name, 'application/octet-stream', text)}
                  unavailable={!job.output}
                >
                  {name}
                </Button>
              ))}
            </div>
          </>
        )}
      </Results>
    </Panel>
  );
}
