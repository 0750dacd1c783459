import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from './buttons.js';

const BRIEF_MS = 4000;

const notices = signal<readonly string[]>([]);

function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}

/** Says something without stopping the game. Unless it is brief, it stays until dismissed. */
export function notify(text: string, { brief = false } = {}): void {
  dismiss(text);
  notices.value = [...notices.value.slice(-2), text];
  if (brief) setTimeout(() => dismiss(text), BRIEF_MS);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map((text) => (
        <div class="notice" key={text}>
          <p>{text}</p>
          <IconButton icon="x" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
