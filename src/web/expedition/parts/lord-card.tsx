import type { JSX } from 'preact';
import { count, percent } from '../../../core/text/format.js';
import type { BattleForecast } from '../../../expedition/battle/forecast.js';
import { BURN_A_DROP, MAX_LORD } from '../../../expedition/model/constants.js';
import { describeOdds } from '../../../expedition/text/wording.js';
import { Portrait, Stats } from '../../knights/scene/index.js';
import type { DescentModel } from '../state/model.js';
import { Traits } from './traits.js';

export function LordCard({
  model,
  forecast,
}: {
  model: DescentModel;
  forecast?: BattleForecast;
}): JSX.Element | undefined {
  const { lord, oil, board, tunnel, difficulty } = model.view;
  const [self, guards] = [lord.monsters.at(-1), lord.monsters.length - 1];
  return (
    self && (
      <li class="lord-card">
        <Portrait of={self} lord />
        <p>
          <b>
            {lord.name}
            {guards > 0 && `, behind ${count(guards, 'spiderling')}`}
          </b>
          <Stats of={self} health class="figures" />
          <Traits names={self.traits} book={model.controller.book} />
          <span class="quiet">
            Difficulty {difficulty} of {MAX_LORD}. Your {oil} oil would burn {percent(oil * BURN_A_DROP)} of that
            health.
          </span>
          {forecast && (
            <b>
              {tunnel && !board ? 'If you follow the miner' : 'As you are now'}: {describeOdds(forecast)}
            </b>
          )}
        </p>
      </li>
    )
  );
}
