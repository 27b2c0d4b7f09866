import { describe, test } from 'vitest';
import { groupModules } from '../../native/manifest/index.ts';
import { wasmBackend } from '../../ts/internal/wasm.ts';
import { shipped, skipModule } from '../support/trace.ts';
import { groupSuite } from './suite.ts';

describe.each(groupModules)('$group.name on $backend', (module) => {
  const bytes = shipped(module.name);
  if (!WebAssembly.validate(bytes)) return void test('runs', skipModule);
  groupSuite(module, () => wasmBackend(module.backend, new WebAssembly.Module(bytes)));
});
