// The few pieces of Verilog that the generated files are made of.

export type Field = readonly [bits: number, value: number | boolean | undefined];

const MAX_COLUMNS = 116;

export const hex = (bits: number, value: bigint): string => `${bits}'h${value.toString(16)}`;

/** Fields joined into one literal, from the left. One that is undefined is 0. */
export function packed(fields: readonly Field[]): string {
  const digits = fields.map(([bits, value = 0]) => Number(value).toString(2).padStart(bits, '0'));
  return `${widthOf(fields)}'b${digits.join('_')}`;
}

export const widthOf = (fields: readonly Field[]): number => fields.reduce((sum, [bits]) => sum + bits, 0);

export interface Group {
  comment?: string;
  items: string[];
}

/** A concatenation over several lines. Each group begins a line, below its comment. */
export function concatenation(groups: readonly Group[]): string {
  const lines = groups.flatMap(({ comment, items }, i) => {
    const text = items.join(', ') + (i + 1 < groups.length ? ',' : '');
    return [...(comment ? [`// ${comment}`] : []), ...wrap(text, MAX_COLUMNS - 8)];
  });
  return ['{', ...lines.map((line) => `        ${line}`), '      }'].join('\n');
}

/** Paragraphs as a comment. */
export function commentOf(paragraphs: readonly string[]): string {
  const lines = paragraphs.flatMap((paragraph, i) => [...(i > 0 ? [''] : []), ...wrap(paragraph, MAX_COLUMNS)]);
  return lines.map((line) => `// ${line}`.trimEnd()).join('\n');
}

function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const fits = lines.length > 0 && lines[lines.length - 1].length + word.length < columns;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** The ports of native/verilog/cox_rower.v, which the generated modules pass on under the same names. */
export const PORTS = ['clock', 'reset', 'start', 'busy', 'load', 'index', 'word_in', 'word_out'];

export function instance(module: string, name: string, parameters: Record<string, number | string> = {}): string {
  const list = (items: string[]): string => `(\n${items.map((item) => `      ${item}`).join(',\n')}\n  )`;
  const settings = Object.entries(parameters).map(([parameter, value]) => `.${parameter}(${value})`);
  const connections = PORTS.map((port) => `.${port}(${port})`);
  return `  ${module} ${settings.length > 0 ? `#${list(settings)} ` : ''}${name} ${list(connections)};`;
}
