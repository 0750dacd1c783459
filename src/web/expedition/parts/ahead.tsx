import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { capitalize, count, percent } from '../../../core/text/format.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import type { LairView } from '../../../expedition/model/view.js';
import { lineIn } from '../../../expedition/rules/outlook.js';
import { describeCost, describeOdds, describeRisk, describeTargets } from '../../../expedition/text/wording.js';
import { samePlace } from '../../../games/caves/rules/directions.js';
import { MAX_LORD } from '../../../games/knights/model/attributes.js';
import { describeCard } from '../../../games/knights/text/wording.js';
import { Icon } from '../../art/icon.js';
import { Portrait, Stats } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import type { DescentModel } from '../state/model.js';
import styles from './ahead.module.css';
import { Traits, tablet, xpTag } from './labels.js';

interface CardProps {
  model: DescentModel;
  /** This predicts the battle's result. It is missing until the knights have been chosen. */
  forecast?: Forecast;
}

/** Lists the floor's lairs of monsters, their special rules, the chest's cards, and the lord (the final enemy). */
export function Ahead({ model }: { model: DescentModel }): JSX.Element {
  const { controller, plannedOrder } = model;
  const { lairs, chest, status } = model.view;
  const forecasts = controller.forecast(plannedOrder.value);
  const traits = new Set(lairs.flatMap(({ monsters }) => monsters.flatMap((monster) => monster.traits)));
  return (
    <ul class={styles.ahead}>
      {forecasts.lord && <LordCard model={model} forecast={forecasts.lord} />}
      {lairs.map((lair) => (
        <LairCard key={lair.sign} model={model} lair={lair} forecast={forecasts[lair.sign]} />
      ))}
      {traits.size > 0 && (
        <li class={styles.glossary}>
          <Traits names={[...traits]} book={controller.book} />
        </li>
      )}
      {chest.length > 0 && (
        <li class={clsx('row', tablet, styles.chestCard)}>
          <b>In the chest</b>
          {chest.map((card) => (
            <span key={card.name}>{describeCard(card)}</span>
          ))}
        </li>
      )}
      {status !== 'muster' && !forecasts.lord && <LordCard model={model} />}
    </ul>
  );
}

function LairCard({ model, lair: { at, xp, monsters }, forecast }: CardProps & { lair: LairView }): JSX.Element {
  const [view, pointed] = [model.view, model.pointed.value];
  const line = lineIn(view, model.plannedOrder.value);
  return (
    <li class={clsx(tablet, styles.lairCard, pointed && samePlace(pointed, at) && styles.pointed)}>
      <p class="row">
        <b class={xpTag}>{xp} XP</b>{' '}
        {forecast && (
          <>
            <b>{capitalize(describeCost(forecast, 'about '))}</b>{' '}
            <span class={forecast.fall >= 0.25 ? styles.grave : 'quiet'}>{describeRisk(forecast)}</span>
          </>
        )}
      </p>
      <ul class="row">
        {monsters.map((monster, index) => (
          <li key={index} class={styles.monster} title={monster.name}>
            <Portrait of={monster} />
            <span>
              <span class="unseen">{monster.name}, </span>
              <b>{monster.traits.join(', ')}</b> <Icon name="hearts" class={styles.heart} />
              <span class="unseen">health </span>
              {monster.hp}
              {forecast && <small> hits {describeTargets(forecast.targets[index], line)}</small>}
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

export function LordCard({ model, forecast }: CardProps): JSX.Element | undefined {
  const { lord, oil, board, tunnel, difficulty, terms } = model.view;
  const [self, guards] = [lord.monsters.at(-1), lord.monsters.length - 1];
  const when = tunnel && !board ? 'If you follow the miner' : 'As you are now';
  if (!self) return undefined;
  return (
    <li class={clsx(tablet, styles.lordCard)}>
      <Portrait of={self} lord />
      <p>
        <b>{guards > 0 ? `${lord.name}, behind ${count(guards, 'guard')}` : lord.name}</b>
        <Stats of={self} health class={styles.figures} />
        <Traits names={self.traits} book={model.controller.book} />
        <span class="quiet">
          Rung {difficulty} of {MAX_LORD}. Your {oil} oil would burn {percent(oil * terms.burn)} of that health.
        </span>
        {forecast && <b>{`${when}: ${describeOdds(forecast)}`}</b>}
      </p>
    </li>
  );
}
