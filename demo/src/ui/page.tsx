import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Outdated } from './outdated.ts';

interface PageProps {
  title: string;
  intro: ComponentChildren;
  /** The papers that the view explains. */
  source?: string;
  children?: ComponentChildren;
}

export function Page({ title, intro, source, children }: PageProps): VNode {
  return (
    <>
      <div class="opening">
        <h1>{title}</h1>
        <p>{intro}</p>
        {source && <p class="note">After {source}.</p>}
      </div>
      {children}
    </>
  );
}

interface PanelProps {
  title: string;
  note?: ComponentChildren;
  /** Shown opposite the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, note, actions, children }: PanelProps): VNode {
  return (
    <section class="panel" aria-label={title}>
      <div class="panel-head">
        <div>
          <h2>{title}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        {actions && <div class="buttons">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Named values, each name beside its value. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return <Definitions kind="facts" entries={facts} />;
}

/** A row of headline numbers. */
export function Figures({ figures }: { figures: Record<string, ComponentChildren> }): VNode {
  return <Definitions kind="figures" entries={figures} />;
}

function Definitions({ kind, entries }: { kind: string; entries: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class={kind}>
      {Object.entries(entries).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The outcome of a check. Its words must say which, as its colour and mark are only for the eye. */
export function Verdict({ good, children }: { good: boolean; children: ComponentChildren }): VNode {
  if (useContext(Outdated)) return <p class="unchecked">Not checked for these settings.</p>;
  return <p class={good ? 'verdict good' : 'verdict bad'}>{children}</p>;
}

interface TableProps {
  label: string;
  /** A column whose heading starts with # holds numbers. */
  columns: string[];
  /** `about` goes below its row, where it has the table's whole width. */
  rows: { cells: ComponentChildren[]; about?: string; muted?: boolean }[];
}

/** Scrolls sideways if it must. The first cell of a row is its heading. */
export function Table({ label, columns, rows }: TableProps): VNode {
  const classes = columns.map((column) => (column.startsWith('#') ? 'numeric' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus.
    <section class="scroller" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={column} scope="col" class={classes[i]}>
                {column.replace(/^#/, '')}
              </th>
            ))}
          </tr>
        </thead>
        {rows.map(({ cells: [heading, ...cells], about, muted }, row) => (
          <tbody key={row} class={muted ? 'muted' : undefined}>
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell, i) => (
                <td key={i} class={classes[i + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
            {about && (
              <tr>
                <td class="about-row" colSpan={columns.length}>
                  {about}
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
    </section>
  );
}
