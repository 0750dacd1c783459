import type { JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { Button } from '../../ui/buttons.js';
import { CardRoom, slip } from '../common/card-room.js';
import { FortuneCard, Portrait } from '../scene/index.js';
import styles from './fortunes.module.css';

export function DealtFortunes({ knights, onDone }: { knights: readonly KnightView[]; onDone(): void }): JSX.Element {
  return (
    <CardRoom class={styles.fortunes} behind={<h2 class={slip}>Fortunes</h2>}>
      <ul class={styles.spread} aria-live="polite">
        {knights.map(
          (knight, turn) =>
            knight.fortune && (
              <li key={knight.id}>
                <span class={styles.holder}>
                  <Portrait of={knight} />
                  <b class={slip}>{knight.name}</b>
                </span>
                <FortuneCard fortune={knight.fortune} turn={turn} />
              </li>
            ),
        )}
      </ul>
      <Button class="primary" icon="crossed-swords" onClick={onDone}>
        To battle
      </Button>
    </CardRoom>
  );
}
