import type { VNode } from 'preact';
import { name, version } from '../../../package.json';
import { Panel } from '../ui/page.tsx';

const TARBALL = `${name}-${version}.tgz`;

const INSTALL = `# in your app, with the download beside it
npm install ./${TARBALL}`;

const EXAMPLE = `import { schnorr } from 'curvelane';

const { secretKey, publicKey } = schnorr.keygen();
const message = new TextEncoder().encode('hello');
const signature = schnorr.sign(message, secretKey);
schnorr.verify(signature, message, publicKey);`;

export function GettingIt(): VNode {
  return (
    <Panel
      title="Get the library"
      note="It is not on the npm registry yet. It needs no configuration, and has no dependencies."
      actions={
        <>
          <a class="button primary" href={TARBALL} download={TARBALL}>
            Download {TARBALL}
          </a>
          <a class="button" href="manual/index.html">
            Read the manual
          </a>
        </>
      }
    >
      <div class="columns">
        <pre>{INSTALL}</pre>
        <pre>{EXAMPLE}</pre>
      </div>
    </Panel>
  );
}

/** Each with the view that explains it. */
const PAPERS = [
  ['Bernstein', 'New speed records for point multiplication', 'multiplication'],
  ['Hisil, Egrice and Yassi', 'Fast 4 way vectorized ladder for the complete set of Montgomery curves', 'ladder'],
  ['Granger and Scott', 'Faster ECC over F(2^521 − 1)', 'multiplication'],
  ['Granger and Moss', 'Generalised Mersenne Numbers Revisited', 'grp'],
  [
    'Bigou and Tisserand',
    'Single Base Modular Multiplication for Efficient Hardware RNS Implementations of ECC',
    'rns',
  ],
];

export function Papers(): VNode {
  return (
    <section class="stack">
      <h2>Five papers</h2>
      <ul class="stack papers">
        {PAPERS.map(([authors, title, view]) => (
          <li key={title}>
            {authors}, <a href={`#/${view}`}>“{title}”</a>
          </li>
        ))}
      </ul>
    </section>
  );
}
