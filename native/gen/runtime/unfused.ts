/** Montgomery products without SIMD or fusing, on the same doubles. gen/kernels/hybrid.ts explains the columns. */
import { Dyadic } from '../core/dyadic.ts';
import type { Value } from '../core/ir.ts';
import { PLAIN } from '../core/print.ts';
import { doubleOf, integerAbove, integerOf } from '../kernels/floating.ts';
import { clearing } from './family.ts';
import { LIMB_BITS, ROUNDER, zero } from './montgomery.ts';
import { index, type Routine } from './routine.ts';

const BASE = Dyadic.power(LIMB_BITS);
const HALF = Dyadic.power(LIMB_BITS - 1);

/** Each limb of x adds its multiple of y and a multiple of p to the total, which then moves down a limb. */
export const hybridRows: Routine = {
  name: 'montgomery_rows',
  summary: 'r = x * y / R.',
  target: PLAIN,
  type: 'f64',
  operands: ['x', 'y'],
  tables: ['p', 'factor'],
  sizes: ['n'],
  body(code, { r, x, y, p, factor }, { n }) {
    const last = index(n, '-', 1);
    const [total, yExact, pExact] = ['total', 'y_exact', 'p_exact'].map((name) =>
      code.array(name, 'i64', 'MONTGOMERY_MAX_LIMBS', n),
    );
    const carried = code.array('carried', 'i64', 1);
    const factorExact = code.let('factor_exact', integerOf(factor.get(0), 0));
    code.repeat('j', 0, n, (j) => {
      total.set(j, zero('i64'));
      yExact.set(j, integerOf(y.get(j), 0));
      pExact.set(j, integerOf(p.get(j), 0));
    });

    const row = (limb: Value): void => {
      const exact = code.let('x_exact', integerOf(limb, 0));
      const lowest = code.let('lowest', total.get(0).add(exact.mul(yExact.get(0))));
      const m = code.let('m', lowest.mul(factorExact).add(HALF).low(LIMB_BITS).sub(HALF));
      const mRough = code.let('m_rough', doubleOf(m, 0));
      /** What the two products of a column come to, roughly, in units of 2^45. */
      const estimate = (yRough: Value, pRough: Value): Value => {
        const rough = limb.mul(yRough).rounded().add(mRough.mul(pRough).rounded()).rounded();
        return code.let('high', integerAbove(rough.add(ROUNDER).rounded(), LIMB_BITS));
      };

      const cleared = code.let('cleared', clearing(lowest, lowest.add(m.mul(pExact.get(0)))));
      const first = estimate(y.get(0), p.get(0));
      carried.set(0, cleared.sub(first.mul(BASE)).shrExact(LIMB_BITS).add(first));
      code.repeat('j', 1, n, (j) => {
        const high = estimate(y.get(j), p.get(j));
        const rest = code.let(
          'rest',
          exact
            .mul(yExact.get(j))
            .add(m.mul(pExact.get(j)))
            .sub(high.mul(BASE)),
        );
        total.set(index(j, '-', 1), total.get(j).add(rest).add(carried.get(0)));
        carried.set(0, high);
      });
      total.set(last, carried.get(0));
    };
    code.repeat('i', 0, n, (i) => row(x.get(i)), false);

    carried.set(0, zero('i64'));
    code.repeat('j', 0, last, (j) => {
      const raised = code.let('raised', total.get(j).add(HALF));
      r.set(j, doubleOf(raised.low(LIMB_BITS).sub(HALF).add(carried.get(0)), 0));
      carried.set(0, raised.shr(LIMB_BITS));
    });
    r.set(last, doubleOf(total.get(last).add(carried.get(0)), 0));
  },
};
