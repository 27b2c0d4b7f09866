import { useEffect, useRef, useState } from 'preact/hooks';
import type { Message, Progress, Tasks } from './serve.ts';
import type { Binding } from './settings.ts';

/** Starts a worker that serves the tasks `T`. */
export type Spawn<T extends Tasks> = () => Worker & { tasks?: T };

interface JobState<Output> extends Partial<Progress<Output>> {
  /** It is 'blocked' while a field is wrong, 'refused' when its task throws, and 'lost' when its worker does not load. */
  status: 'running' | 'done' | 'stopped' | 'blocked' | 'refused' | 'lost';
  /** Why the task refused its request. */
  error?: string;
}

export interface Job<Output> extends JobState<Output> {
  /** What there is for the settings on the screen, and never for others. A second run leaves it until it has its own. */
  output?: Output;
  /** The same, or else what there was for earlier settings. Show it only inside ui/results.tsx, which marks it. */
  latest?: Output;
  stop(): void;
  restart(): void;
}

export interface JobOptions<Output> {
  /** The fields behind the request. While one is wrong, the request holds its last good value, and not what is shown. */
  fields?: readonly Binding[];
  /** Finished outputs by request, for a job that should run again only when asked. */
  finished?: Map<string, Output>;
}

const identityOf = (request: unknown): string =>
  JSON.stringify(request ?? null, (_, value) => (typeof value === 'bigint' ? String(value) : value));

/**
 * Runs a task in a worker whenever its request changes, and waits while the request is undefined. Every state carries the
 * request that it belongs to. Tasks are synchronous, so the only way to stop one is to end its worker.
 */
export function useJob<T extends Tasks, Name extends keyof T, Output = Awaited<ReturnType<T[Name]>>>(
  spawn: Spawn<T>,
  task: Name,
  request: Parameters<T[Name]>[0] | undefined,
  { fields = [], finished }: JobOptions<NoInfer<Output>> = {},
): Job<Output> {
  const [attempt, setAttempt] = useState(0);
  const [known, setKnown] = useState<{ identity: string; run: string; state: JobState<Output>; latest?: Output }>();
  const idle = useRef<Worker | undefined>(undefined);
  const working = useRef<Worker | undefined>(undefined);
  const identity = identityOf(request);
  const run = `${attempt} ${identity}`;

  function show(next: JobState<Output>): void {
    setKnown((old) => {
      const keepsOutput = old?.identity === identity && next.status !== 'refused';
      const output = next.output ?? (keepsOutput ? old.state.output : undefined);
      return { identity, run, state: { ...next, output }, latest: output ?? old?.latest };
    });
  }

  function abandon(): void {
    if (!working.current) return;
    working.current.onmessage = null;
    working.current.onerror = null;
    working.current.terminate();
    working.current = undefined;
  }

  function receive({ data }: MessageEvent<Message<Output>>): void {
    if ('progress' in data) {
      show({ status: 'running', ...data.progress });
      return;
    }
    idle.current = working.current;
    working.current = undefined;
    if ('output' in data) finished?.set(identity, data.output);
    show('error' in data ? { status: 'refused', error: data.error } : { status: 'done', output: data.output });
  }

  useEffect(() => {
    const output = finished?.get(identity);
    show(output === undefined ? { status: 'running' } : { status: 'done', output });
    if (request === undefined || output !== undefined) return undefined;
    const worker = idle.current ?? spawn();
    idle.current = undefined;
    working.current = worker;
    worker.onmessage = receive;
    worker.onerror = () => {
      abandon();
      show({ status: 'lost' });
    };
    worker.postMessage({ task, request });
    return abandon;
  }, [run]);
  useEffect(() => () => idle.current?.terminate(), []);

  function currentState(): JobState<Output> {
    const isLost = known?.run === run && known.state.status === 'lost';
    if (fields.some(({ error }) => error)) return { status: isLost ? 'lost' : 'blocked' };
    if (request === undefined) return { status: 'blocked' };
    if (known?.run === run) return known.state;
    return { status: 'running', output: known?.identity === identity ? known.state.output : undefined };
  }

  return {
    ...currentState(),
    latest: known?.latest,
    stop() {
      abandon();
      show({ status: 'stopped' });
    },
    restart() {
      finished?.delete(identity);
      // A worker remembers a module that failed to download, and never asks for it again.
      idle.current?.terminate();
      idle.current = undefined;
      setAttempt((count) => count + 1);
    },
  };
}
