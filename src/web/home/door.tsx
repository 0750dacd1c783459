import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { capitalize } from '../../core/text/format.js';
import type { SaveSummary } from '../storage/database.js';
import styles from './door.module.css';
import { PosterFrame, type PosterName } from './poster.js';

interface DoorProps {
  name: PosterName;
  /** A newcomer reads what the game is. A player who has begun reads what comes next. */
  about: string;
  /** The main button has this label, and leads to `hash`. */
  action?: string;
  hash: string;
  /** If the player has an unfinished game, the door names that game in place of `about`. */
  underWay?: SaveSummary;
  /** This says how far the player has come. A newcomer's door has none. */
  progress?: JSX.Element | false;
  /** The children are small links, which follow the main button. */
  children?: ComponentChildren;
}

/** Draws one of the home page's doors. Only Caves' button is bright at first, so a newcomer sees where to start. */
export function Door({ name, about, action = 'Play', hash, underWay, progress, children }: DoorProps): JSX.Element {
  const first = name === 'caves';
  return (
    <PosterFrame name={name} hash={hash} class={clsx(styles.door, first && styles.first)}>
      <div class={styles.words}>
        <h2>{capitalize(name)}</h2>
        <p class={clsx((underWay || progress) && styles.status)}>
          {underWay ? `${underWay.title} · ${underWay.progress}` : about}
        </p>
        {progress}
      </div>
      <div class={clsx('row', styles.actions)}>
        <a class={clsx('button', styles.main, (first || underWay) && 'primary')} href={hash}>
          {underWay ? 'Continue' : action}
          <span class="unseen"> {name}</span>
        </a>
        {children}
      </div>
    </PosterFrame>
  );
}

interface MeterProps {
  /** Screen readers say the label in place of the children. */
  label: string;
  /** The bar is filled to this share, from 0 to 1. A game that has no end has no bar. */
  share?: number;
  children: ComponentChildren;
}

export function Meter({ label, share, children }: MeterProps): JSX.Element {
  return (
    <span
      class={clsx(styles.meter, share !== undefined && styles.bar)}
      role="img"
      aria-label={label}
      title={label}
      style={{ '--share': share }}
    >
      {children}
    </span>
  );
}

export function SmallLink({ hash, children }: { hash: string; children: string }): JSX.Element {
  return (
    <a class={clsx('button bare', styles.small)} href={hash}>
      {children}
    </a>
  );
}
