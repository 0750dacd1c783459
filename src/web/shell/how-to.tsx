import type { JSX } from 'preact';
import { Icon, type IconName } from '../art/icon.js';
import { showDialog } from '../ui/dialog.js';
import type { MenuItem } from './top-bar.js';

export interface Guide {
  /** Shown beside the game, once. */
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
      <ul class="points">
        {points.map(([picture, text]) => (
          <li key={text}>
            {typeof picture === 'string' ? <Icon name={picture} /> : picture}
            {text}
          </li>
        ))}
      </ul>
      <dl class="keys">
        {keys.map(([names, effect]) => (
          <div key={names}>
            <dt>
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
