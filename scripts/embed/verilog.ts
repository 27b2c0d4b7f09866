/** The fixed Verilog modules as strings, so that the simulator can write a design without a file system. */
import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../native/verilog/', import.meta.url);

export function verilog(): string[] {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.v'));
  const rows = names
    .sort()
    .map((name) => `  '${name}': ${JSON.stringify(readFileSync(new URL(name, FOLDER), 'utf8'))},`);
  return ['export const modules: Readonly<Record<string, string>> = {', ...rows, '};'];
}
