import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { axis, Chart, NARROW } from '../ui/chart.tsx';
import { COLORS } from '../ui/colors.ts';
import { captionOf, KIND_COLORS, type Standing, standingsOf } from './standings.ts';
import type { Result } from './worker.ts';

const LEGEND = [
  { name: 'curvelane, as this browser gets it', color: KIND_COLORS.chosen },
  { name: 'Its other back ends', color: KIND_COLORS.lab },
  { name: 'Other libraries', color: KIND_COLORS.peer },
  { name: 'Spread: the fastest three quarters of the rounds', color: COLORS.ink, shape: 'line' as const },
];

const UNITS = {
  shared: 'Shared secrets',
  public: 'Public keys',
  batch: 'Shared secrets',
  sign: 'Signatures',
  verify: 'Verifications',
  recover: 'Recovered keys',
};

export function Bars({ result }: { result: Result }): VNode {
  const unit = UNITS[result.operation];
  return (
    <Chart
      label={`${unit} per second, fastest first. The table of contenders holds the same figures.`}
      legend={LEGEND}
      inputs={[result]}
      draw={(width) => bars(standingsOf(result.entries), unit, width < NARROW)}
    />
  );
}

function bars(standings: Standing[], unit: string, narrow: boolean): Plot.PlotOptions {
  const timed = standings.flatMap(({ time, ...standing }) =>
    time ? [{ ...standing, rate: 1e6 / time.best, slowRate: 1e6 / time.upperQuartile }] : [],
  );
  const chosen = standings.filter(({ kind }) => kind === 'chosen');
  const others = standings.filter(({ kind }) => kind !== 'chosen');
  const fill = ({ absence }: Standing): string => (absence ? COLORS.muted : COLORS.ink);

  // On a narrow screen, the words go above each bar instead of beside it.
  const layout = narrow
    ? { row: 42, side: 2, bar: { insetTop: 22, insetBottom: 6 }, spread: 8 }
    : { row: 32, side: 160, bar: { insetTop: 5, insetBottom: 5 }, spread: 0 };
  const namePlace: Plot.TextOptions = narrow ? { dy: -9 } : { dx: -10, textAnchor: 'end' };
  const captionPlace: Plot.TextOptions = narrow
    ? { dy: -9, frameAnchor: 'right' }
    : { x: ({ time }: Standing) => (time ? 1e6 / time.best : 0), dx: 8, textAnchor: 'start' };
  const words = (rows: Standing[], fontWeight: number): Plot.Markish => [
    Plot.text(rows, { y: 'name', text: 'name', frameAnchor: 'left', fill, fontWeight, ...namePlace }),
    Plot.text(rows, { y: 'name', text: captionOf, fill, fontWeight, ...captionPlace }),
  ];

  return {
    height: standings.length * layout.row + 44,
    marginTop: 0,
    marginLeft: layout.side + (narrow ? 3 : 0),
    marginRight: layout.side,
    x: {
      ...axis(`${unit} per second (longer is faster)`),
      domain: [0, timed[0]?.rate ?? 1],
      ticks: timed.length === 0 ? [] : narrow ? 3 : 6,
      grid: !narrow,
    },
    y: { domain: standings.map(({ name }) => name), axis: null, padding: 0 },
    marks: [
      Plot.barX(timed, { y: 'name', x: 'rate', fill: ({ kind }: Standing) => KIND_COLORS[kind], r: 3, ...layout.bar }),
      Plot.ruleY(timed, { y: 'name', x1: 'slowRate', x2: 'rate', dy: layout.spread, strokeWidth: 1.5, marker: 'tick' }),
      words(others, 400),
      words(chosen, 600),
    ],
  };
}
