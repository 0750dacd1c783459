import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons.js';
import { route } from './router.js';

interface Shown {
  readonly title: string;
  readonly content: ComponentChildren;
}

const shown = signal<Shown | undefined>(undefined);

/** There is one dialog at a time: showing another replaces it. */
export function showDialog(title: string, content: ComponentChildren): void {
  shown.value = { title, content };
}

export function closeDialog(): void {
  shown.value = undefined;
}

/** Asks the page, since the `close` event comes a moment late and a quick key would be lost. */
export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

route.subscribe(closeDialog);

/** The browser's own dialog traps the focus, closes on Escape and gives the focus back. */
export function DialogHost(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const now = shown.value;
  useLayoutEffect(() => {
    dialog.current?.close();
    if (now) dialog.current?.showModal();
  }, [now]);
  return (
    <dialog
      ref={dialog}
      closedby="any"
      aria-labelledby="dialog-title"
      onClose={() => dialog.current?.open || closeDialog()}
    >
      {now && (
        <div class="sheet" key={now.title}>
          <div class="sheet-top">
            <h2 id="dialog-title">{now.title}</h2>
            <IconButton icon="x" label="Close" onClick={closeDialog} />
          </div>
          {now.content}
        </div>
      )}
    </dialog>
  );
}
