import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { CompanionView } from '../../../expedition/model/view.js';
import { callOf } from '../../../expedition/text/names.js';
import { giftsOf } from '../../../expedition/text/wording.js';
import { describeCard } from '../../../games/knights/text/wording.js';
import { HealthBar, Portrait, Stats } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import type { DescentModel } from '../state/model.js';
import styles from './knight-line.module.css';
import { numberDisc, Traits, tablet } from './labels.js';

interface KnightLineProps {
  model: DescentModel;
  /** Pass this to show the knights in another order. Each knight keeps the number of its current position. */
  line?: readonly CompanionView[];
  /** This is called when a knight is tapped. Without it, the tap opens a dialog about the knight. */
  onPick?(place: number): void;
  /** If this is given, a button between each two knights swaps the knight at `place` with the knight in front. */
  onSwap?(place: number): void;
}

/** Shows the knights in their order, with the front on the right. */
export function KnightLine({ model, line = model.view.file, onPick, onSwap }: KnightLineProps): JSX.Element {
  const numbers = line.map(({ id }) => model.view.file.findIndex((knight) => knight.id === id) + 1);
  const tell = (knight: CompanionView): void =>
    showDialog(
      knight.name,
      <div class="stack">
        <Stats of={knight} health />
        <Traits names={knight.traits} book={model.controller.book} />
        {knight.fortune && <p>{describeCard(knight.fortune)}</p>}
      </div>,
    );
  return (
    <ol class={styles.knightLine} aria-label="The line, from the front">
      {line.map((knight, place) => (
        <li key={knight.id}>
          <button
            type="button"
            class={clsx(tablet, styles.companion)}
            onClick={() => (onPick ? onPick(place) : tell(knight))}
          >
            <Portrait of={knight} class={clsx(styles.likeness, knight.hp === 0 && styles.down)} />
            <b>
              <i class={numberDisc}>{numbers[place]}</i> {callOf(knight, line)}
            </b>
            <HealthBar of={knight} />
            {onPick && <Stats of={knight} class={styles.figures} />}
            <small>{giftsOf(knight)}</small>
          </button>
          {onSwap && place > 0 && (
            <Button
              class={clsx('square', styles.swap)}
              icon="arrow-left-right"
              label={`Swap ${numbers[place]} and ${numbers[place - 1]}`}
              onClick={() => onSwap(place)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
