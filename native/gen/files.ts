/** The text of every file in native/generated. */
import { readdirSync } from 'node:fs';
import { curves, type Domain, jsModules, modules, nativeUnits } from '../manifest/index.ts';
import { kernelsHeader, unitPath, unitText } from '../manifest/units.ts';
import { check } from './core/check.ts';
import { trace } from './core/kernel.ts';
import { print, printWords } from './core/print.ts';
import { curveConstants } from './curves.ts';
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

/** A negative number is written as a difference, which clang-tidy does not take for the same literal in an assertion. */
function defines(values: Readonly<Record<string, string | number>>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => [name, Number(value) < 0 ? `(0 - ${-value})` : `${value}`])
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

function curveText(domain: Domain): string {
  const { id: name, source, p } = domain;
  const { small, large } = curveConstants(domain);
  return headerText(`${source}.`, 'manifest/curves', [
    '#include "field/field.h"',
    `#if FE_PRIME_FINGERPRINT != ${fingerprint(p)}\n#error "the curve ${name} needs kernels for its own prime"\n#endif`,
    defines(small, 'CURVE_'),
    ...Object.entries(large).map(
      ([key, value]) => `static const uint32_t CURVE_${key}[FE_WORDS] = ${printWords(value)};`,
    ),
  ]);
}

function dispatchText(): string {
  const rows = nativeUnits.map(({ curve, backend: { name, needs, cpu, isStudy }, symbol }) => {
    const row = `BACKEND(CURVELANE_${curve.id.toUpperCase()}, ${cpu ? `CPU_${cpu}` : 0}, "${name}", ${symbol})`;
    const ifBuilt = needs ? `#ifdef CURVELANE_HAS_${needs}\n${row}\n#endif` : row;
    return isStudy ? `#ifdef CURVELANE_STUDIES\n${ifBuilt}\n#endif` : ifBuilt;
  });
  const opening = [
    '/* The rows of lib/dispatch.c, which defines BACKEND and includes this twice. Each curve has its best back end first.',
    ' * Generated from native/manifest by `npm run generate`. Do not edit. */',
  ];
  return `${[...opening, ...rows].join('\n')}\n`;
}

function cmakeText(): string {
  const rows = nativeUnits.map(({ path, backend: { needs, flags = [], isStudy } }) => {
    const options = flags.map((list) => ` \${CURVELANE_${list}_FLAGS}`).join('');
    return `curvelane_${isStudy ? 'study' : 'backend'}(${path} CURVELANE_HAS_${needs ?? 'C11'}${options})`;
  });
  return `${['# Generated from native/manifest by `npm run generate`. Do not edit.', ...rows].join('\n')}\n`;
}

export const generatedFiles: readonly GeneratedFile[] = [
  ...kernelHeaders.map((header) => ({ path: kernelsHeader(header.name), render: () => kernelsText(header) })),
  ...runtimeHeaders.map(({ name, title, source, sections }) => ({
    path: kernelsHeader(name),
    render: () => headerText(title, `gen/runtime/${source}`, sections()),
  })),
  ...[...new Set(curves.map(({ domain }) => domain))].map((domain) => ({
    path: `generated/curves/${domain.id}.gen.h`,
    render: () => curveText(domain),
  })),
  ...[...modules, ...jsModules].map((module) => ({ path: unitPath(module), render: () => unitText(module.unit) })),
  {
    path: 'generated/hashes/sha2.gen.h',
    render: () => headerText('The constants of SHA-2.', 'gen/sha2.ts', [defines(sha2Constants())]),
  },
  ...nativeUnits.map(({ path, unit }) => ({ path, render: () => unitText(unit) })),
  { path: 'generated/backends.gen.h', render: dispatchText },
  { path: 'generated/backends.gen.cmake', render: cmakeText },
];
