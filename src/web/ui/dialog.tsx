import { signal } from '@preact/signals';
import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons.js';
import styles from './dialog.module.css';
import { route } from './router.js';

const shown = signal<{ title: string; content: ComponentChildren }>();

export function showDialog(title: string, content: ComponentChildren): void {
  shown.value = { title, content };
}

export function closeDialog(): void {
  shown.value = undefined;
}

/** Checks the DOM for an open dialog. The `close` event comes late, so relying on it could lose a key press. */
export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

route.subscribe(closeDialog);

/** Returns true for a click outside the dialog. It checks the position, since a scrollbar click has the same target. */
function onBackdrop({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** Shows the current dialog. The `<dialog>` element keeps the focus inside, closes on Escape, and restores focus. */
export function DialogHost(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag that starts inside the dialog and ends outside it, as when selecting text, must not close the dialog.
  // The `closedby` attribute would do all this, but Safari lacks it.
  const pressedOutside = useRef(false);
  const now = shown.value;
  useLayoutEffect(() => {
    dialog.current?.close();
    if (now) dialog.current?.showModal();
  }, [now]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape.
    <dialog
      ref={dialog}
      class={styles.dialog}
      aria-labelledby="dialog-title"
      onPointerDown={(event) => {
        pressedOutside.current = onBackdrop(event);
      }}
      onClick={(event) => pressedOutside.current && onBackdrop(event) && closeDialog()}
      onClose={() => dialog.current?.open || closeDialog()}
    >
      {now && (
        <div class={clsx('stack', styles.sheet)} key={now.title}>
          <div class={styles.sheetTop}>
            <h2 id="dialog-title">{now.title}</h2>
            <IconButton icon="x" label="Close" onClick={closeDialog} />
          </div>
          {now.content}
        </div>
      )}
    </dialog>
  );
}
