// One peer of libp2p, with an Ed25519 identity.
import { noise } from '@chainsafe/libp2p-noise';
import { generateKeyPair } from '@libp2p/crypto/keys';
import { defaultLogger } from '@libp2p/logger';
import { peerIdFromPrivateKey } from '@libp2p/peer-id';

export async function createPeer() {
  const privateKey = await generateKeyPair('Ed25519');
  const peerId = peerIdFromPrivateKey(privateKey);
  const upgrader = { getStreamMuxers: () => new Map() };
  return { id: peerId.toString(), encrypter: noise()({ privateKey, peerId, upgrader, logger: defaultLogger() }) };
}
