/** A copy of the built site that leaves nothing to chance, and whose workers can be put in a poorer browser. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtSite } from './site.ts';

// The next four functions run in the browser, before the site's own code.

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

/**
 * A clock on which a race is short, and has the same times on any machine. The stopwatch reads it just before and after a
 * contender runs, so the first two readings of each task are some 64 ms apart. Only code that watches the clock itself reads on,
 * and then finds it fine and even.
 */
function rigClock() {
  let time = 0;
  let tasks = 0;
  let readings = 0;
  let rests = 0;
  const endTask = () => {
    tasks++;
    readings = 0;
  };
  performance.now = () => {
    if (++readings === 1) queueMicrotask(endTask);
    const slowness = self.name === 'optimising' ? 4 / 1.3 ** rests : 1;
    const isInterrupted = self.name === 'busy' && readings % 10 === 0;
    if (readings <= 2) time += (64 + (tasks ** 2 % 23) / 23) * slowness;
    else time += isInterrupted ? 4 : 0.1;
    return time;
  };
  // A worker sets a timer only to rest between two heats.
  const setTimer = setTimeout;
  self.setTimeout = (callback) => {
    rests++;
    return setTimer(callback);
  };
}

function rigWorker() {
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
  for (const [pattern, rigs] of [
    [/^index-.*\.js$/, [rigPage]],
    [/^worker-.*\.js$/, [rigClock, rigWorker]],
  ]) {
    const names = readdirSync(join(folder, 'assets')).filter((name) => pattern.test(name));
    if (names.length === 0) throw new Error(`No file of the built site matches ${pattern}`);
    for (const name of names) {
      const path = join(folder, 'assets', name);
      const calls = [seedRandomness, ...rigs].map((rig) => `(${rig})();`);
      writeFileSync(path, calls.join('') + readFileSync(path, 'utf8'));
    }
  }
  return folder;
}
