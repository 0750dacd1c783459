/**
 * The ui folder holds what any screen may use: buttons, fields, the dialog, notices, links and settings. It has no game
 * rules. `PlayArea` is the outer component of each game's screen. It sends key presses to the game.
 */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dialogIsOpen } from './dialog.js';
import { useWindowEvent } from './hooks.js';
import { shortcutsOf } from './keys.js';
import { changeSettings, settings } from './settings.js';

/** A handler gets a key's name in lower case, and returns true if the game uses that key. */
export type KeyHandler = (key: string, held: boolean) => boolean;

export interface PlayAreaProps {
  class?: string;
  status: string;
  moves?: number;
  /** Use true if moves can't be undone, so that a double tap never makes two moves. */
  deliberate?: boolean;
  /** If true, the page does not scroll to the top when `status` changes. Use it if the same board stays on screen. */
  keepsScroll?: boolean;
  /** The page also scrolls to the top when this changes. Use it if a new board can come with the same `status`. */
  board?: number;
  onKey: KeyHandler;
  children: ComponentChildren;
}

const CONTROLS = 'button, a, summary';
const FIELDS = 'input, select, textarea, [contenteditable]';

/** A game's `<main>` element. It gets the keyboard focus when it opens, and again after a click on a control. */
export function PlayArea(props: PlayAreaProps): JSX.Element {
  const { status, moves, deliberate, keepsScroll, board, onKey, children } = props;
  const main = useRef<HTMLElement>(null);
  const takeFocus = (): void =>
    (main.current?.querySelector<HTMLElement>('.stage') ?? main.current)?.focus({ preventScroll: true });

  const press = (event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (dialogIsOpen() || target.closest(FIELDS)) return;
    // If a button or link has the focus, Space and Enter press it, so don't send those keys to the game.
    if ((event.key === ' ' || event.key === 'Enter') && target.closest(CONTROLS)) return;
    if (shortcutsOf(event).some((key) => onKey(key, event.repeat))) event.preventDefault();
  };
  // `detail` counts clicks, so it is 0 when a key pressed the button.
  const click = ({ detail, target }: MouseEvent): void => {
    if (detail === 0 || !(target instanceof Element)) return;
    if (target.closest('main button')) takeFocus();
    // Use a timeout, because a clicked label moves the focus to its radio button after this handler has run.
    if (target.closest('main fieldset, main [type=range]')) setTimeout(takeFocus);
  };
  useWindowEvent('keydown', press);
  useWindowEvent('click', click, { capture: true });
  useLayoutEffect(takeFocus, []);

  // If the focused control has been removed from the page, give the focus back to the game.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) takeFocus();
  });

  // A new status shows a different screen, so scroll to the top.
  useLayoutEffect(() => {
    if (!keepsScroll) scrollTo(0, 0);
    for (const part of main.current?.querySelectorAll('.scrolling, .scrolling > *') ?? []) part.scrollTo(0, 0);
  }, [status, board]);

  return (
    <main
      ref={main}
      class={props.class}
      tabIndex={-1}
      data-status={status}
      data-moves={moves}
      data-deliberate={deliberate || undefined}
    >
      {children}
    </main>
  );
}

/** Returns true the first time that a game is opened in this browser. */
export function useFirstVisit(game: string): boolean {
  const [first] = useState(() => !settings.value.introduced.includes(game));
  useLayoutEffect(() => {
    if (first) changeSettings({ introduced: [...settings.value.introduced, game] });
  }, [first, game]);
  return first;
}

/** Use this as the `ref` of a `<main>` that shows no game, so that a screen reader starts reading there. */
export function focusOnArrival(main: HTMLElement | null): void {
  main?.focus({ preventScroll: true });
}
