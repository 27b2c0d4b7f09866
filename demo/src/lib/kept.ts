import { useState } from 'preact/hooks';

/** In memory alone, as some of it is secret. */
const kept = new Map<string, unknown>();

/** State that outlasts its view, for as long as the page is open. */
export function useKept<Value>(name: string, create: () => Value): [Value, (next: Value) => void] {
  const [, redraw] = useState(0);
  if (!kept.has(name)) kept.set(name, create());
  function keep(next: Value): void {
    kept.set(name, next);
    redraw((count) => count + 1);
  }
  return [kept.get(name) as Value, keep];
}
