import type { JSX } from 'preact';
import { Portrait, Stats } from '../../knights/scene/index.js';
import { LordCard } from '../parts/lord-card.js';
import { Traits } from '../parts/traits.js';
import type { DescentModel } from '../state/model.js';

/** The six on offer. Each tap takes the next place in the file. */
export function Muster({ model }: { model: DescentModel }): JSX.Element {
  const { offered = [], file } = model.view;
  return (
    <div class="offer-table">
      <ul class="ahead">
        <LordCard model={model} />
      </ul>
      <div class="recruits">
        {offered.map((knight) => {
          const place = file.findIndex(({ id }) => id === knight.id) + 1;
          const pick = (): unknown =>
            place === file.length && place > 0 ? model.undo() : model.play(`take ${knight.id}`);
          return (
            <button key={knight.id} type="button" class="recruit" aria-pressed={place > 0} onClick={pick}>
              <Portrait of={knight} />
              <b>
                {place > 0 ? <i class="number">{place}</i> : <kbd>{knight.id}</kbd>} {knight.name}
              </b>
              <Stats of={knight} health />
              <Traits names={knight.traits} book={model.controller.book} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
