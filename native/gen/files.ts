/** The text of every file in native/generated. */
import { readdirSync } from 'node:fs';
import { nativeUnits } from '../manifest/index.ts';
import { kernelsHeader, unitText } from '../manifest/units.ts';
import { check } from './core/check.ts';
import { trace } from './core/kernel.ts';
import { print, printWords } from './core/print.ts';
import { type Curve, curves } from './curves.ts';
import { fingerprint, type Header } from './kernels/headers.ts';
import { runtimeHeaders } from './runtime/headers.ts';
import { sha2Constants } from './sha2.ts';

export interface GeneratedFile {
  /** From native/. */
  path: string;
  render(): string;
}

const FIELDS = new URL('fields/', import.meta.url);

/** Every header of kernels, with the file in fields/ that describes it. */
export const kernelHeaders: readonly (Header & { source: string })[] = (
  await Promise.all(
    readdirSync(FIELDS)
      .sort()
      .map(async (source) => {
        const { headers }: { headers: Header[] } = await import(new URL(source, FIELDS).href);
        return headers.map((header) => ({ ...header, source }));
      }),
  )
).flat();

function headerText(title: string, source: string, sections: readonly string[]): string {
  const opening = `/* ${title}\n * Generated from native/${source} by \`npm run generate\`. Do not edit. */\n#pragma once`;
  return `${[opening, ...sections].join('\n\n')}\n`;
}

function defines(values: Readonly<Record<string, string | number>>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => [name, Number(value) < 0 ? `(${value})` : `${value}`])
    .map(([name, text]) => `#define ${prefix}${name} ${text.replaceAll('\n', ' \\\n')}`)
    .join('\n');
}

/** Checks each kernel as it prints it. */
function kernelsText(header: Header & { source: string }): string {
  const functions = header.kernels.map(({ kernel, target }) => {
    const program = trace(kernel);
    return print(program, target, check(program));
  });
  const lanes = header.kernels.map(({ target }) => target.macro).find(Boolean);
  return headerText(header.title, `gen/fields/${header.source}`, [
    ...(lanes
      ? [`#ifndef ${lanes}\n#error "${kernelsHeader(header.name)} needs a header of lanes first"\n#endif`]
      : []),
    header.includes.map((path) => `#include "${path}"`).join('\n'),
    defines(header.defines),
    ...functions,
  ]);
}

function curveText({ name, title, p, facts, numbers }: Curve): string {
  return headerText(title, 'gen/curves.ts', [
    '#include "field/field.h"',
    `#if FE_PRIME_FINGERPRINT != ${fingerprint(p)}\n#error "the curve ${name} needs kernels for its own prime"\n#endif`,
    defines(facts, 'CURVE_'),
    ...Object.entries(numbers).map(
      ([key, value]) => `static const uint32_t CURVE_${key}[FE_WORDS] = ${printWords(value)};`,
    ),
  ]);
}

function dispatchText(): string {
  const rows = nativeUnits.map(({ scheme, backend: { name, needs, cpu }, symbol }) => {
    const row = `BACKEND(CURVELANE_${scheme.id.toUpperCase()}, ${cpu ? `CPU_${cpu}` : 0}, "${name}", ${symbol})`;
    return needs ? `#ifdef CURVELANE_HAS_${needs}\n${row}\n#endif` : row;
  });
  const opening = [
    '/* The rows of lib/dispatch.c, which defines BACKEND and includes this twice. Each curve has its best back end first.',
    ' * Generated from native/manifest by `npm run generate`. Do not edit. */',
  ];
  return `${[...opening, ...rows].join('\n')}\n`;
}

function cmakeText(): string {
  const rows = nativeUnits.map(({ path, backend: { needs, flags = [] } }) => {
    const options = flags.map((list) => ` \${CURVELANE_${list}_FLAGS}`).join('');
    return `curvelane_backend(${path} CURVELANE_HAS_${needs ?? 'C11'}${options})`;
  });
  return `${['# Generated from native/manifest by `npm run generate`. Do not edit.', ...rows].join('\n')}\n`;
}

export const generatedFiles: readonly GeneratedFile[] = [
  ...kernelHeaders.map((header) => ({ path: kernelsHeader(header.name), render: () => kernelsText(header) })),
  ...runtimeHeaders.map(({ name, title, source, sections }) => ({
    path: kernelsHeader(name),
    render: () => headerText(title, `gen/runtime/${source}`, sections()),
  })),
  ...curves.map((curve) => ({ path: `generated/curves/${curve.name}.gen.h`, render: () => curveText(curve) })),
  {
    path: 'generated/hashes/sha2.gen.h',
    render: () => headerText('The constants of SHA-2.', 'gen/sha2.ts', [defines(sha2Constants())]),
  },
  ...nativeUnits.map(({ path, unit }) => ({ path, render: () => unitText(unit) })),
  { path: 'generated/backends.gen.h', render: dispatchText },
  { path: 'generated/backends.gen.cmake', render: cmakeText },
];
