import { p521 } from '@noble/curves/nist.js';
import curves from '../../tests/vectors/curves.json' with { type: 'json' };
import { grp } from '../../ts/sim/index.ts';
import { CountingField } from './counting-field.ts';
import { demand, type Row, type Table } from './report.ts';

type Affine = { x: bigint; y: bigint };

/** A fixed-window multiplication in the three phases that the paper counts. */
interface Windowed<Point> {
  table(): Point[];
  mainLoop(table: Point[]): Point;
  toAffine(point: Point): Affine;
}

type Jacobian = { X: bigint; Y: bigint; Z: bigint };

/** Section 4.1: windows of 5 bits, each an odd signed digit. The scalar must be odd. */
function onP521(f: CountingField, scalar: bigint, { x, y }: Affine): Windowed<Jacobian> {
  function double({ X, Y, Z }: Jacobian): Jacobian {
    const [R0, R1] = [f.sqr(Z), f.sqr(Y)];
    const R2 = f.mul(X, R1);
    const R3 = 3n * f.mul(X + R0, X - R0);
    const X3 = f.sqr(R3) - 8n * R2;
    return { X: X3, Y: f.mul(R3, 4n * R2 - X3) - 8n * f.sqr(R1), Z: f.sqr(Y + Z) - R0 - R1 };
  }

  function add(p: Jacobian, q: Jacobian): Jacobian {
    const [ZZ1, ZZ2] = [f.sqr(p.Z), f.sqr(q.Z)];
    const U = f.mul(p.X, ZZ2);
    const S = f.mul(p.Y, f.mul(q.Z, ZZ2));
    const H = f.mul(q.X, ZZ1) - U;
    const R = 2n * (f.mul(q.Y, f.mul(p.Z, ZZ1)) - S);
    const I = 4n * f.sqr(H);
    const [J, V] = [f.mul(H, I), f.mul(U, I)];
    const X = f.sqr(R) - J - 2n * V;
    return { X, Y: f.mul(R, V - X) - 2n * f.mul(S, J), Z: f.mul(f.sqr(p.Z + q.Z) - ZZ1 - ZZ2, H) };
  }

  return {
    table() {
      const odd = [{ X: x, Y: y, Z: 1n }];
      const twice = double(odd[0]);
      for (let i = 1; i < 16; i++) odd.push(add(odd[i - 1], twice));
      return odd;
    },
    mainLoop(table) {
      const oddPart = (window: number): bigint => (scalar >> BigInt(5 * window)) | 1n;
      let sum = table[Number(oddPart(104) >> 1n)];
      for (let window = 103; window >= 0; window--) {
        for (let i = 0; i < 5; i++) sum = double(sum);
        const digit = Number(oddPart(window) % 64n) - 32;
        const entry = table[Math.abs(digit) >> 1];
        sum = add(sum, digit < 0 ? { ...entry, Y: -entry.Y } : entry);
      }
      return sum;
    },
    toAffine({ X, Y, Z }) {
      const inverse = f.invert(Z);
      const squared = f.sqr(inverse);
      return { x: f.mul(X, squared), y: f.mul(Y, f.mul(squared, inverse)) };
    },
  };
}

/** T = XY / Z costs a product, so it is worked out only for a point that will be added. */
type Extended = { X: bigint; Y: bigint; Z: bigint; T: bigint };

/**
 * Section 4.2: signed windows of 4 bits, with the formulas of Bernstein, Chuengsatiansup and Lange's "Curve41417:
 * Karatsuba revisited". The paper prints neither them nor the order of the table's entries, so this is a reconstruction.
 */
