import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../art/icon.js';
import { showDialog } from '../ui/dialog.js';
import type { MenuItem } from '../ui/lists.js';
import styles from './how-to.module.css';

export interface Guide {
  /** This text is shown beside the game the first time that it is opened. */
  readonly primer: string;
  readonly points: readonly (readonly [picture: IconName | JSX.Element, string])[];
  readonly keys: readonly (readonly [keys: string, effect: string])[];
}

export function howToItem(guide: Omit<Guide, 'primer'>): MenuItem {
  return {
    icon: 'circle-question-mark',
    label: 'How to play',
    act: () => showDialog('How to play', <HowTo {...guide} />),
  };
}

function HowTo({ points, keys }: Omit<Guide, 'primer'>): JSX.Element {
  return (
    <>
      <ul class={styles.points}>
        {points.map(([picture, text]) => (
          <li key={text}>
            {typeof picture === 'string' ? <Icon name={picture} /> : picture}
            {text}
          </li>
        ))}
      </ul>
      <dl class={clsx('row quiet', styles.keys)}>
        {keys.map(([names, effect]) => (
          <div key={names} class="row">
            <dt class="row">
              {names.split(' ').map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
