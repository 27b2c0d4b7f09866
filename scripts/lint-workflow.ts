/** actionlint on the GitHub workflow. It comes from conda-forge unless it is installed. */
import { spawnSync } from 'node:child_process';
import { condaProgram } from '../native/toolchain.ts';

process.exitCode = spawnSync(condaProgram('actionlint'), { stdio: 'inherit' }).status ?? 1;
