import { expect, test } from 'vitest';
import { bernsteinTables } from './bernstein.ts';
import { fourWayTables } from './four-way.ts';
import { grangerScottTables } from './granger-scott.ts';
import { grpTables } from './grp.ts';
import { judge } from './report.ts';
import { rnsTables } from './rns.ts';

const tables = [rnsTables, grpTables({ quick: true }), grangerScottTables, bernsteinTables, fourWayTables].flat();

test.each(tables)('$title', (table) => {
  const rows = [...table.rows()];
  expect(rows.length).toBeGreaterThan(0);
  expect(rows.filter((row) => judge(row) === 'UNEXPLAINED')).toEqual([]);
});

test('a difference passes only if it is the one explained', () => {
  const known = { ours: 11, reason: 'a misprint' };
  expect([10, 11].map((ours) => judge({ paper: 10, ours }))).toEqual(['equal', 'UNEXPLAINED']);
  expect([10, 11, 12].map((ours) => judge({ paper: 10, ours, known }))).toEqual([
    'UNEXPLAINED',
    'explained',
    'UNEXPLAINED',
  ]);
  expect([101, 103].map((ours) => judge({ paper: 100, ours, tolerance: 0.02 }))).toEqual(['close', 'UNEXPLAINED']);
});
