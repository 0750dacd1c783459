import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { IconName } from '../art/icon.js';
import { Button } from './buttons.js';
import { closeDialog } from './dialog.js';
import styles from './lists.module.css';

export interface MenuItem {
  readonly icon: IconName;
  readonly label: string;
  act(): void;
}

/** A menu is shown in a dialog. Choosing an item closes the dialog. */
export function Menu({ items }: { items: readonly MenuItem[] }): JSX.Element {
  const choose = (item: MenuItem): void => {
    closeDialog();
    item.act();
  };
  return (
    <div class={styles.menu}>
      {items.map((item) => (
        <Button key={item.label} class="bare" icon={item.icon} onClick={() => choose(item)}>
          {item.label}
        </Button>
      ))}
    </div>
  );
}

interface ListRowProps {
  label: ComponentChildren;
  onOpen(): void;
  children?: ComponentChildren;
}

/** Shows one stored thing in a list, as a wide button that opens it. The children are further buttons. */
export function ListRow({ label, onOpen, children }: ListRowProps): JSX.Element {
  return (
    <li class={styles.listRow}>
      <Button class={clsx('bare', styles.open)} onClick={onOpen}>
        {label}
      </Button>
      {children}
    </li>
  );
}
