// The worker's side of a job. See job.ts for the page's.

export interface Progress<Output> {
  text: string;
  /** From 0 to 1, if the end is known. */
  fraction?: number;
  /** What there is to show so far. */
  output?: Output;
}

export type Report<Output> = (progress: Progress<Output>) => void;

/** A report for one part of a task, whose output `convert` makes into that of the whole. */
export function converting<Part, Whole>(report: Report<Whole>, convert: (part: Part) => Whole): Report<Part> {
  return ({ output, ...progress }) =>
    report({ ...progress, output: output === undefined ? undefined : convert(output) });
}

export type Message<Output> = { progress: Progress<Output> } | { output: Output } | { error: string };

export type Tasks = Record<string, (request: never, report: Report<unknown>) => unknown>;

export function serve(tasks: Tasks): void {
  const post = (message: Message<unknown>): void => postMessage(message);
  addEventListener('message', async ({ data: { task, request } }) => {
    try {
      post({ output: await tasks[task](request as never, (progress) => post({ progress })) });
    } catch (error) {
      post({ error: messageOf(error) });
    }
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
