import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import styles from './console.module.css';
import type { DialogueGame } from './games/dialogue-game.js';

const MOST_EXCHANGES = 40;
const MOST_LINES = 400;

/** Shows the newest lines that the student's own view or menu has printed, and sends it what the player types. */
export function Console({ game }: { game: DialogueGame }): JSX.Element {
  const [typed, setTyped] = useState('');
  const exchanges = game.exchanges.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    void game.send(typed);
    setTyped('');
  };
  return (
    <div class={styles.console}>
      <div class={styles.paper} role="log" aria-label="Console" tabIndex={0}>
        <div>
          {[...exchanges.entries()].slice(-MOST_EXCHANGES).map(([index, { line, lines }]) => (
            <pre key={index}>
              {index > 0 && <b>{`> ${line}\n`}</b>}
              {lines.length > MOST_LINES && '(Earlier lines are not shown.)\n'}
              {lines.slice(-MOST_LINES).join('\n')}
            </pre>
          ))}
          {game.isOver && <p class="quiet">Your code has ended the game. Undo, or start again.</p>}
        </div>
      </div>
      <form onSubmit={submit}>
        <input
          type="text"
          aria-label="Command"
          placeholder="Type a command"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={game.isOver || undefined}>
          Send
        </button>
      </form>
    </div>
  );
}