function onE521(f: CountingField, scalar: bigint, { x, y }: Affine): Windowed<Extended> {
  const d = -376014n;
  const finish = (E: bigint, F: bigint, G: bigint, H: bigint, withT: boolean): Extended => ({
    X: f.mul(E, F),
    Y: f.mul(G, H),
    Z: f.mul(F, G),
    T: withT ? f.mul(E, H) : 0n,
  });

  function double({ X, Y, Z }: Extended, withT: boolean): Extended {
    const [XX, YY] = [f.sqr(X), f.sqr(Y)];
    return finish(f.sqr(X + Y) - XX - YY, XX + YY - 2n * f.sqr(Z), XX + YY, XX - YY, withT);
  }

  /** With Z = 1, E is 2T and F·G is G^2 - 2G. */
  function doubleAffine({ X, Y, T }: Extended): Extended {
    const [XX, YY] = [f.sqr(X), f.sqr(Y)];
    const [E, G, H] = [2n * T, XX + YY, XX - YY];
    return { X: f.mul(E, G - 2n), Y: f.mul(G, H), Z: f.sqr(G) - 2n * G, T: f.mul(E, H) };
  }

  function add(p: Extended, q: Extended, { mixed }: { mixed: boolean }): Extended {
    const [XX, YY] = [f.mul(p.X, q.X), f.mul(p.Y, q.Y)];
    const dTT = f.mul(p.T, d * q.T);
    const ZZ = mixed ? p.Z : f.mul(p.Z, q.Z);
    return finish(f.mul(p.X + p.Y, q.X + q.Y) - XX - YY, ZZ - dTT, ZZ + dTT, YY - XX, mixed);
  }

  return {
    table() {
      const base = { X: x, Y: y, Z: 1n, T: f.mul(x, y) };
      const multiples = [{ X: 0n, Y: 1n, Z: 1n, T: 0n }, base, doubleAffine(base)];
      for (let i = 3; i <= 8; i++) {
        multiples.push(i % 2 === 0 ? double(multiples[i / 2], true) : add(multiples[i - 1], base, { mixed: true }));
      }
      return multiples;
    },
    mainLoop(table) {
      // Adding 8 to every digit first makes each one its nibble less 8.
      const biased = scalar + BigInt(`0x${'8'.repeat(130)}`);
      let sum = table[Number(biased >> 520n)];
      for (let window = 129; window >= 0; window--) {
        for (let i = 0; i < 4; i++) sum = double(sum, i === 3);
        const digit = Number((biased >> BigInt(4 * window)) % 16n) - 8;
        const entry = table[Math.abs(digit)];
        sum = add(sum, digit < 0 ? { ...entry, X: -entry.X, T: -entry.T } : entry, { mixed: false });
      }
      return sum;
    },
    toAffine({ X, Y, Z }) {
      const inverse = f.invert(Z);
      return { x: f.mul(X, inverse), y: f.mul(Y, inverse) };
    },
  };
}

function phaseRows<Point>(
  curve: string,
  build: (field: CountingField) => Windowed<Point>,
  expected: Affine,
  printed: string[],
  differences: Record<string, Row['known']> = {},
): Row[] {
  const field = new CountingField();
  const phases = build(field);
  const [table, tableCost] = field.measure(phases.table);
  const [point, loopCost] = field.measure(() => phases.mainLoop(table));
  const [{ x, y }, affineCost] = field.measure(() => phases.toAffine(point));
  demand(x === expected.x && y === expected.y, `The counted multiplication on ${curve}`);
  const costs = [tableCost, loopCost, affineCost, `${field.products}M + ${field.squares}S`];
  return ['table', 'main loop', 'to affine', 'total'].map((phase, i) => ({
    item: `${curve}: ${phase}`,
    paper: printed[i],
    ours: costs[i],
    known: differences[phase],
  }));
}

const affine = ({ x, y }: { x: string; y: string }): Affine => ({ x: BigInt(x), y: BigInt(y) });

const counts: Table = {
  title: 'Granger and Scott, sections 2 to 4: operation counts',
  method:
    'Counted in whole scalar multiplications, whose results are checked. ' +
    'The paper does not spell out the table of E-521; ours is a reconstruction, fitted to its count.',
  *rows() {
    const limbs = [1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n];
    for (const [formula, paper] of [
      ['convolution', '81M + 144A'],
      ['granger-scott', '45M + 160A'],
    ] as const) {
      const { products, additions } = grp.product(limbs, limbs, { formula }).cost;
      yield { item: `nine limbs: ${formula}`, paper, ours: `${products}M + ${additions}A` };
    }

    const field = new CountingField();
    const [inverse, cost] = field.measure(() => field.invert(12345n));
    demand(field.mul(inverse, 12345n) === 1n, 'The inversion chain');
    yield { item: 'inversion', paper: '13M + 520S', ours: cost };

    const odd = 3n ** 328n;
    const { BASE } = p521.Point;
    yield* phaseRows('P-521', (f) => onP521(f, odd, BASE.toAffine()), BASE.multiply(odd).toAffine(), [
      '168M + 80S',
      '2704M + 3120S',
      '16M + 521S',
      '2888M + 3721S',
    ]);

    const vector = curves.e521.triples.find(({ note }) => note.startsWith('random'));
    if (!vector) throw new Error('The E-521 vectors hold no random scalar');
    const reason = "We count the product T = xy that extends the affine point. Without it, the count is the paper's.";
    yield* phaseRows(
      'E-521',
      (f) => onE521(f, BigInt(vector.scalar), affine(vector.point)),
      affine(vector.result),
      ['39M + 15S', '2730M + 2080S', '15M + 520S', '2784M + 2615S'],
      { table: { ours: '40M + 15S', reason }, total: { ours: '2785M + 2615S', reason } },
    );
  },
};

export const grangerScottTables = [counts];
