// Files that other programs write, and each command that a message recommends, run as it is printed.

import { execFileSync } from 'node:child_process';
import { createPrivateKey } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findOnPath } from '../../native/toolchain.ts';
import { exportKey, importKey } from '../../ts/keys/index.ts';
import {
  FACTS,
  keyOf,
  NIST_SAMPLES,
  P,
  publicHalf,
  publicHint,
  refusal,
  SAMPLES,
  sampleOf,
  secretHint,
  seededSample,
  X,
} from './samples.ts';

/** A scratch folder to run these programs in. */
function workshop({ skip }, ...programs) {
  for (const program of programs) skip(!findOnPath(program), `the ${program} command is not installed`);
  const cwd = mkdtempSync(join(tmpdir(), 'curvelane-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, GNUPGHOME: cwd };
  const sh = (command, input) => execFileSync('sh', ['-c', command], { cwd, env, input, stdio: 'pipe' });
  const write = (name, contents) => writeFileSync(join(cwd, name), contents, { mode: 0o600 });
  /** The command in the refusal of these contents, which are put where it looks for them. */
  function remedy(contents, cause) {
    const { message } = refusal(() => importKey(contents));
    expect(message).toMatch(cause);
    for (const name of ['file', 'copy']) write(name, contents);
    return message.match(/`(.*?)`/)[1];
  }
  return { sh, write, remedy, read: (name) => readFileSync(join(cwd, name)) };
}

describe('openssl', () => {
  test.for(SAMPLES)('$key.curve in keys, certificates and requests', ({ key, files }, context) => {
    const { sh, write } = workshop(context, 'openssl');
    write('key.pem', exportKey(key, 'pkcs8-pem'));
    write('authority.pem', P.files['pkcs8-pem']);
    expect(String(sh('openssl pkey -in key.pem'))).toBe(files['pkcs8-pem']);
    expect(String(sh('openssl pkey -in key.pem -pubout | tee public.pem'))).toBe(exportKey(key, 'spki-pem'));
    expect(importKey(sh('openssl pkey -in key.pem -text'))).toStrictEqual(key);
    expect(refusal(() => importKey(sh('openssl pkey -in key.pem -text -noout'))).message).toMatch(/-noout/);

    sh('openssl x509 -new -key authority.pem -force_pubkey public.pem -subj /CN=example -out cert.pem');
    const styles = [
      'x509 -in cert.pem -text',
      'x509 -in cert.pem -outform DER',
      'x509 -in cert.pem -addtrust clientAuth',
    ];
    if (!key.curve.startsWith('X'))
      styles.push('req -new -key key.pem -subj /CN=a', 'req -x509 -key key.pem -subj /CN=a');
    for (const style of styles) expect(importKey(sh(`openssl ${style}`)), style).toStrictEqual(publicHalf(key));
    expect(importKey(sh('cat cert.pem key.pem'))).toStrictEqual(key);
    write('other.pem', seededSample('P-256', 'other').files['pkcs8-pem']);
    sh('openssl req -x509 -key other.pem -subj /CN=other -out other.crt');
    expect(importKey(sh('cat key.pem cert.pem other.crt'))).toStrictEqual(key);
    for (const files of ['cert.pem other.crt', 'key.pem other.crt', 'other.crt public.pem']) {
      expect(refusal(() => importKey(sh(`cat ${files}`))).message).toMatch(/several keys/);
    }
  });

  test.for(NIST_SAMPLES)('$key.curve in each style of SEC 1', ({ key, files }, context) => {
    const { sh, write, remedy } = workshop(context, 'openssl');
    write('key.pem', files['pkcs8-pem']);
    expect(exportKey(key, 'sec1-pem')).toBe(String(sh('openssl ec -in key.pem')));
    for (const style of ['-conv_form compressed', '-param_enc explicit', '-param_enc explicit -conv_form compressed']) {
      expect(importKey(sh(`openssl ec -in key.pem ${style}`))).toStrictEqual(key);
      expect(importKey(sh(`openssl ec -in key.pem -pubout ${style}`))).toStrictEqual(publicHalf(key));
    }
    expect(importKey(sh('openssl ec -in key.pem -no_public -outform DER'))).toStrictEqual(key);
    for (const style of ['', '-outform DER', '-outform DER -param_enc explicit']) {
      expect(importKey(sh(`openssl ecparam -name ${FACTS[key.curve].openssl} -genkey ${style}`)).curve).toBe(key.curve);
    }
    for (const style of ['', '-pubout', '-outform DER', '-pubout -outform DER']) {
      const command = remedy(sh(`openssl ec -in key.pem -conv_form hybrid ${style}`), /hybrid/);
      expect(importKey(sh(command)), style).toStrictEqual(style.includes('pubout') ? publicHalf(key) : key);
    }
  });

  test('what is encrypted or bundled', (context) => {
    const { sh, write, remedy } = workshop(context, 'openssl');
    write('key.pem', P.files['pkcs8-pem']);
    sh('openssl req -x509 -key key.pem -subj /CN=example -out cert.pem');
    const locked = [
      ['pkcs8 -topk8 -in key.pem', /encrypted/],
      ['pkcs8 -topk8 -in key.pem -outform DER', /encrypted/],
      ['ec -aes128 -in key.pem', /encrypted/],
      ['pkcs12 -export -inkey key.pem -in cert.pem', /PKCS #12/],
      ['pkcs12 -export -legacy -inkey key.pem -in cert.pem', /PKCS #12/],
    ];
    for (const [making, cause] of locked) {
      const command = remedy(sh(`openssl ${making} -passout pass:word`), cause);
      expect(importKey(sh(`${command} -passin pass:word`)), making).toStrictEqual(P.key);
    }
    for (const form of ['PEM', 'DER']) {
      const command = remedy(sh(`openssl crl2pkcs7 -nocrl -certfile cert.pem -outform ${form}`), /PKCS #7/);
      expect(importKey(sh(command))).toStrictEqual(publicHalf(P.key));
    }
  });
});

describe('ssh-keygen', () => {
  test.for([
    ['Ed25519', 'ed25519'],
    ['P-256', 'ecdsa -b 256'],
    ['P-384', 'ecdsa -b 384'],
    ['P-521', 'ecdsa -b 521'],
  ])('%s in each form', ([curve, type], context) => {
    const { sh, read, remedy } = workshop(context, 'ssh-keygen');
    sh(`ssh-keygen -t ${type} -N '' -C '{alice} at home' -f id && ssh-keygen -s id -I example id.pub`);
    const key = importKey(read('id'));
    const line = exportKey(key, 'openssh-public');
    expect(key.curve).toBe(curve);
    expect(`${line.trim()} {alice} at home\n`).toBe(String(read('id.pub')));

    sh(`echo 'example.test ${line.trim()}' > hosts && ssh-keygen -H -f hosts`);
    const forms = [line, read('id.pub'), read('id-cert.pub'), read('hosts'), sh('ssh-keygen -e -f id.pub')];
    forms.push(`# team\ncommand="true",no-pty ${line}`, `@cert-authority *.test ${line}`, `{"key": "${line.trim()}"}`);
    for (const form of forms) expect(importKey(form), String(form)).toStrictEqual(publicHalf(key));
    expect(importKey(line + line)).toStrictEqual(publicHalf(key));
    expect(refusal(() => importKey(`@revoked *.test ${line}`)).message).toMatch(/revoked/);

    const command = remedy(sh('cp id locked && ssh-keygen -p -a 1 -N secret -f locked >&2 && cat locked'), /encrypted/);
    sh(`${command} -P secret`);
    expect(importKey(read('copy'))).toStrictEqual(key);
    if (curve === 'Ed25519') return;
    sh("ssh-keygen -p -N '' -m PKCS8 -f copy");
    expect(keyOf(createPrivateKey(read('copy')))).toStrictEqual(key);
  });

  test.for(['Ed25519', 'P-256', 'P-384', 'P-521'])('loads an exported %s key, and signs with it', (curve, context) => {
    const { sh, write } = workshop(context, 'ssh-keygen');
    const { width } = FACTS[curve];
    // A scalar with a zero in front, and one whose first bit is set.
    for (const first of [0, curve === 'P-521' ? 1 : 0x80]) {
      const { key } = sampleOf(curve, new Uint8Array(width).fill(7).with(0, first));
      write('id', exportKey(key, 'openssh'));
      expect(String(sh('ssh-keygen -y -f id'))).toBe(exportKey(key, 'openssh-public'));
      write('signature', sh('ssh-keygen -Y sign -n test -f id', 'hello'));
      sh('ssh-keygen -Y check-novalidate -n test -s signature', 'hello');
      expect(importKey(exportKey(key, 'openssh'))).toStrictEqual(key);
    }
  });

  test('RSA is named, even when it is encrypted', (context) => {
    const { sh, read } = workshop(context, 'ssh-keygen');
    sh('ssh-keygen -t rsa -b 1024 -a 1 -N secret -f id');
    for (const form of [read('id'), read('id.pub'), sh('ssh-keygen -e -f id.pub')]) {
      expect(refusal(() => importKey(form)).message).toMatch(/another algorithm, RSA/);
    }
  });
});

test('age-keygen', (context) => {
  const { sh } = workshop(context, 'age-keygen');
  const identity = String(sh('age-keygen | tee identity'));
  const [recipient, secret] = identity.trim().split(/\s/).slice(-2);
  const key = importKey(identity);
  expect(importKey(`SOPS_AGE_KEY=${secret}`, secretHint(key))).toStrictEqual(key);
  for (const form of [sh('age-keygen -y identity'), `- age: ${recipient}`])
    expect(importKey(form)).toStrictEqual(publicHalf(key));

  const mistyped = identity.replace(secret, secret.slice(0, 20) + (secret[20] === 'Q' ? 'P' : 'Q') + secret.slice(21));
  expect(refusal(() => importKey(mistyped)).message).toMatch(/checksum/);
  expect(refusal(() => importKey(`${recipient}\n${sh('age-keygen')}`)).message).toMatch(/several keys/);
  expect(refusal(() => importKey(recipient.replace('age1', 'age1yubikey1'))).message).toMatch(/not X25519/);
});

test('gpg', (context) => {
  const { sh, remedy } = workshop(context, 'gpg');
  try {
    sh("gpg --batch --passphrase '' --quick-generate-key example ed25519 sign");
    const listing = String(sh('gpg --list-keys --with-colons --with-key-data'));
    // The point follows the byte 40.
    const [[, fingerprint], [, point]] = [/^fpr:+(\w+)/m, /^pkd:1:\d+:40(\w+)/m].map((field) => listing.match(field));
    for (const style of ['--export', '--export --armor', '--export-secret-keys', '--export-secret-keys --armor']) {
      const command = remedy(sh(`gpg ${style}`), /OpenPGP/).replace('fingerprint', fingerprint);
      expect(importKey(sh(command))).toStrictEqual(importKey(point, { curve: 'Ed25519', type: 'public' }));
    }
  } finally {
    sh('gpgconf --kill all');
  }
});

test('puttygen', (context) => {
  const { sh, read, remedy } = workshop(context, 'puttygen', 'ssh-keygen');
  sh("ssh-keygen -t ed25519 -N '' -f id && puttygen id -o id.ppk");
  sh(remedy(read('id.ppk'), /PuTTY/));
  expect(importKey(read('out'))).toStrictEqual(importKey(read('id')));
});

test('keytool', (context) => {
  const { sh, read, remedy } = workshop(context, 'keytool', 'openssl');
  const store = '-keystore store -storetype JKS -storepass secret';
  sh(`keytool -genkeypair -keyalg EC -groupname secp384r1 -dname CN=a -keypass secret ${store}`);
  sh(`${remedy(read('store'), /Java keystore/)} -srcstorepass secret -deststorepass secret`);
  const key = importKey(sh(`${remedy(read('out'), /PKCS #12/)} -passin pass:secret`));
  expect(key.secretKey.length).toBe(48);
  expect(importKey(sh(`keytool -exportcert ${store}`))).toStrictEqual(publicHalf(key));
});

test.each(NIST_SAMPLES)('a CNG blob of $key.curve is named, and can be cut as the message says', ({ key }) => {
  const width = key.secretKey.length;
  for (const magic of ['ECK2', 'ECS4', 'ECDV']) {
    const blob = Buffer.concat([
      Buffer.from(magic),
      Uint8Array.of(width, 0, 0, 0),
      key.publicKey.subarray(1),
      key.secretKey,
    ]);
    for (const input of [blob, blob.toString('base64')]) {
      expect(refusal(() => importKey(input, secretHint(X.key))).message).toMatch(/CNG.*first 8 bytes/);
    }
    expect(importKey(blob.subarray(8, 8 + 2 * width), publicHint(key))).toStrictEqual(publicHalf(key));
    expect(importKey(blob.subarray(8 + 2 * width), secretHint(key))).toStrictEqual(key);
  }
});
