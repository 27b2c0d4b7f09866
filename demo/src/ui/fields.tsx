import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { sentence } from '../lib/format.ts';
import type { Binding } from '../lib/settings.ts';

interface FieldProps {
  label: string;
  binding: Binding;
  /** The library's objection to a value that is well formed. */
  refusal?: string;
}

interface TextFieldProps extends FieldProps {
  placeholder?: string;
  /** For a long number. */
  wide?: boolean;
  /** Makes it a text area. */
  rows?: number;
}

export function TextField({ label, binding, refusal, placeholder, wide, rows }: TextFieldProps): VNode {
  const id = useId();
  const problem = binding.error ?? refusal;
  const shared = {
    id,
    placeholder,
    value: binding.text,
    onInput: (event: Event) => binding.onChange((event.target as HTMLInputElement).value),
    'aria-invalid': problem !== undefined,
    'aria-describedby': `${id}-problem`,
    // Some browsers send text away to check its spelling, and remember it to fill in forms.
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
  };
  return (
    <div class={wide || rows ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input inputMode={wide ? 'text' : 'numeric'} {...shared} />}
      <Problem id={id} problem={problem} />
    </div>
  );
}

interface ChoiceProps extends FieldProps {
  /** Values, or each value with its label. */
  options: readonly string[] | Record<string, string>;
}

/** Radio buttons, drawn as one strip. */
export function Choice({ label, binding, refusal, options }: ChoiceProps): VNode {
  const id = useId();
  const entries = Array.isArray(options) ? options.map((value) => [value, value]) : Object.entries(options);
  return (
    <fieldset class="choice" aria-describedby={`${id}-problem`}>
      <legend>{label}</legend>
      <div>
        {entries.map(([value, text]) => (
          <label key={value}>
            <input type="radio" name={id} checked={value === binding.text} onChange={() => binding.onChange(value)} />
            {text}
          </label>
        ))}
      </div>
      <Problem id={id} problem={binding.error ?? refusal} />
    </fieldset>
  );
}

function Problem({ id, problem }: { id: string; problem?: string }): VNode {
  return (
    <p id={`${id}-problem`} class="problem" aria-live="polite">
      {problem && sentence(problem)}
    </p>
  );
}

interface ButtonProps {
  onClick(event: MouseEvent): void;
  primary?: boolean;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  unavailable?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, primary, unavailable, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
    >
      {children}
    </button>
  );
}
