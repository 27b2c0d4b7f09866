// Stands in for tiny-secp256k1's own loader, by an alias in vite.config.ts. That one imports the binary as a module and
// expects its globals as objects, where Vite gives their values.
import instantiate from '../../node_modules/tiny-secp256k1/lib/secp256k1.wasm?init';

const generateInt32 = (): number => crypto.getRandomValues(new Int32Array(1))[0];

const instance = await instantiate({ './rand.js': { generateInt32 } });
export default instance.exports;
