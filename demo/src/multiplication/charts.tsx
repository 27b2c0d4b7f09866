import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import { rounded, whole } from '../lib/format.ts';
import { axis, Chart } from '../ui/chart.tsx';
import { COLORS } from '../ui/colors.ts';
import { ALGORITHMS } from './algorithms.ts';
import type { Kernel } from './worker.ts';

const TITLES = { nanoseconds: 'Nanoseconds for one multiplication', products: 'Word products in one multiplication' };

interface ChartProps {
  kernels: Kernel[];
  measure: keyof typeof TITLES;
}

const colorOf = ({ algorithm }: Kernel): string => ALGORITHMS[algorithm].color;
const nameOf = ({ algorithm, bits }: Kernel): string => `${ALGORITHMS[algorithm].name}, ${bits}`;

/** A bar for each kernel. */
export function Comparison({ kernels, measure }: ChartProps): VNode {
  const length = (kernel: Kernel): number => kernel[measure] ?? 0;
  const reach = (kernel: Kernel): number => (measure === 'products' ? length(kernel) : (kernel.slowNanoseconds ?? 0));
  function caption({ supported, nanoseconds, products }: Kernel): string {
    if (measure === 'products') return products === undefined ? 'up to the engine' : whole(products);
    if (!supported) return 'cannot run';
    return nanoseconds === undefined ? '' : `${rounded(nanoseconds)} ns`;
  }
  return (
    <Chart
      label={`${TITLES[measure]}: ${kernels.map((kernel) => `${nameOf(kernel)} bits, ${caption(kernel)}`).join('; ')}.`}
      inputs={[JSON.stringify(kernels.map((kernel) => [kernel.name, length(kernel), reach(kernel)]))]}
      draw={() => ({
        height: 34 * kernels.length + 44,
        marginTop: 0,
        marginLeft: 124,
        marginRight: 56,
        x: { ...axis(TITLES[measure]), domain: [0, Math.max(1, ...kernels.map(reach))], ticks: 3 },
        y: { domain: kernels.map(nameOf), label: null, tickSize: 0, padding: 0.3 },
        marks: [
          Plot.barX(kernels, { y: nameOf, x: length, fill: colorOf, r: 3 }),
          Plot.ruleY(kernels, { y: nameOf, x1: length, x2: reach, strokeWidth: 1.5 }),
          Plot.text(kernels, { y: nameOf, x: reach, text: caption, dx: 6, textAnchor: 'start' }),
        ],
      })}
    />
  );
}

/** Every kernel, against the size of its field. */
export function BySize({ kernels, measure }: ChartProps): VNode {
  const known = kernels.filter((kernel) => kernel[measure] !== undefined);
  // GRPs of like size can have very different limbs, so a line through them would mean nothing.
  const joined = known.filter(({ algorithm }) => algorithm !== 'grp');
  const legend = Object.values(ALGORITHMS).filter((entry) => measure !== 'products' || entry !== ALGORITHMS.bigint);
  const place = { x: 'bits', y: measure };
  return (
    <Chart
      label={`${TITLES[measure]}, against the size of the field. The table of kernels holds the same figures.`}
      legend={legend}
      inputs={[JSON.stringify(known.map((kernel) => kernel[measure]))]}
      draw={() => ({
        height: 340,
        marginLeft: 58,
        marginRight: 12,
        x: {
          ...axis('Size of the prime, in bits'),
          domain: [0, Math.max(...kernels.map(({ bits }) => bits))],
          ticks: 5,
        },
        y: { ...axis(TITLES[measure]), grid: true, zero: true, nice: true, ticks: 6 },
        marks: [
          Plot.line(joined, { ...place, z: 'algorithm', sort: 'bits', stroke: colorOf, strokeWidth: 2 }),
          Plot.dot(known, {
            ...place,
            fill: colorOf,
            stroke: COLORS.surface,
            strokeWidth: 1,
            r: 4,
            title: 'description',
          }),
        ],
      })}
    />
  );
}
