/** Each signature scheme's C, compiled natively, takes the whole suite under the sanitizers and the taint test. */
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, readSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NATIVE } from '../../native/cmake.ts';
import { schemes } from '../../native/manifest/index.ts';
import { unitOf, unitText } from '../../native/manifest/units.ts';
import { clang } from '../native/builds.ts';
import { signatureSuite } from '../signatures/suite.ts';
import { signatures } from '../support/signatures.ts';

const BUILDS = {
  'the sanitizers': ['-O1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-DCURVELANE_CHECKED'],
  // A secret may be passed to a function; only a branch or an address that depends on it is a fault.
  'the taint test': ['-O2', '-fsanitize=memory', '-fno-sanitize-memory-param-retval'],
};

const folder = mkdtempSync(join(tmpdir(), 'curvelane-signatures-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The scheme's last default back end, as it needs no instruction that only WebAssembly has. */
function build(scheme, flags) {
  const path = join(mkdtempSync(join(folder, scheme.id)), 'program');
  const ending = scheme.exports === 'conversions' ? ['protocol/eddsa_to_xdh.h'] : [];
  const pipe = fileURLToPath(new URL('signature_pipe.c', import.meta.url));
  writeFileSync(`${path}.c`, unitText(unitOf(scheme, scheme.defaults.at(-1), [...ending, pipe])));
  execFileSync(clang(), ['-std=c11', '-ffp-contract=off', ...flags, `-I${NATIVE}`, `${path}.c`, '-o', path]);
  return path;
}

/** The program as a module's exports, whose memory is the task and then the prepared key. */
function connect(path) {
  execFileSync('mkfifo', [`${path}.in`, `${path}.out`]);
  spawn('sh', ['-c', 'exec "$0" <"$0.in" >"$0.out" 2>"$0.log"', path], { stdio: 'ignore' });
  const [input, output] = [openSync(`${path}.in`, 'w'), openSync(`${path}.out`, 'r')];
  function receive(length) {
    const bytes = Buffer.alloc(length);
    for (let at = 0, got; at < length; at += got) {
      got = readSync(output, bytes, at, length - at);
      if (got === 0) throw new Error(readFileSync(`${path}.log`, 'utf8'));
    }
    return bytes;
  }

  const [publicKeyAt, signatureAt, chunkAt, taskSize, preparedSize] = new Uint32Array(receive(20).buffer);
  const memory = Buffer.alloc(taskSize + preparedSize);
  const known = {
    ...{ stack_end: 0, buffer_start: 0, buffer_size: taskSize, prepared_start: taskSize, prepared_size: preparedSize },
    ...{ public_key_at: publicKeyAt, signature_at: signatureAt, chunk_at: chunkAt },
  };
  function call(name, first = 0, second = 0) {
    if (name in known) return known[name];
    const numbers = new Uint8Array(Uint32Array.of(first, second).buffer);
    writeSync(input, Buffer.concat([Buffer.from(name.padEnd(24, '\0')), numbers, memory]));
    const result = receive(4).readUInt32LE();
    memory.set(receive(memory.length));
    return result;
  }
  const exports = new Proxy({}, { get: (_, name) => (name === 'memory' ? memory : (...args) => call(name, ...args)) });
  return { exports, close: () => [input, output].forEach(closeSync) };
}

describe.each(schemes.filter(({ kind }) => kind === 'signature'))('$name', (scheme) => {
  describe.each(Object.entries(BUILDS))('under %s', (label, flags) => {
    let connection;
    let onProgram;
    beforeAll(() => {
      connection = connect(build(scheme, flags));
      onProgram = signatures[scheme.name].on([{ name: 'native', instantiate: () => connection.exports }]);
      return connection.close;
    });
    signatureSuite(scheme.name, () => onProgram);

    if (label === 'the taint test') {
      test('a planted leak is reported', () => {
        expect(() => connection.exports.planted_leak()).toThrow(/use-of-uninitialized-value/);
      });
    }
  });
});
