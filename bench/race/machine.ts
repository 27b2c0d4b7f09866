/** Where and how a run was made. */
import { existsSync, readFileSync } from 'node:fs';
import { arch, cpus, type } from 'node:os';
import type { Table } from '../markdown.ts';

const CPU_INFO = '/proc/cpuinfo';

/** A virtual machine may give only the brand. On x86 Linux, the family and model tell its generations apart. */
function cpuName(): string {
  const brand = cpus()[0].model.trim();
  const info = existsSync(CPU_INFO) ? readFileSync(CPU_INFO, 'utf8') : '';
  const numbers = /^cpu family\s*: (\d+)\nmodel\s*: (\d+)/m.exec(info);
  return numbers ? `${brand} (family ${numbers[1]}, model ${numbers[2]})` : brand;
}

export function machineTable(isQuick: boolean): Table {
  return [
    ['CPU', 'System', 'Run'],
    [cpuName(), `${type()} ${arch()}`, isQuick ? 'Quick, so the figures are rough' : 'Full'],
  ];
}
