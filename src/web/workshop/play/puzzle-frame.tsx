import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { count } from '../../../core/text/format.js';
import { extraOf } from '../../../workshop/play/extra.js';
import type { StudentPuzzle } from '../../../workshop/play/puzzle.js';
import { Icon } from '../../art/icon.js';
import type { ControllerModel } from '../../ui/controller-model.js';
import { shortcutsOf } from '../../ui/keys.js';
import { Drawable } from '../scene/drawable.js';
import type { PuzzleGame } from './games/puzzle-game.js';
import styles from './puzzle.module.css';

export interface ScreenProps {
  game: PuzzleGame;
  model: ControllerModel<StudentPuzzle>;
}

interface FrameProps extends ScreenProps {
  /** This gets a key's name in lower case, and returns what the key does. */
  actionOf(key: string): (() => void) | undefined;
  controls: ComponentChildren;
  /** The student's own code said this during the latest move. It stands out at the start of the message. */
  said?: string;
  children: ComponentChildren;
}

const COMMAND_KEYS: Readonly<Record<string, string>> = { u: 'undo', r: 'redo', l: 'look' };

/** Puts a message and controls under a stage. It hears keys only while the focus is inside, so typing code is safe. */
export function PuzzleFrame({ game, model, actionOf, controls, said = '', children }: FrameProps): JSX.Element {
  const { status, moves } = model.view;
  const message = model.message.value;
  const text = message?.text ?? 'Use the arrow keys, or tap the picture.';
  const own = text.startsWith(said) ? said : '';
  const press = (event: KeyboardEvent): void => {
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    const [key = ''] = shortcutsOf(event);
    const command = COMMAND_KEYS[key];
    const run = command ? () => game.run(command) : undefined;
    // A member may have the letter of a command. The plain key then chooses him, and Shift or Ctrl gives the command.
    const action = event.shiftKey || event.ctrlKey || event.metaKey ? (run ?? actionOf(key)) : (actionOf(key) ?? run);
    if (!action) return;
    event.preventDefault();
    // Each move goes to the worker and back, so the repeats of a held key would pile up.
    if (!event.repeat) action();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the stage and the buttons inside.
    <div class={styles.frame} data-moves={moves} onKeyDown={press}>
      <div class={styles.scene}>
        <Drawable of={model.view}>{children}</Drawable>
        {status === 'won' && (
          <p class={styles.ending}>
            <Icon name="laurels" /> {extraOf(model.view) ? 'You have won' : 'Won, with your own classes'}
          </p>
        )}
        {status === 'lost' && <p class={clsx(styles.ending, styles.lost)}>You have lost</p>}
      </div>
      <div class={styles.news}>
        <p class={clsx('message', message?.tone)} role="status">
          {own && <strong>{own}</strong>}
          {text.slice(own.length)}
        </p>
        <b>{count(moves, 'move')}</b>
      </div>
      <div class={styles.controls}>{controls}</div>
    </div>
  );
}
