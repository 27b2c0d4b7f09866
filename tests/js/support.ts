/** Runs translated modules, as they are or with everything that could show in their timing recorded. */
import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { transformSync } from 'esbuild';
import { IMPORTS } from '../../ts/internal/imports.ts';

const HELPERS = ['int64', 'memory']
  .map((name) => readFileSync(new URL(`../../ts/js/${name}.ts`, import.meta.url), 'utf8'))
  .map((source) => transformSync(source.replace(/^import .*|export /gm, ''), { loader: 'ts' }).code)
  .join('\n');

export const run = (translation) => new Function('imports', `${HELPERS}\n${translation}`)(IMPORTS);

/** The expressions under a node whose values choose a path or an address, or feed a step that an interpreter branches in. */
function observable(node) {
  switch (node.type) {
    case 'IfStatement':
    case 'ConditionalExpression':
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return node.test ? [node.test] : [];
    case 'SwitchStatement':
      return [node.discriminant];
    case 'LogicalExpression':
      return [node.left];
    case 'MemberExpression':
      return node.computed ? [node.property] : [];
    case 'BinaryExpression':
      if (['/', '%', '**'].includes(node.operator)) return [node.left, node.right];
      return /^([<>]=?|[!=]==?)$/.test(node.operator) ? [node] : [];
    case 'CallExpression':
      return ['fill', 'copyWithin'].includes(node.callee.property?.name) ? node.arguments : [];
    default:
      return [];
  }
}

/** The exports, and `traceOf(action)`: a hash of every condition, comparison, index and divisor that the action met. */
export function runTraced(translation) {
  const source = `${HELPERS}\n${translation}`;
  const insertions = Array(source.length + 1).fill('');
  full(parse(source, { ecmaVersion: 2022, allowReturnOutsideFunction: true }), (node) => {
    for (const { start, end } of observable(node)) {
      insertions[start] = `see(${insertions[start]}`;
      insertions[end] += ')';
    }
  });

  const hash = new Int32Array(1);
  const see = (value) => {
    const mixed = Math.imul(hash[0] ^ value, 0x9e3779b1) + 1;
    hash[0] = mixed ^ (mixed >>> 15);
    return value;
  };
  return {
    exports: new Function('see', 'imports', insertions.map((text, i) => text + source.charAt(i)).join(''))(
      see,
      IMPORTS,
    ),
    traceOf(action) {
      hash[0] = 0;
      action();
      return hash[0];
    },
  };
}
