/** The names that each entry point of the built package exports, so that none comes or goes by accident. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { API, ModuleKind, SymbolFlags } from 'typescript/sync';
import { expect, onTestFinished, test } from 'vitest';

const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const manifest = JSON.parse(readFileSync(pathOf('package.json'), 'utf8'));

/** With the members of each namespace, as in `rns.multiply`. */
function namesIn(checker, module, prefix = '') {
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const name = prefix + exported.name;
    if (symbol.flags & SymbolFlags.ValueModule) return namesIn(checker, symbol, `${name}.`);
    return symbol.flags & SymbolFlags.Value ? name : `type ${name}`;
  });
}

test('the exports are those of the snapshot; after a deliberate change, run npm run update:api', async () => {
  const entryPoints = Object.entries(manifest.exports).filter(([subpath]) => subpath !== './package.json');
  const files = entryPoints.map(([, targets]) => pathOf(targets.types.import));
  const api = new API();
  onTestFinished(() => api.close());
  const program = api.createProgram(files, { module: ModuleKind.NodeNext, types: [] });
  const { checker } = program.getProject();

  const sections = entryPoints.map(([subpath], i) => {
    const names = namesIn(checker, checker.getSymbolAtLocation(program.getSourceFile(files[i])));
    return [subpath.replace('.', manifest.name), ...names.sort()].join('\n  ');
  });
  await expect(`${sections.join('\n')}\n`).toMatchFileSnapshot('snapshot.txt');
});
