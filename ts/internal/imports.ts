/** What a module may import; see wasm/message.h. */
type Imports = {
  message: { load(index: number): void };
};

/** `read` is set only while a call reads a long message. */
export const host: { read?: Imports['message']['load'] } = {};

export const IMPORTS: Imports = { message: { load: (index) => (host as Required<typeof host>).read(index) } };
