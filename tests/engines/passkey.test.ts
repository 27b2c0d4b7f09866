/** The manual's passkey recipe, on what Chromium's virtual authenticator makes. It needs the built package. */
import { randomBytes } from 'node:crypto';
import { chromium } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { requireProgram } from '../../native/toolchain.ts';
import { loadRecipe } from '../recipes/load.ts';

const { coseKeyOf, verifyPasskey } = await loadRecipe('Verifying a passkey');

const SITE = { origin: 'http://login.site.localhost', rpId: 'site.localhost' };

const browser = await chromium.launch({
  executablePath: requireProgram('chromium', 'chromium', 'chromium-browser', 'google-chrome'),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
});
afterAll(() => browser.close());

/** A page with an authenticator that holds one new credential. The driver answers every request itself. */
async function registered(alg, extensions = {}) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(SITE.origin);

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const abilities = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  const { authenticatorId } = await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: { protocol: 'ctap2', ctap2Version: 'ctap2_1', transport: 'usb', hasCredBlob: true, ...abilities },
  });

  const creation = {
    rp: { id: SITE.rpId, name: 'Site' },
    user: { id: new Uint8Array(16), name: 'user', displayName: 'User' },
    challenge: new Uint8Array(32),
    pubKeyCredParams: [{ type: 'public-key', alg }],
    extensions,
  };
  const { id, ...registration } = await page.evaluate(async (publicKey) => {
    const { rawId, response } = await navigator.credentials.create({ publicKey });
    return {
      id: new Uint8Array(rawId),
      algorithm: response.getPublicKeyAlgorithm(),
      data: new Uint8Array(response.getAuthenticatorData()),
      spki: new Uint8Array(response.getPublicKey()),
    };
  }, creation);
  expect(registration.algorithm).toBe(alg);

  /** `faults` are the ones that the authenticator can be told to make. */
  async function signIn({ origin = SITE.origin, ...faults } = {}) {
    await page.goto(origin);
    await devTools.send('WebAuthn.setResponseOverrideBits', { authenticatorId, ...faults });
    const challenge = new Uint8Array(randomBytes(32));
    const request = { challenge, rpId: SITE.rpId, allowCredentials: [{ type: 'public-key', id }] };
    const assertion = await page.evaluate(async (publicKey) => {
      const { response } = await navigator.credentials.get({ publicKey });
      const parts = ['authenticatorData', 'clientDataJSON', 'signature'];
      return Object.fromEntries(parts.map((part) => [part, new Uint8Array(response[part])]));
    }, request);
    return { assertion, expected: { ...SITE, challenge } };
  }
  return { ...registration, signIn };
}

describe.each([
  ['ES256', -7],
  ['EdDSA', -8],
])('%s', (_, alg) => {
  test('an assertion passes under the COSE key, for its own challenge and relying party alone', async () => {
    const { data, signIn } = await registered(alg);
    const { assertion, expected } = await signIn();
    const verifying = (change) => () => verifyPasskey(assertion, coseKeyOf(data), { ...expected, ...change });
    expect(verifying({})).not.toThrow();
    expect(verifying({ challenge: randomBytes(32) })).toThrow('refused: challenge');
    expect(verifying({ rpId: 'other.localhost' })).toThrow('refused: relying party');
  });

  test.each([
    [{ origin: 'http://blog.site.localhost' }, 'origin'],
    [{ isBadUP: true }, 'user not present'],
    [{ isBadUV: true }, 'user not verified'],
    [{ isBogusSignature: true }, 'signature'],
  ])('%o is refused for: %s', async (fault, reason) => {
    const { data, signIn } = await registered(alg);
    const { assertion, expected } = await signIn(fault);
    expect(() => verifyPasskey(assertion, coseKeyOf(data), expected)).toThrow(`refused: ${reason}`);
  });

  test('where extensions follow the COSE key, it is refused, and getPublicKey() serves', async () => {
    const { data, spki, signIn } = await registered(alg, { credBlob: Uint8Array.of(1) });
    const { assertion, expected } = await signIn();
    expect(data[32] & 0x80).toBe(0x80);
    expect(() => coseKeyOf(data)).toThrow('data after its COSE key');
    expect(() => verifyPasskey(assertion, spki, expected)).not.toThrow();
  });
});
