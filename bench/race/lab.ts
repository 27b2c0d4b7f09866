/** The other back ends of a scheme, as peers at its main job. */
import { implementations } from '../../ts/lab/index.ts';
import { type Adapter, exchanging, type Peer } from './peer.ts';
import type { Scheme } from './schemes.ts';

/** It comes before the back end in a peer's name. */
export const LAB = 'lab ';

function adapterOf(scheme: Scheme): Adapter {
  if (!('verify' in scheme)) return exchanging(scheme.getSharedSecret);
  return ({ signature, message, publicKey }) => ({ verify: () => scheme.verify(signature, message, publicKey) });
}

export function labPeers({ name, backend }: Scheme): Record<string, Peer> {
  const all = implementations.filter(({ scheme }) => scheme === name);
  const others = all.filter((each) => each.backend !== backend && each.supported());
  return Object.fromEntries(others.map((each) => [LAB + each.backend, { [name]: adapterOf(each.load()) }]));
}
