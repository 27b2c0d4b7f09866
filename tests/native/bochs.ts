/** Runs the real machine code of the AVX-512 back ends in Bochs, which emulates those instructions where qemu does not. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Build, runTool } from '../../native/cmake.ts';
import { requireProgram } from '../../native/toolchain.ts';
import { fromHex } from '../support/bytes.ts';
import { casesFor } from './answers.ts';
import { source } from './builds.ts';

const FLOPPY_BYTES = 1440 * 1024;
const DISK = { cylinders: 4, heads: 16, spt: 63 };
/** As in bochs/image.ld. */
const CASES_OFFSET = 0xe0000;

const padded = (bytes, length) => Buffer.concat([bytes], length);

/** In the layout of `exchange` in bochs/main.c. */
function encodedCases(): Buffer[] {
  return ['X25519', 'P-521', 'E-521'].flatMap((name, curve) =>
    casesFor(name, 3)
      .filter(({ publicKey }) => publicKey)
      .flatMap(({ secretKey, publicKey, expected }) => [
        Buffer.from([curve, publicKey.length, expected.error ? 1 : 0]),
        padded(secretKey, 66),
        padded(publicKey, 133),
        padded(fromHex(expected.output), 66),
      ]),
  );
}

function writeImages(build: Build): void {
  const floppy = join(build.folder, 'floppy');
  runTool('ld', [
    '-e0x7c00',
    '-Ttext=0x7c00',
    '--oformat=binary',
    build.object('boot', [source('bochs/boot.S')]),
    '-o',
    floppy,
  ]);
  truncateSync(floppy, FLOPPY_BYTES);

  const disk = join(build.folder, 'disk');
  const bare = [
    '-O1',
    '-ffreestanding',
    '-fno-pie',
    '-static',
    '-nostdlib',
    '-Wl,-estart,--build-id=none,--no-warn-rwx-segments',
  ];
  const program = build.program('bare', [
    ...bare,
    '-Wl,--defsym=bcmp=memcmp',
    `-T${source('bochs/image.ld')}`,
    source('bochs/main.c'),
  ]);
  runTool('objcopy', ['-Obinary', program, disk]);
  const size = 512 * DISK.cylinders * DISK.heads * DISK.spt;
  writeFileSync(disk, Buffer.concat([padded(readFileSync(disk), CASES_OFFSET), ...encodedCases()], size));
  rmSync(`${disk}.lock`, { force: true });
}

/** `expected` has a back end's name for each curve that it must pass on this model of CPU. */
export function checkInBochs(build: Build, model: string, expected: string[]): string {
  const bochs = requireProgram('bochs, with bochs-term, bochsbios and vgabios', 'bochs');
  writeImages(build);
  const geometry = Object.entries(DISK).map(([name, value]) => `${name}=${value}`);
  const settings = [
    `cpu: model=${model}, reset_on_triple_fault=0`,
    'floppya: 1_44=floppy, status=inserted',
    `ata0-master: type=disk, path=disk, ${geometry.join(', ')}`,
    'boot: floppy',
    'port_e9_hack: enabled=1',
    'display_library: term',
    'sound: driver=dummy',
    'panic: action=fatal',
    'log: bochs.log',
  ];
  writeFileSync(join(build.folder, 'bochsrc'), `${settings.join('\n')}\n`);
  // Debian's build starts in its debugger.
  writeFileSync(join(build.folder, 'commands'), 'continue\nquit\n');

  const { stdout } = spawnSync(bochs, ['-q', '-f', 'bochsrc', '-rc', 'commands'], {
    cwd: build.folder,
    env: { ...process.env, TERM: 'xterm' },
    encoding: 'utf8',
    timeout: 300_000,
  });
  assert.deepEqual(
    stdout.match(/^(passed|failed) \w+/gm),
    expected.map((backend) => `passed ${backend}`),
  );
  return [...new Set(expected)].join(', ');
}
