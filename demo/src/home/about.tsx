import type { VNode } from 'preact';
import readme from '../../../README.md?url';
import { Panel } from '../ui/page.tsx';

const INSTALL = `# in a clone of the source
npm pack
# in your app
npm install /path/to/curvelane-*.tgz`;

const EXAMPLE = `import { x25519 } from 'curvelane';

const alice = x25519.keygen();
const bob = x25519.keygen();
x25519.getSharedSecret(alice.secretKey, bob.publicKey);`;

export function GettingIt(): VNode {
  return (
    <Panel
      title="Get the library"
      note={
        <>
          It is not on the npm registry yet. It needs no configuration, and has no dependencies.{' '}
          <a href={readme}>The README</a> says more.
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
