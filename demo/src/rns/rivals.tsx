import type { VNode } from 'preact';
import { counted, whole } from '../lib/format.ts';
import { Panel, Table } from '../ui/page.tsx';
import { ALGORITHM_NAMES } from './phases.ts';
import type { Rival, Trace } from './worker.ts';

const figure = (value?: number | null): string => (value ? whole(value) : '–');

export function Rivals({ trace: { rivals, schedule } }: { trace: Trace }): VNode {
  const chosen = schedule.units.filter(({ kind }) => kind === 'rower').length;
  const measures: Record<string, (rival: Rival) => [ours: number, published?: number | null]> = {
    'Word products': ({ emm, published }) => [emm, published?.emm],
    "Rowers in the paper's machine": ({ paperMachine: { rowers } }) => [rowers, rowers],
    'Stored words on those': ({ paperMachine, published }) => [paperMachine.storedWords, published?.storedWords],
    'Cycles on those': ({ paperMachine, published }) => [paperMachine.cycles, published?.cycles],
    [`Stored words on ${counted(chosen, 'Rower')}`]: ({ storedWords }) => [storedWords],
    [`Cycles on ${counted(chosen, 'Rower')}`]: ({ cycles }) => [cycles],
  };
  const rows = Object.entries(measures).map(([name, measure]) => ({
    cells: [name, ...rivals.map(measure).flatMap(([ours, published]) => [whole(ours), figure(published)])],
  }));
  const columns = rivals.flatMap(({ algorithm }) => [`#${ALGORITHM_NAMES[algorithm]}`, '#Paper']);
  return (
    <Panel
      title="Beside the paper"
      note="One multiplication as counted here, and to its right as published. The paper gives formulas for products and words, and cycles for n = 12 and 16. Channels on one Rower can share a stored word, so that count depends on the Rowers."
    >
      <Table label="Costs" columns={['Cost', ...columns]} rows={rows} />
    </Panel>
  );
}
