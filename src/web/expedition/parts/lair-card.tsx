import type { JSX } from 'preact';
import { capitalize } from '../../../core/text/format.js';
import type { BattleForecast } from '../../../expedition/battle/forecast.js';
import type { LairView } from '../../../expedition/model/view.js';
import { lineIn } from '../../../expedition/rules/outlook.js';
import { describeCost, describeRisk, describeTargets } from '../../../expedition/text/wording.js';
import { samePlace } from '../../../games/caves/rules/directions.js';
import { Icon } from '../../art/icon.js';
import { Portrait } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import type { DescentModel } from '../state/model.js';

interface LairCardProps {
  model: DescentModel;
  lair: LairView;
  /** None before there is a file. */
  forecast: BattleForecast | undefined;
}

/** Who is in a lair, whom they will strike, and what it should cost. */
export function LairCard({ model, lair: { at, xp, monsters }, forecast }: LairCardProps): JSX.Element {
  const [view, pointed] = [model.view, model.pointed.value];
  const file = lineIn(view, model.plannedOrder.value);
  return (
    <li class={pointed && samePlace(pointed, at) ? 'lair-card pointed' : 'lair-card'}>
      <p>
        <b class="xp-tag">{xp} XP</b>{' '}
        {forecast && (
          <>
            <b>{capitalize(describeCost(forecast, 'about '))}</b>{' '}
            <span class={forecast.fall >= 0.25 ? 'grave' : 'quiet'}>{describeRisk(forecast)}</span>
          </>
        )}
      </p>
      <ul>
        {monsters.map((monster, index) => (
          <li key={index} title={monster.name}>
            <Portrait of={monster} />
            <span>
              <span class="unseen">{monster.name}, </span>
              <b>{monster.traits.join(', ')}</b> <Icon name="hearts" />
              <span class="unseen">health </span>
              {monster.hp}
              {forecast && <small> hits {describeTargets(forecast.targets[index], file)}</small>}
            </span>
          </li>
        ))}
      </ul>
      {view.status === 'floor' && (
        <Button
          class="square"
          icon="crossed-swords"
          label={`Walk to the ${xp} XP lair and fight`}
          onClick={() => model.goTo(at)}
        />
      )}
    </li>
  );
}
