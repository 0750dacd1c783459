import type { ComponentChildren, JSX } from 'preact';
import styles from './fields.module.css';

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children hold the control.
    <label class={styles.field}>
      {label}
      {children}
    </label>
  );
}
