// An address reads #/view?name=value. A fragment needs nothing from the host, and never reaches it.

export function readAddress(): { view: string; query: URLSearchParams } {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { view: path.replace(/\/+$/, ''), query: new URLSearchParams(query.join('?')) };
}

export function addressOf(view: string, entries: [name: string, text: string][]): string {
  return entries.length === 0 ? `#/${view}` : `#/${view}?${new URLSearchParams(entries)}`;
}

const lastAddresses = new Map<string, string>();

/** The address of a view, with the settings that it had when it was last open. */
export const lastAddressOf = (view: string): string => lastAddresses.get(view) ?? addressOf(view, []);

/** Safari throws after 100 changes of address in 30 seconds. Half of those are made at once, and the rest slowly. */
const QUICK_CHANGES = 50;
const PERIOD_MS = 30_000;
const SLOW_CHANGE_MS = 700;

let changeTimes: number[] = [];

/** Puts the open view's settings in the address. Returns a function that calls this off, if it is still waiting. */
export function replaceAddress(view: string, address: string): () => void {
  function write(): void {
    // The next view may take a while to load, and its address must stand.
    if (readAddress().view !== view || location.hash === address) return;
    changeTimes.push(performance.now());
    history.replaceState(null, '', address);
  }
  lastAddresses.set(view, address);
  changeTimes = changeTimes.filter((time) => performance.now() - time < PERIOD_MS);
  if (changeTimes.length < QUICK_CHANGES) {
    write();
    return () => {};
  }
  const timer = setTimeout(write, SLOW_CHANGE_MS);
  return () => clearTimeout(timer);
}
