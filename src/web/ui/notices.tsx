import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from './buttons.js';

const BRIEF_MS = 4000;

const notices = signal<readonly string[]>([]);

/** A brief notice takes the place of the one before, and never of a lasting one. */
let passing: { text: string; timer: ReturnType<typeof setTimeout> } | undefined;

function dismiss(text: string): void {
  notices.value = notices.value.filter((other) => other !== text);
}

/** Says something without stopping the game. Unless it is brief, it stays until dismissed. */
export function notify(text: string, { brief = false } = {}): void {
  dismiss(text);
  notices.value = [...notices.value, text];
  if (!brief) return;
  if (passing && passing.text !== text) dismiss(passing.text);
  clearTimeout(passing?.timer);
  passing = { text, timer: setTimeout(() => dismiss(text), BRIEF_MS) };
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
