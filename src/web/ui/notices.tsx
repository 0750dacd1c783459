import './notices.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, IconButton } from './buttons.js';
import { route } from './router.js';

const BRIEF_MS = 4000;

interface NoticeOptions {
  /** It goes by itself. */
  readonly brief?: boolean;
  /** It goes when the player leaves the screen. */
  readonly thisScreen?: boolean;
  readonly action?: { readonly label: string; act(): void };
}

const notices = signal<readonly (NoticeOptions & { readonly text: string })[]>([]);

/** A brief notice takes the place of the one before, and never of a lasting one. */
let briefNotice: { text: string; timer: ReturnType<typeof setTimeout> } | undefined;

export function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other.text !== text);
}

route.subscribe(() => {
  notices.value = notices.peek().filter(({ thisScreen }) => !thisScreen);
});

/** Says something without stopping the game. By default it stays until dismissed. */
export function notify(text: string, options: NoticeOptions = {}): void {
  dismiss(text);
  notices.value = [...notices.value, { ...options, text }];
  if (!options.brief) return;
  if (briefNotice && briefNotice.text !== text) dismiss(briefNotice.text);
  clearTimeout(briefNotice?.timer);
  briefNotice = { text, timer: setTimeout(() => dismiss(text), BRIEF_MS) };
}

/** In a small window the page may be scrolled past the notices. */
const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map(({ text, action, brief }) => (
        <div class="notice" key={text} ref={brief ? undefined : reveal}>
          <p>{text}</p>
          {action && (
            <Button
              onClick={() => {
                dismiss(text);
                action.act();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton icon="x" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
