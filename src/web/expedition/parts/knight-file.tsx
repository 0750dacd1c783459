import type { ComponentChildren, JSX } from 'preact';
import type { TraitBook } from '../../../expedition/battle/trait-book.js';
import type { CompanionView } from '../../../expedition/model/view.js';
import { callOf, describeCard, giftsOf } from '../../../expedition/text/wording.js';
import { Health, Portrait, Stats } from '../../knights/scene/index.js';
import { showDialog } from '../../ui/dialog.js';
import { Traits } from './traits.js';

interface KnightFileProps {
  file: readonly CompanionView[];
  book: TraitBook;
  /** What a knight is numbered, if not by his place. */
  numberOf?(knight: CompanionView): number;
  /** What a tap on a knight does. Without it, it shows all about him. */
  onPick?(place: number): void;
  under?(place: number): ComponentChildren;
}

/** The knights, with the front on the right, as they walk and fight. */
export function KnightFile({ file, book, numberOf, onPick, under }: KnightFileProps): JSX.Element {
  const tell = (knight: CompanionView): void =>
    showDialog(
      knight.name,
      <div class="stack about">
        <Stats of={knight} health />
        <Traits names={knight.traits} book={book} />
        {knight.fortune && <p>{describeCard(knight.fortune)}</p>}
      </div>,
    );
  return (
    <ol class={onPick ? 'file picking' : 'file'} aria-label="The file, from the front">
      {file.map((knight, place) => (
        <li key={knight.id} class={knight.hp === 0 ? 'down' : ''}>
          <button type="button" class="companion" onClick={() => (onPick ? onPick(place) : tell(knight))}>
            <Portrait of={knight} class="likeness" />
            <b>
              <i class="number">{numberOf?.(knight) ?? place + 1}</i> {callOf(knight, file)}
            </b>
            <Health of={knight} />
            {onPick && <Stats of={knight} class="figures" />}
            <small>{giftsOf(knight)}</small>
          </button>
          {under?.(place)}
        </li>
      ))}
    </ol>
  );
}
