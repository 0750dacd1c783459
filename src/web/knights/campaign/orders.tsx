import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { mayFlee, roadInHand } from '../../../games/knights/campaign/situation.js';
import { stopsOf } from '../../../games/knights/campaign/stops.js';
import type { Prospect } from '../../../games/knights/model/campaign-view.js';
import type { AttackEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { knightOf, monsterName, partyOf } from '../../../games/knights/model/lookup.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Button } from '../../ui/buttons.js';
import { playSound } from '../../ui/sound.js';
import { Field } from '../common/field.js';
import { Lines, RollsButton } from '../common/log.js';
import { FLEE_ALL_KEY, FLEE_KEYS, Key } from './keys.js';
import { Band, scout } from './roads.js';
import { Chances, type Situation } from './situation.js';

/** A battle that waits for orders, or one just won. The rounds since the last order show as a sum on each fighter. */
export function Orders(situation: Situation): JSX.Element {
  const { state, campaign, events, forecast, execute } = situation;
  const fighting = state.status === 'battle';
  const canFlee = fighting && mayFlee(roadInHand(campaign));
  const attacks = events.filter((event) => event.type === 'attack');
  const fallen = events.flatMap((event) => (event.type === 'knight-fell' ? (knightOf(state, event.knight) ?? []) : []));
  useEffect(() => {
    if (attacks.length > 0) playSound(fallen.length > 0 ? 'fall' : fighting ? 'hit' : 'win');
  }, [events]);

  const wound = (taken: (attack: AttackEvent) => boolean): JSX.Element | false => {
    const damage = attacks.filter(taken).reduce((total, attack) => total + attack.damage, 0);
    return (
      damage > 0 && (
        <span class="wound" key={attacks.at(-1)?.round} aria-hidden="true">
          −{damage}
        </span>
      )
    );
  };
  const underMonster = (monster: MobView, index: number): JSX.Element => (
    <>
      {wound((attack) => attack.by === 'knight' && attack.monster === index)}
      {fighting && monster.hp > 0 && (
        <Button
          class={campaign.target === index + 1 ? 'order aim primary' : 'order aim'}
          onClick={() => execute(`attack ${index + 1}`)}
        >
          <Key name={index + 1} />
          Attack<span class="unseen"> {monsterName(state.monsters, index)}</span>
          <Chances of={forecast[`attack ${index + 1}`]} />
        </Button>
      )}
    </>
  );
  const underKnight = ({ id, name, hp }: KnightView): JSX.Element => (
    <>
      {wound((attack) => attack.by === 'monster' && attack.knight === id)}
      {canFlee && hp > 0 && (
        <Button class="order" onClick={() => execute(`flee ${id}`)}>
          <Key name={FLEE_KEYS[state.party.indexOf(id)]} />
          Flee<span class="unseen">, {name}</span>
          <span class="chances">{othersWin(forecast[`flee ${id}`])}</span>
        </Button>
      )}
    </>
  );

  return (
    <div class="battle ordered">
      <Field
        tableau={{ knights: [...partyOf(state), ...fallen], monsters: state.monsters, shown: 0 }}
        underKnight={underKnight}
        underMonster={underMonster}
      >
        {fighting ? <Stage {...situation} /> : <Ahead {...situation} />}
      </Field>
      <section class="log" aria-label="The last rounds" tabIndex={0}>
        <div>
          <p>{summarize(events)}</p>
          <Lines
            events={events.filter(({ type }) => type !== 'attack' && (type !== 'battle' || attacks.length === 0))}
            state={state}
          />
        </div>
      </section>
      <div class="row orders">
        <RollsButton events={attacks} state={state} />
        {canFlee && (
          <Button icon="run" onClick={() => execute('flee all')}>
            Everyone flee
            <Key name={FLEE_ALL_KEY} />
          </Button>
        )}
        {!fighting && (
          <>
            <Button onClick={() => execute('n')}>
              <Key name="n" />
              Home, +{campaign.haul} XP
            </Button>
            <Button class="primary" onClick={() => execute('y')}>
              <Key name="y" />
              Go on
              <Chances of={forecast.y} />
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function othersWin(prospect: Prospect | undefined): string {
  return prospect ? ` others ${percent(prospect.win)}` : '';
}

function Stage({ state, campaign, events }: Situation): JSX.Element {
  const road = roadInHand(campaign);
  return (
    <p class="quiet">
      <b class="stop">{describeStops(stopsOf(events, state), state).join(' ')} </b>
      {road
        ? `${road.name}, battle ${state.victories + 1} of ${road.battles.length} · haul ${campaign.haul} XP${road.note ? ` · ${road.note}` : ''}`
        : 'The last battle. Nobody flees.'}
    </p>
  );
}

function Ahead({ state, campaign }: Situation): JSX.Element {
  const monsters = roadInHand(campaign)?.battles[state.victories] ?? [];
  return (
    <div class="row ahead">
      <h2 class="ending">Victory</h2>
      <Button class="bare" onClick={() => scout('The next battle', [monsters])}>
        Next
        <Band monsters={monsters} />
      </Button>
    </div>
  );
}
