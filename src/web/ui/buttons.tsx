import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from '../art/icon.js';

interface ButtonProps {
  icon?: IconName;
  class?: string;
  /** Disables the button, or with 'to-pointers' only its clicks and taps. It keeps the focus, for keyboard users. */
  off?: boolean | 'to-pointers';
  pressed?: boolean;
  label?: string;
  'aria-describedby'?: string;
  autofocus?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button({ icon, off, pressed, label, onClick, children, ...attributes }: ButtonProps): JSX.Element {
  // `detail` counts clicks, so it is 0 when a key pressed the button.
  const press = ({ detail }: MouseEvent): void => {
    if (!off || (off === 'to-pointers' && detail === 0)) onClick();
  };
  return (
    <button
      {...attributes}
      type="button"
      class={clsx('button', attributes.class)}
      aria-disabled={off ? true : undefined}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return <Button {...props} class={clsx('bare square', props.class)} />;
}

interface FileButtonProps {
  multiple?: boolean;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ multiple, onFiles, children }: FileButtonProps): JSX.Element {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // The input is emptied, so that choosing the same file again still counts as a change.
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

/** The time that a player needs to react. A tap sooner than this after a screen change was for the old screen. */
export const REACTION_MS = 600;

/**
 * Use this for a button that may appear just as the player is tapping something else. It ignores taps and clicks until
 * the player has had time to see it. The keyboard works immediately.
 */
export function FreshButton(props: Omit<ButtonProps, 'off'>): JSX.Element {
  const [seen, setSeen] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSeen(true), REACTION_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Button {...props} off={!seen && 'to-pointers'} />;
}
