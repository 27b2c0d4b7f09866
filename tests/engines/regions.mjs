/** No other mapping fits between two functions that are less than a page apart. */
const PAGE = 4096;

/**
 * Where the WebAssembly functions in these lines of V8's perf map lie, as pairs of a start and an end. A module that
 * outgrows its code space gets another, and what lies between the two may be any library.
 */
export function wasmRegions(perfMap) {
  const functions = [...perfMap.matchAll(/^(?:0x)?(\w+) (\w+) .*-(?:liftoff|turbofan)$/gm)]
    .map(([, start, size]) => ({ start: Number.parseInt(start, 16), size: Number.parseInt(size, 16) }))
    .sort((a, b) => a.start - b.start);
  if (functions.length === 0) throw new Error('V8 logged no WebAssembly code');

  const regions = [];
  for (const { start, size } of functions) {
    const last = regions.at(-1);
    if (last && start - last[1] < PAGE) last[1] = start + size;
    else regions.push([start, start + size]);
  }
  return regions;
}
