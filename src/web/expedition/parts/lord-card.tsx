import type { JSX } from 'preact';
import { count } from '../../../core/text/format.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import { DAMAGE_A_DROP } from '../../../expedition/model/constants.js';
import { describeOdds } from '../../../expedition/text/wording.js';
import { Figures, Portrait } from '../../knights/common/cards.js';
import type { DescentModel } from '../state/model.js';
import { Traits } from './traits.js';

export function LordCard({ model, forecast }: { model: DescentModel; forecast?: Forecast }): JSX.Element | undefined {
  const { lord, oil, board } = model.view.value;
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
          <Figures of={self} health />
          <Traits names={self.traits} book={model.controller.book} />
          {forecast ? (
            <b>
              {board ? 'As you are now' : 'In this order'}: {describeOdds(forecast)}
            </b>
          ) : (
            <span class="quiet">
              Your {oil} oil would burn {oil * DAMAGE_A_DROP} of that health.
            </span>
          )}
        </p>
      </li>
    )
  );
}
