import { v8 } from './engines.ts';

/** Fetches the engines once, before the test files run side by side. */
export default function setup() {
  for (const engine of Object.values(v8)) engine.prepare();
}
