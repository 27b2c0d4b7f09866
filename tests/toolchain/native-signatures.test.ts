/** Each signature scheme's C, compiled natively, takes the whole suite under the sanitizers and the taint test. */
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NATIVE } from '../../native/cmake.ts';
import { curveModules, schemes } from '../../native/manifest/index.ts';
import { unitPath } from '../../native/manifest/units.ts';
import { MESSAGE_CHUNK_BYTES } from '../../ts/generated/constants.gen.ts';
import { IMPORTS } from '../../ts/internal/imports.ts';
import { clang } from '../native/builds.ts';
import { signatureSuite } from '../signatures/suite.ts';
import { signatures } from '../support/signatures.ts';

const BUILDS = {
  'the sanitizers': [
    '-O1',
    '-fsanitize=address,undefined',
    '-fno-sanitize=function',
    '-fno-sanitize-recover=all',
    '-DCURVELANE_CHECKED',
  ],
  // A secret may be passed to a function; only a branch or an address that depends on it is a fault.
  'the taint test': ['-O2', '-fsanitize=memory', '-fno-sanitize-memory-param-retval'],
};

const folder = mkdtempSync(join(tmpdir(), 'curvelane-signatures-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The curve's `hybrid` module, as it needs no instruction that only WebAssembly has. */
function build({ curve }, flags) {
  const path = join(mkdtempSync(join(folder, curve.id)), 'program');
  const unit = unitPath(curveModules.find(({ name }) => name === `${curve.id}-hybrid`));
  const pipe = fileURLToPath(new URL('signature_pipe.c', import.meta.url));
  const common = [
    '-std=c11',
    '-D_GNU_SOURCE',
    '-ffp-contract=off',
    '-Wno-unknown-attributes',
    '-rdynamic',
    `-I${NATIVE}`,
  ];
  execFileSync(clang(), [...common, ...flags, `-DUNIT="${unit}"`, pipe, '-o', path]);
  return path;
}

/** The program as a module's exports, whose memory is the buffer and then the prepared key. */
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

  const [bufferSize, preparedSize] = new Uint32Array(receive(8).buffer);
  const memory = Buffer.alloc(bufferSize + preparedSize);
  function call(name, ...args) {
    const numbers = new Uint8Array(BigUint64Array.from([0, 1, 2], (i) => BigInt(args[i] ?? 0)).buffer);
    writeSync(input, Buffer.concat([Buffer.from(`export_${name}`.padEnd(40, '\0')), numbers, memory]));
    for (;;) {
      const [wantsChunk, number] = new Uint32Array(receive(8).buffer);
      if (!wantsChunk) {
        memory.set(receive(memory.length));
        return number;
      }
      IMPORTS.message.load(number);
      writeSync(input, memory, chunkAt, MESSAGE_CHUNK_BYTES);
    }
  }
  const chunkAt = call('chunk_at');
  const names = execFileSync('nm', [path], { encoding: 'utf8' }).match(/(?<= T export_)\w+/g);
  const exports = {
    ...Object.fromEntries(names.map((name) => [name, (...args) => call(name, ...args)])),
    ...{ memory, trusted: () => 1, stack_end: () => 0, buffer_start: () => 0, prepared_start: () => bufferSize },
  };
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
