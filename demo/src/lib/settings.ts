import { useLayoutEffect, useState } from 'preact/hooks';
import { addressOf, readAddress, replaceAddress } from './address.ts';

export type Parsed<Value> = { value: Value } | { error: string };

export interface Setting<Value> {
  /** The default, as text. It must parse. */
  initial: string;
  parse(text: string): Parsed<Value>;
}

/** What a form control needs. */
export interface Binding {
  text: string;
  error?: string;
  onChange(text: string): void;
}

type Schema = Record<string, Setting<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name] extends Setting<infer Value> ? Value : never };

export interface Settings<S extends Schema> {
  /** Each setting's last good value, so that a view keeps working while a field is wrong. */
  values: Values<S>;
  fields: Record<keyof S, Binding>;
  update(texts: Partial<Record<keyof S, string>>): void;
}

type State = Record<string, { text: string; value: unknown; error?: string }>;

/**
 * A view's settings, read from the address and kept in it. `unused` names those that the others leave without a field.
 * They count as their defaults meanwhile, as a visitor could not mend them.
 */
export function useSettings<S extends Schema>(
  schema: S,
  unused: (values: Values<S>) => (keyof S & string)[] = () => [],
): Settings<S> {
  const [{ view, query }] = useState(readAddress);
  const [typed, setTyped] = useState(() => {
    const names = Object.keys(schema);
    const defaults = reset(schema, {}, names);
    return apply(schema, defaults, Object.fromEntries(names.map((name) => [name, query.get(name) ?? undefined])));
  });
  const state = reset(schema, typed, unused(valuesOf(typed)));

  // Refused text could be anything, such as a key that was pasted into the wrong field.
  const changed = Object.entries(state).filter(([name, { text, error }]) => !error && text !== schema[name].initial);
  const address = addressOf(
    view,
    changed.map(([name, { text }]) => [name, text]),
  );
  useLayoutEffect(() => replaceAddress(view, address), [address]);

  const update = (texts: Record<string, string | undefined>): void => setTyped((old) => apply(schema, old, texts));
  const fields: Record<string, Binding> = {};
  for (const [name, { text, error }] of Object.entries(state)) {
    fields[name] = { text, error, onChange: (next) => update({ [name]: next }) };
  }
  return { values: valuesOf(state), fields, update } as Settings<S>;
}

function valuesOf<S extends Schema>(state: State): Values<S> {
  return Object.fromEntries(Object.entries(state).map(([name, { value }]) => [name, value])) as Values<S>;
}

function reset(schema: Schema, state: State, names: string[]): State {
  return apply(schema, state, Object.fromEntries(names.map((name) => [name, schema[name].initial])));
}

function apply(schema: Schema, state: State, texts: Record<string, string | undefined>): State {
  const next = { ...state };
  for (const [name, text] of Object.entries(texts)) {
    if (text !== undefined) next[name] = { value: state[name]?.value, text, ...schema[name].parse(text) };
  }
  return next;
}

export function integer(initial: number, min: number, max: number): Setting<number> {
  return {
    initial: String(initial),
    parse(text) {
      const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
      return value >= min && value <= max ? { value } : { error: `Enter a whole number from ${min} to ${max}.` };
    },
  };
}

export function bigInteger(initial: string, maxBits: number): Setting<bigint> {
  const tooLarge = { error: `Enter a number below 2^${maxBits}.` };
  return {
    initial,
    parse(text) {
      const digits = text.trim();
      if (!/^(\d+|0x[\da-f]+)$/i.test(digits)) return { error: 'Enter a whole number, in decimal or as 0x and hex.' };
      // Converting a huge paste would stall the page.
      if (digits.length > maxBits) return tooLarge;
      const value = BigInt(digits);
      return value >> BigInt(maxBits) === 0n ? { value } : tooLarge;
    },
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[], initial = choices[0]): Setting<Choice> {
  return {
    initial,
    parse(text) {
      const value = choices.find((choice) => choice === text);
      return value === undefined ? { error: `There is no “${text.slice(0, 40)}”. Choose one of these.` } : { value };
    },
  };
}

/** Blank by default, which leaves the choice to the view. */
export function optional<Value>(setting: Setting<Value>): Setting<Value | undefined> {
  return { initial: '', parse: (text) => (text.trim() === '' ? { value: undefined } : setting.parse(text)) };
}
