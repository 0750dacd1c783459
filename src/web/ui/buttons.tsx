import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../art/icon.js';

interface ButtonProps {
  icon?: IconName;
  class?: string;
  /** It stays in the tab order, so that a keyboard never loses its place when a button turns off under it. */
  off?: boolean | 'to-pointers';
  pressed?: boolean;
  label?: string;
  /** The id of a text that a screen reader should read with it. */
  describedBy?: string;
  /** Whether it takes the focus when its dialog opens. */
  autofocus?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, class: extra = '', off, pressed, label, describedBy, autofocus, onClick, children } = props;
  // `detail` counts clicks, so it is 0 when a key pressed the button.
  const press = ({ detail }: MouseEvent): void => {
    if (!off || (off === 'to-pointers' && detail === 0)) onClick();
  };
  return (
    <button
      type="button"
      class={`button ${extra}`}
      aria-disabled={off ? true : undefined}
      aria-pressed={pressed}
      aria-label={label}
      aria-describedby={describedBy}
      title={label}
      autofocus={autofocus}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button {...props} class={`bare square ${props.class ?? ''}`} />;
}

interface FileButtonProps {
  multiple?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ multiple, onFiles, children }: FileButtonProps): JSX.Element {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // Emptied, so that choosing the same file again after mending it counts as a change.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="button">
      <Icon name="upload" />
      {children}
      <input class="unseen" type="file" multiple={multiple} onChange={pick} />
    </label>
  );
}
