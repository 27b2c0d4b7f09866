// All that an app can see of one copy of noble. Two transcripts, with and without curvelane, must be the same.
import { ACTIONS, callsFor, Usual } from './calls.js';
import { counts, fixRandomness } from './spies.js';

const CURVES = ['secp256k1', 'schnorr', 'ed25519', 'x25519', 'x448', 'p256', 'p384', 'p521'];

/** A value and its class. A point is given by where it lies, as its projective coordinates are not unique. */
function describe(value, curve) {
  if (typeof value !== 'object' || value === null) return `${typeof value} ${value}`;
  const classes = [Uint8Array, curve.Signature, curve.Point, curve.ProjectivePoint].filter(Boolean);
  const relations = classes.map((each) => [value instanceof each, value.constructor === each]);
  const kind = `${value.constructor?.name} ${relations} ${Object.isFrozen(value)}`;
  if (ArrayBuffer.isView(value)) return `${kind} ${value.byteLength && value.join()}`;
  if (value.toAffine) return `${kind} ${value.toHex(false)}`;
  return `${kind} {${Object.entries(value).map(([key, member]) => `${key}: ${describe(member, curve)}`)}}`;
}

/** Each member with its attributes, and the first of them that has the same value. */
function membersOf(object) {
  const members = Object.entries(Object.getOwnPropertyDescriptors(object));
  const lines = members.map(([name, { value, writable, enumerable, configurable }]) => {
    const [alias] = members.find(([, other]) => other.value === value);
    const signature = typeof value === 'function' ? `${value.name}/${value.length}` : typeof value;
    return `${name} ${signature} ${alias} ${[writable, enumerable, configurable]}`;
  });
  return [...lines, Object.isExtensible(object), Object.prototype.toString.call(object)];
}

/** The first choice of every argument, and then each other choice beside the first of the rest. */
function argumentLists(choices, isUsual) {
  const open = (choice) => (choice instanceof Usual ? choice.value : choice);
  const firsts = choices.map(([first]) => open(first));
  const others = choices.flatMap((list, place) =>
    list.slice(1).map((choice, i) => ({
      label: `argument ${place}, choice ${i + 1}`,
      args: firsts.with(place, open(choice)),
      isUsual: choice instanceof Usual,
    })),
  );
  return [{ label: 'first choices', args: firsts, isUsual }, ...others];
}

function record(curve, action, { args, isUsual }) {
  const before = { ...counts };
  let outcome;
  let succeeded = false;
  try {
    const result = action(...args);
    succeeded = result !== false;
    outcome = describe(result, curve);
  } catch (error) {
    outcome = `${error.name}: ${error.message}`;
  }
  return {
    seen: [outcome, ...args.map((each) => describe(each, curve))],
    mustBeFast: isUsual && succeeded,
    threw: outcome.includes('Error: '),
    wasm: counts.wasm - before.wasm,
    noble: counts.noble - before.noble,
  };
}

/** `files` has what each of noble's files exports. Only the curves in `names` are called. */
export function transcript(files, names = CURVES) {
  fixRandomness();
  const everyExport = Object.values(files).flatMap((exports) => Object.entries(exports).sort());
  const firstNameOf = (value) => everyExport.findIndex(([, other]) => other === value);
  const shapes = { exports: everyExport.map(([name, value]) => `${name} ${typeof value} ${firstNameOf(value)}`) };
  const calls = {};
  for (const name of names) {
    const [, curve] = everyExport.find(([exported]) => exported === name);
    shapes[name] = [curve, curve.Signature, curve.Signature?.prototype].filter(Boolean).map(membersOf);
    for (const [row, [title, ...choices]] of callsFor(name, curve).entries()) {
      const method = title.replace('?', '');
      const action = ACTIONS[method]?.bind(undefined, curve) ?? curve[method];
      // Not every version has `keygen` and `recoverPublicKey`. The shapes show which.
      if (!action) continue;
      for (const call of argumentLists(choices, method === title)) {
        calls[`${name}.${method}, row ${row}, ${call.label}`] = record(curve, action, call);
      }
    }
  }
  return { shapes, calls };
}
