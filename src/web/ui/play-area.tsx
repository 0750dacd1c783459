import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dialogIsOpen } from './dialog.js';
import { shortcutsOf } from './keys.js';
import { changeSettings, settings } from './settings.js';

/** Handles a key, named in lower case, and says whether it was the game's. */
export type KeyHandler = (key: string, held: boolean) => boolean;

interface PlayAreaProps {
  class: string;
  status: string;
  moves?: number;
  /** Whether its moves can't be undone, so that a double tap must never make two. */
  deliberate?: boolean;
  onKey: KeyHandler;
  children: ComponentChildren;
}

const CONTROLS = 'button, a, summary';
const FIELDS = 'input, select, textarea';

/** A game's `<main>`. It takes the keyboard on opening, and keeps it after a click on a control. */
export function PlayArea({ class: name, status, moves, deliberate, onKey, children }: PlayAreaProps): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const latest = useRef(onKey);
  latest.current = onKey;
  const takeFocus = (): void =>
    (main.current?.querySelector<HTMLElement>('.stage') ?? main.current)?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const target = event.target instanceof Element ? event.target : document.body;
      if (dialogIsOpen() || target.closest(FIELDS)) return;
      // Someone who has tabbed to a button means to press it.
      if ((event.key === ' ' || event.key === 'Enter') && target.closest(CONTROLS)) return;
      if (shortcutsOf(event).some((key) => latest.current(key, event.repeat))) event.preventDefault();
    };
    // `detail` counts clicks, so it is 0 when a key pressed the button.
    const click = ({ detail, target }: MouseEvent): void => {
      if (detail === 0 || !(target instanceof Element)) return;
      if (target.closest('main button')) takeFocus();
      // A label hands the focus to its radio button only after the click.
      if (target.closest('main .choice, main [type=range]')) setTimeout(takeFocus);
    };
    takeFocus();
    addEventListener('keydown', press);
    addEventListener('click', click, true);
    return () => {
      removeEventListener('keydown', press);
      removeEventListener('click', click, true);
    };
  }, []);

  // A control that is pressed may vanish with its screen, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) takeFocus();
  });

  // Each status has its own screen, which is read from the top. A puzzle keeps its board, and so its place on the page.
  useLayoutEffect(() => {
    if (!main.current?.matches('.puzzle')) scrollTo(0, 0);
    for (const part of main.current?.querySelectorAll('.scrolling, .scrolling > *') ?? []) part.scrollTo(0, 0);
  }, [status]);

  return (
    <main
      ref={main}
      class={`play ${name}`}
      tabIndex={-1}
      data-status={status}
      data-moves={moves}
      data-deliberate={deliberate || undefined}
    >
      {children}
    </main>
  );
}

/** True the first time that a game is opened in this browser. */
export function useFirstVisit(game: string): boolean {
  const [first] = useState(() => !settings.value.introduced.includes(game));
  useLayoutEffect(() => {
    if (first) changeSettings({ introduced: [...settings.value.introduced, game] });
  }, [first, game]);
  return first;
}

/** For the `<main>` of a screen that is no game: a screen reader then starts there. */
export function focusOnArrival(main: HTMLElement | null): void {
  main?.focus({ preventScroll: true });
}
