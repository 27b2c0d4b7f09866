import '@fontsource/ibm-plex-mono/latin-400.css';
import '@fontsource/ibm-plex-sans/latin-400.css';
import '@fontsource/ibm-plex-sans/latin-600.css';
import { type ComponentType, render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Home } from './home/view.tsx';
import { lastAddressOf, readAddress } from './lib/address.ts';
import { Page } from './ui/page.tsx';
import { VIEWS } from './views.ts';

interface Visit {
  id: string;
  Content: ComponentType;
  /** Counts up, so that a new address for the same view starts it afresh. */
  serial: number;
}

function App(): VNode {
  const visit = useVisit();
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const name = VIEWS.find(({ id }) => id === visit?.id)?.name;
    document.title = name ? `${name} · curvelane` : 'curvelane';
    if (!visit || visit.serial === 1) return;
    // As after a page load, reading starts again from the top.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="24" height="24" />
          curvelane
        </a>
        <nav aria-label="Views">
          {VIEWS.map(({ id, name }) => (
            <a
              key={id}
              href={`#/${id}`}
              onClick={(event) => resume(event, id)}
              aria-current={id === visit?.id ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
          <a href="manual/index.html">Manual</a>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {visit && <visit.Content key={visit.serial} />}
      </main>
      <footer>Everything here runs on your device. The site sends nothing, and loads nothing from elsewhere.</footer>
    </>
  );
}

/** A link in the menu leads back to the settings that its view had. */
function resume({ currentTarget }: MouseEvent, view: string): void {
  (currentTarget as HTMLAnchorElement).hash = lastAddressOf(view);
}

/** The view that the address names, once its code has arrived. */
function useVisit(): Visit | undefined {
  const [visit, setVisit] = useState<Visit>();
  useEffect(() => {
    let latest = 0;
    async function follow(): Promise<void> {
      const serial = ++latest;
      const id = readAddress().view;
      const Content = await contentOf(id);
      if (serial === latest) setVisit({ id, Content, serial });
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return visit;
}

async function contentOf(id: string): Promise<ComponentType> {
  if (id === '') return Home;
  const view = VIEWS.find((candidate) => candidate.id === id);
  if (!view) return () => <Page title="No such view" intro="Choose one from the menu above." />;
  try {
    return (await view.load()).default;
  } catch {
    return () => <Page title="This view did not load" intro="Check your connection, and reload the page." />;
  }
}

render(<App />, document.getElementById('app') as HTMLElement);
