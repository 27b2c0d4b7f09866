/** A copy of the built site that leaves nothing to chance, and whose workers can be put in a poorer browser. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtSite } from './site.ts';

// The next three functions run in the browser, before the site's own code.

/** Every run draws the same keys. */
function seedRandomness() {
  let state = 1;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      bytes[i] = state >>> 24;
    }
    return array;
  };
}

/** The address names a condition, as in `?no-wasm#/race`. Each new worker gets it as its name. */
function rigPage() {
  window.condition = location.search.slice(1);
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(window.condition === 'no-worker' ? 'missing.js' : url, { ...options, name: window.condition });
    }
  };
}

function rigWorker() {
  // A reading moves the clock on by 5 to 27 ms, so a race is short and has the same times on any machine.
  // Every third moves it by a microsecond, or the stopwatch would take it for coarse, and lengthen its samples.
  let readings = 0;
  let time = 0;
  performance.now = () => {
    readings++;
    time += readings % 3 === 0 ? 0.001 : 5 + (readings ** 2 % 23);
    return time;
  };

  if (self.name === 'no-wasm') delete self.WebAssembly;

  // The job reports its progress, and never its end.
  if (self.name === 'endless') {
    const post = self.postMessage.bind(self);
    self.postMessage = (message) => 'progress' in message && post(message);
  }

  // f64x2.relaxed_madd becomes an opcode that no engine knows, so the refusal is the engine's own.
  if (self.name === 'no-relaxed-simd') {
    const spoil = (source) => {
      const bytes = Uint8Array.from(source);
      for (let i = 0; i < bytes.length; i++) {
        if (bytes[i] === 0xfd && bytes[i + 1] === 0x87 && bytes[i + 2] === 0x02) bytes[i + 2] = 0x7f;
      }
      return bytes;
    };
    const { Module, validate } = WebAssembly;
    WebAssembly.validate = (bytes) => validate(spoil(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(spoil(bytes)) });
  }
}

/** Returns a new folder, which the caller removes. */
export function riggedSite(): string {
  const folder = mkdtempSync(join(tmpdir(), 'curvelane-demo-'));
  cpSync(builtSite(), folder, { recursive: true });
  for (const [pattern, rig] of [
    [/^index-.*\.js$/, rigPage],
    [/^worker-.*\.js$/, rigWorker],
  ]) {
    const names = readdirSync(join(folder, 'assets')).filter((name) => pattern.test(name));
    if (names.length === 0) throw new Error(`No file of the built site matches ${pattern}`);
    for (const name of names) {
      const path = join(folder, 'assets', name);
      writeFileSync(path, `(${seedRandomness})();(${rig})();${readFileSync(path, 'utf8')}`);
    }
  }
  return folder;
}
