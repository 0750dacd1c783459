import { signal } from '@preact/signals';
import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { Button, IconButton } from './buttons.js';
import styles from './notices.module.css';
import { route } from './router.js';

const BRIEF_MS = 4000;

interface NoticeOptions {
  /** A passing notice goes away when the next passing notice comes. */
  readonly passing?: boolean;
  /** A brief notice is a passing notice that also goes away by itself. */
  readonly brief?: boolean;
  /** The notice goes away when the player leaves the screen. */
  readonly thisScreen?: boolean;
  readonly action?: { readonly label: string; act(): void };
}

const notices = signal<readonly (NoticeOptions & { readonly text: string })[]>([]);

let briefTimer: ReturnType<typeof setTimeout> | undefined;

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other.text !== text);
}

route.subscribe(() => {
  notices.value = notices.peek().filter(({ thisScreen }) => !thisScreen);
});

/** Shows a notice above the screen without stopping the game. By default it stays until it is dismissed. */
export function notify(text: string, options: NoticeOptions = {}): void {
  const passing = options.passing || options.brief;
  const others = notices.value.filter((other) => other.text !== text && !(other.passing && passing));
  notices.value = [...others, { ...options, passing, text }];
  if (!options.brief) return;
  clearTimeout(briefTimer);
  briefTimer = setTimeout(() => dismiss(text), BRIEF_MS);
}

/** Scrolls a notice into view, because in a small window the player may have scrolled past it. */
const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

function follow(text: string, action: { act(): void }): void {
  dismiss(text);
  action.act();
}

/** If `floats` is true, a passing notice lies over a corner of the page, and so it moves nothing. */
export function Notices({ floats }: { floats: boolean }): JSX.Element {
  return (
    <div class={styles.notices} role="status">
      {notices.value.map(({ text, action, brief, passing }) => (
        <div
          class={clsx('row', styles.notice, floats && passing && styles.floating)}
          key={text}
          ref={brief ? undefined : reveal}
        >
          <p>{text}</p>
          {action && <Button onClick={() => follow(text, action)}>{action.label}</Button>}
          <IconButton icon="x" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
