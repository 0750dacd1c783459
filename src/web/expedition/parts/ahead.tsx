import type { ComponentChildren, JSX } from 'preact';
import { capitalize } from '../../../core/text/format.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import type { TraitBook } from '../../../expedition/battle/trait-book.js';
import { DAMAGE_A_DROP } from '../../../expedition/model/constants.js';
import type { CompanionView, FoeView } from '../../../expedition/model/view.js';
import { fileIn } from '../../../expedition/rules/outlook.js';
import { callOf, describeCard, describeForecast } from '../../../expedition/text/wording.js';
import { samePlace } from '../../../games/caves/rules/directions.js';
import { Figures, Portrait } from '../../knights/common/cards.js';
import { Button } from '../../ui/buttons.js';
import { goTo } from '../floor/floor-stage.js';
import type { DescentModel } from '../state/model.js';
import { Traits } from './traits.js';

/** The lairs and the chest of the floor in view, and the lord. */
export function Ahead({ model }: { model: DescentModel }): JSX.Element {
  const { controller, pointed, aim } = model;
  const view = model.view.value;
  const { book } = controller;
  const forecasts = controller.forecast(aim.value);
  const file = fileIn(view, aim.value);
  return (
    <ul class="ahead">
      {view.lairs.map(({ sign, at, xp, monsters }) => (
        <li key={sign} class={pointed.value && samePlace(pointed.value, at) ? 'pointed' : ''}>
          <Foes
            title={
              <>
                <i class="number red">{xp}</i> XP{forecasts[sign] && ' ·'}
              </>
            }
            foes={monsters}
            forecast={forecasts[sign]}
            file={file}
            book={book}
          />
          {view.status === 'floor' && (
            <Button
              class="square"
              icon="crossed-swords"
              label={`Walk to the ${xp} XP lair and fight`}
              onClick={() => goTo(model, at, true)}
            />
          )}
        </li>
      ))}
      {view.chest.length > 0 && (
        <li>
          <p>
            <b>In the chest</b>
            {view.chest.map((card) => (
              <span key={card.name} class="foe">
                {describeCard(card)}
              </span>
            ))}
          </p>
        </li>
      )}
      <Lord model={model} forecast={forecasts.lord} />
    </ul>
  );
}

export function Lord({ model, forecast }: { model: DescentModel; forecast?: Forecast }): JSX.Element {
  const view = model.view.value;
  const { monsters, name } = view.lord;
  const guards = monsters.length > 1 ? `, behind ${monsters.length - 1} spiderlings` : '';
  const title = `${name}${guards}. Your ${view.oil} oil would burn ${view.oil * DAMAGE_A_DROP} health.`;
  return (
    <li class="lord">
      <Foes
        title={title}
        foes={monsters.slice(-1)}
        forecast={forecast && { ...forecast, targets: forecast.targets.slice(-1) }}
        file={fileIn(view, model.aim.value)}
        book={model.controller.book}
      />
    </li>
  );
}

interface FoesProps {
  title: ComponentChildren;
  foes: readonly FoeView[];
  forecast: Forecast | undefined;
  file: readonly CompanionView[];
  book: TraitBook;
}

function Foes({ title, foes, forecast, file, book }: FoesProps): JSX.Element {
  const targetsOf = (index: number): string =>
    forecast?.targets[index]
      ?.map((id) =>
        callOf(
          file.find((knight) => knight.id === id),
          file,
        ),
      )
      .join(', ') ?? '';
  const kinds = foes.flatMap((foe, index) => {
    const alike = foes.filter(({ name }) => name === foe.name);
    return alike[0] === foe ? { foe, index, times: alike.length } : [];
  });
  return (
    <p>
      <b>{title}</b> {forecast && <strong>{capitalize(describeForecast(forecast))}</strong>}
      {kinds.map(({ foe, index, times }) => (
        <span key={index} class="foe">
          <Portrait of={foe} />
          <span>
            {times > 1 && `${times} × `}
            {typeof title === 'string' ? <Figures of={foe} health /> : `${foe.name}, ${foe.hp} health.`}{' '}
            <Traits names={foe.traits} book={book} />
            {forecast && <em>→ {targetsOf(index)}</em>}
          </span>
        </span>
      ))}
    </p>
  );
}
