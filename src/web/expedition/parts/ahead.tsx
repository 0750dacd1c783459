import './ahead.css';
import type { JSX } from 'preact';
import { describeCard } from '../../../expedition/text/wording.js';
import type { DescentModel } from '../state/model.js';
import { LairCard } from './lair-card.js';
import { LordCard } from './lord-card.js';
import { Traits } from './traits.js';

/** The lairs and the chest of the floor in view, and the lord. Each monster's rule is given once, under them all. */
export function Ahead({ model }: { model: DescentModel }): JSX.Element {
  const { controller, plannedOrder } = model;
  const { lairs, chest, status } = model.view;
  const forecasts = controller.forecast(plannedOrder.value);
  const traits = new Set(lairs.flatMap(({ monsters }) => monsters.flatMap((monster) => monster.traits)));
  return (
    <ul class="ahead">
      {forecasts.lord && <LordCard model={model} forecast={forecasts.lord} />}
      {lairs.map((lair) => (
        <LairCard key={lair.sign} model={model} lair={lair} forecast={forecasts[lair.sign]} />
      ))}
      {traits.size > 0 && (
        <li class="glossary">
          <Traits names={[...traits]} book={controller.book} />
        </li>
      )}
      {chest.length > 0 && (
        <li class="chest-cards">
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
