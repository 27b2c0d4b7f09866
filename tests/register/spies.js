// Runs before noble or any app. It counts who does the work.

export const counts = { wasm: 0, noble: 0 };

const RealProxy = Proxy;

// Only curvelane has WebAssembly, and it asks a module whether to trust it after every call.
if (globalThis.WebAssembly) {
  WebAssembly.Instance = new RealProxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const { exports } = new Instance(...args);
      function trusted() {
        counts.wasm++;
        return exports.trusted();
      }
      return { exports: { ...exports, trusted } };
    },
  });
}

// A wrapper is a proxy of noble's function, so this sees the calls that fall through.
globalThis.Proxy = new RealProxy(RealProxy, {
  construct(_, [target, handler]) {
    function apply(...call) {
      counts.noble++;
      return Reflect.apply(...call);
    }
    const isSlow = typeof target === 'function' && !/fromBytes|addRecoveryBit/.test(target.name);
    return new RealProxy(isSlow ? new RealProxy(target, { apply }) : target, handler);
  },
});

/** From now on, random bytes depend only on how many are asked for. */
export function fixRandomness() {
  crypto.getRandomValues = (bytes) => {
    for (let i = 0; i < bytes.length; i++) bytes[i] = 7 * i + bytes.length;
    return bytes;
  };
}
