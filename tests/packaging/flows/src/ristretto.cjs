// CommonJS on noble 1.9, which needs an export that curvelane lacks beside one that it has.
const { ed25519, RistrettoPoint } = require('noble-1.9/ed25519.js');

module.exports = () => RistrettoPoint.hashToCurve(ed25519.sign('00ff', '07'.repeat(32))).toHex();
