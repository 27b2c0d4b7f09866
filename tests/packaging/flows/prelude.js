// Runs before the apps. It counts calls into WebAssembly, which only curvelane has, and can take curves from WebCrypto.
globalThis.wasmCalls = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const { exports } = new Instance(...args);
    function trusted() {
      globalThis.wasmCalls++;
      return exports.trusted();
    }
    return { exports: { ...exports, trusted } };
  },
});

globalThis.withheld ??= [];
for (const [method, place] of Object.entries({ generateKey: 0, importKey: 2 })) {
  const original = crypto.subtle[method].bind(crypto.subtle);
  crypto.subtle[method] = (...args) =>
    globalThis.withheld.includes(args[place].name ?? args[place])
      ? Promise.reject(new DOMException('withheld', 'NotSupportedError'))
      : original(...args);
}
