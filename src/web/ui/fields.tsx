import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** A row of radio buttons. `choices` maps each value to its label. */
export function Choice<T extends string>({
  label,
  value,
  choices,
  onChange,
}: Field<T> & { choices: Record<T, string> }): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(choices) as T[]).map((choice) => (
          <label key={choice}>
            <input
              class="unseen"
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {choices[choice]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function TextField({
  label,
  value,
  placeholder,
  onChange,
}: Field<string> & { placeholder?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A whole number from a short range, which a list makes impossible to get wrong. */
export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
}: Field<number> & { least: number; most: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most - least + 1 }, (_, index) => least + index).map((number) => (
          <option key={number} value={number}>
            {number}
          </option>
        ))}
      </select>
    </label>
  );
}
