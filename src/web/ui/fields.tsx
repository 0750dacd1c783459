import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Field } from './field.js';
import styles from './fields.module.css';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** Shows a row of radio buttons. `choices` maps each value to its label. */
export function Choice<T extends string>(props: FieldProps<T> & { choices: Record<T, string> }): JSX.Element {
  const { label, value, choices, onChange } = props;
  const name = useId();
  return (
    <fieldset class={styles.choice}>
      <legend>{label}</legend>
      <div>
        {(Object.keys(choices) as T[]).map((each) => (
          <label key={each}>
            <input class="unseen" type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            {choices[each]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class={styles.toggle}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function TextField({ label, onChange, ...input }: FieldProps<string> & { placeholder?: string }): JSX.Element {
  return (
    <Field label={label}>
      <input
        {...input}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

/** Offers the whole numbers from `least` to `most` in a list, so that the player can't enter a wrong one. */
export function NumberField(props: FieldProps<number> & { least: number; most: number }): JSX.Element {
  const { label, value, least, most, onChange } = props;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most - least + 1 }, (_, index) => (
          <option key={index} value={least + index}>
            {least + index}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface SetupFormProps {
  onStart(): void;
  /** If true, the Start button is disabled. Use it while the chosen setup can't be played. */
  blocked?: boolean;
  children: ComponentChildren;
}

export function SetupForm({ onStart, blocked, children }: SetupFormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!blocked) onStart();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class={clsx('row', styles.formFoot)}>
        <p class="quiet">An unfinished game stays under Saved games.</p>
        <button type="submit" class="button primary" aria-disabled={blocked || undefined}>
          Start
        </button>
      </div>
    </form>
  );
}
