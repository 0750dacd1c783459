import { clsx } from 'clsx';
import type { ComponentProps, JSX } from 'preact';
import { capitalize, count, percent } from '../../../core/text/format.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import { flask } from '../../../expedition/floor/terrain.js';
import { keyOfTrip } from '../../../expedition/keys.js';
import type { LairView } from '../../../expedition/model/view.js';
import type { Forecasts } from '../../../expedition/rules/forecasts.js';
import { lineIn } from '../../../expedition/rules/outlook.js';
import { movesOfTrick } from '../../../expedition/text/rules.js';
import {
  describeCost,
  describeOdds,
  describeProspect,
  describeRisk,
  describeSpoils,
  describeTargets,
  describeTrip,
} from '../../../expedition/text/wording.js';
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';
import { describeCard } from '../../../games/knights/text/fortune-wording.js';
import { Icon } from '../../art/icon.js';
import { Portrait, Stats } from '../../knights/scene/portrait.js';
import { Button } from '../../ui/buttons.js';
import type { DescentModel } from '../state/model.js';
import styles from './ahead.module.css';
import { Key, Traits, tablet, xpTag } from './labels.js';

interface CardProps {
  model: DescentModel;
  /** This predicts the battle's result. It is missing until the knights have been chosen. */
  forecast?: Forecast;
}

/** Lists the floor's lairs of monsters, the other trips, the monsters' traits, the chest and the lord. */
export function Ahead({ model }: { model: DescentModel }): JSX.Element {
  const { controller } = model;
  const { lairs, status } = model.view;
  const { prospect } = controller;
  const forecasts: Forecasts = status === 'muster' ? {} : controller.forecast(model.state.aim);
  const traits = new Set(lairs.flatMap(({ monsters }) => monsters.flatMap((monster) => monster.traits)));
  return (
    <ul class={styles.ahead}>
      {prospect && <li class={styles.prospect}>{describeProspect(prospect, model.view)}</li>}
      {lairs.map((lair) => (
        <LairCard key={lair.sign} model={model} lair={lair} forecast={forecasts[lair.sign]} />
      ))}
      {status === 'floor' && <Errands model={model} />}
      {traits.size > 0 && (
        <li class={styles.glossary}>
          <Traits names={[...traits]} book={controller.book} />
        </li>
      )}
      {status !== 'muster' && <ChestCard model={model} />}
      {status !== 'muster' && <LordCard model={model} forecast={forecasts.lord} />}
    </ul>
  );
}

/** Returns the handlers that show a trip's route and its threat while the mouse is over an element. */
function pointingAt({ pointed, controller }: DescentModel, at: Place): ComponentProps<'li'> {
  const point = (place?: Place): void => {
    if (!controller.state.question) pointed.value = place;
  };
  return { onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && point(at), onPointerLeave: () => point() };
}

function LairCard({ model, lair, forecast: asTheyAre }: CardProps & { lair: LairView }): JSX.Element {
  const { at, sign, xp, monsters } = lair;
  const [view, pointed] = [model.view, model.pointed.value];
  const line = lineIn(view, model.state.aim);
  const trip = model.trips.value.find((each) => each.sign === sign);
  const forecast = trip?.forecast ?? asTheyAre;
  return (
    <li
      class={clsx(tablet, styles.lairCard, pointed && samePlace(pointed, at) && styles.pointed)}
      {...(trip && pointingAt(model, at))}
    >
      <p class="row">
        <b class={xpTag}>{describeSpoils(lair)}</b>{' '}
        {forecast && (
          <>
            <b>{trip ? describeTrip({ ...trip, xp: 0 }) : capitalize(describeCost(forecast, 'about '))}</b>{' '}
            <span class={forecast.fall >= 0.25 || forecast.defeat >= 0.05 ? styles.grave : 'quiet'}>
              {describeRisk(forecast)}
            </span>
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
          icon="crossed-swords"
          label={`Walk to the ${xp} XP lair and fight`}
          onClick={() => model.go(sign.toLowerCase())}
        >
          <Key>{sign}</Key>
        </Button>
      )}
    </li>
  );
}

/** Offers the trips that lead to no battle, each with its net price. */
function Errands({ model }: CardProps): JSX.Element {
  const { trick } = model.view;
  const moves = movesOfTrick(model.view);
  const errands = model.trips.value.filter(({ forecast }) => !forecast);
  return (
    <li>
      <ul class={styles.errands}>
        {errands.map((trip) => (
          <li key={trip.goal} {...pointingAt(model, trip.at)}>
            <Button onClick={() => model.go(trip.goal)}>
              <span>
                <Key>{keyOfTrip(trip, errands)}</Key> {trip.sign === flask.sign ? 'Flask' : capitalize(trip.goal)}
              </span>{' '}
              <small>
                {describeTrip(trip)}
                {trick?.prize === trip.goal && (moves ? `; trick: ${moves} moves` : '; has a trick')}
              </small>
            </Button>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function ChestCard({ model }: CardProps): JSX.Element | false {
  const { chest } = model.view;
  return (
    chest.length > 0 && (
      <li class={clsx('row', tablet, styles.chestCard)}>
        <b>In the chest</b>
        {chest.map((card) => (
          <span key={card.name}>{describeCard(card)}</span>
        ))}
      </li>
    )
  );
}

/** Shows the lord (the final enemy). At the muster, it shows only his name and his rule about places. */
export function LordCard({ model, forecast }: CardProps): JSX.Element | undefined {
  const { lord, oil, status, terms, board } = model.view;
  const [self, guards] = [lord.monsters.at(-1), lord.monsters.length - 1];
  const when = status === 'tunnel' && model.state.aim ? 'If you follow the miner' : 'As you are now';
  if (!self) return undefined;
  return (
    <li class={clsx(tablet, styles.lordCard)}>
      <Portrait of={self} lord />
      {status === 'muster' ? (
        <span>
          The lord, <b>{lord.name}</b>, {lord.rule}.
        </span>
      ) : (
        <p>
          <b>{guards > 0 ? `${lord.name}, behind ${count(guards, 'guard')}` : lord.name}</b>
          <Stats of={self} health class={styles.figures} />
          <Traits names={self.traits} book={model.controller.book} />
          <span class="quiet">
            Your {oil} oil would burn {percent(oil * terms.burn)} of that health.
          </span>
          {forecast && !board && <b>{`${when}: ${describeOdds(forecast)}`}</b>}
        </p>
      )}
    </li>
  );
}
