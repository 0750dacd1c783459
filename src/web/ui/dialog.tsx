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

/** An event on the backdrop is the dialog's own, and so is one on its scrollbar. */
function onBackdrop({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

/** The browser's own dialog traps the focus, closes on Escape and gives the focus back. */
export function DialogHost(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // Safari has no `closedby`. A drag that only ends outside, as when selecting text, must not close it.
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
      aria-labelledby="dialog-title"
      onPointerDown={(event) => {
        pressedOutside.current = onBackdrop(event);
      }}
      onClick={(event) => pressedOutside.current && onBackdrop(event) && closeDialog()}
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
