import type { Spawn } from '../lib/job.ts';
import type { Tasks } from './worker.ts';

export const spawn: Spawn<Tasks> = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
