import './orders.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { campaignOf, isLastDay, mayFlee, roadInHand } from '../../../games/knights/campaign/situation.js';
import { stopsOf } from '../../../games/knights/campaign/stops.js';
import type { Prospect } from '../../../games/knights/model/campaign-view.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { monsterName, partyOf } from '../../../games/knights/model/lookup.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Button } from '../../ui/buttons.js';
import { FreshButton } from '../../ui/fresh-button.js';
import { Lines, RollsButton } from '../common/log.js';
import { Result } from '../scene/banners.js';
import { BattleScene } from '../scene/index.js';
import type { Playback } from '../scene/playback.js';
import { SpeedAndSkip } from '../scene/speed.js';
import { defenderOf, endsInLineUp, type SceneEvent, type Side } from '../scene/tableau.js';
import { Band, scout } from './band.js';
import { FLEE_ALL_KEY, FLEE_KEYS, Key } from './keys.js';
import { Chances, type Situation } from './situation.js';

const NO_ORDER = <span class="no-order" />;

/** The rounds since the last order, played back, and then the battle waiting for the next, or just won. */
export function Orders({ playback, ...situation }: Situation & { playback: Playback }): JSX.Element {
  const { state, events, execute } = situation;
  const { seen, over } = playback;
  // A narrow screen shows each knight's order to flee only when asked.
  const [fleeing, setFleeing] = useState(false);
  // Until the blows have been seen, the game as it now stands, and its odds, would give them away.
  const current = over && (state.status === 'battle' || state.status === 'quest');
  const [shown, forecast] = current ? [state, situation.forecast] : [playback.state, {}];
  const campaign = campaignOf(shown);
  const fighting = !over || state.status === 'battle';
  const canFlee = mayFlee(roadInHand(campaign));
  const lord = isLastDay(campaignOf(playback.state));
  const attacks = seen.filter((event) => event.type === 'attack');
  const acted = useMemo(() => withHealing(events, state), [playback]);

  /** An order that the blows still to be seen have made pointless shows them instead. */
  const order = (command: string, possible: boolean) => (): void =>
    possible && state.status === 'battle' ? execute(command) : playback.skip();
  const wound = (side: Side, who: number): JSX.Element | false => {
    const taken = attacks.filter((attack) => defenderOf(attack) === side && attack[side] === who);
    const damage = taken.reduce((total, attack) => total + attack.damage, 0);
    return (
      over &&
      fighting &&
      damage > 0 && (
        <span class="wound" aria-hidden="true">
          −{damage}
        </span>
      )
    );
  };
  const underMonster = ({ hp }: MobView, index: number): JSX.Element => (
    <>
      {wound('monster', index)}
      {fighting && hp > 0 ? (
        <Button
          class={current && campaign.target === index + 1 ? 'order aim primary' : 'order aim'}
          onClick={order(`attack ${index + 1}`, Boolean(state.monsters[index]?.hp))}
        >
          <Key name={index + 1} />
          Attack<span class="unseen"> {monsterName(shown.monsters, index)}</span>
          <Chances of={forecast[`attack ${index + 1}`]} />
        </Button>
      ) : (
        fighting && NO_ORDER
      )}
    </>
  );
  const underKnight = ({ id, name, hp }: KnightView): JSX.Element => (
    <>
      {wound('knight', id)}
      {canFlee &&
        (fighting && hp > 0 && shown.party.includes(id) ? (
          <Button class="order" onClick={order(`flee ${id}`, state.party.includes(id))}>
            <Key name={FLEE_KEYS[shown.party.indexOf(id)]} />
            Flee<span class="unseen">, {name}</span>
            <span class="chances">{othersWin(forecast[`flee ${id}`])}</span>
          </Button>
        ) : (
          fighting && NO_ORDER
        ))}
    </>
  );

  return (
    <BattleScene
      log={
        <section class="log" aria-label="The last rounds" tabIndex={0}>
          <div>
            <p>{summarize(seen)}</p>
            <Lines
              events={seen.filter(
                ({ type }) => type !== 'attack' && (type !== 'battle' || (over && attacks.length === 0)),
              )}
              state={playback.state.status === 'battle' ? playback.state : state}
            />
          </div>
        </section>
      }
      fleeing={fleeing}
      controls={
        <>
          <RollsButton events={attacks} state={shown} />
          {current && fighting && canFlee && (
            <Button class="flight-switch" pressed={fleeing} onClick={() => setFleeing(!fleeing)}>
              One flees…
            </Button>
          )}
          {current ? <Choices {...situation} /> : <SpeedAndSkip onSkip={playback.skip} />}
        </>
      }
      key={playback.state.victories}
      {...playback.lineUp}
      events={acted}
      lord={lord}
      skipped={playback.done.value}
      onProgress={playback.follow}
      onDone={playback.skip}
      underKnight={underKnight}
      underMonster={underMonster}
    >
      {current && fighting && !(lord && endsInLineUp(events)) && <Caption {...situation} />}
      {current && !fighting && <Ahead {...situation} />}
    </BattleScene>
  );
}

/** A spring heals after a victory, with no event of its own. */
function withHealing(events: readonly KnightsEvent[], state: KnightsView): readonly SceneEvent[] {
  if (state.status !== 'quest') return events;
  return [...events, ...partyOf(state).map(({ id, hp }) => ({ type: 'healed', side: 'knight', who: id, hp }) as const)];
}

function othersWin(prospect: Prospect | undefined): string {
  return prospect ? ` others win ${percent(prospect.win)}` : '';
}

/** These take the place of Skip, perhaps just as a finger comes down on it. */
function Choices({ state, campaign, forecast, execute }: Situation): JSX.Element | null {
  if (state.status === 'battle')
    return mayFlee(roadInHand(campaign)) ? (
      <FreshButton icon="run" onClick={() => execute('flee all')}>
        Everyone flee
        <Key name={FLEE_ALL_KEY} />
      </FreshButton>
    ) : null;
  return (
    <>
      <FreshButton onClick={() => execute('n')}>
        <Key name="n" />
        Home, +{campaign.haul} XP
      </FreshButton>
      <FreshButton class="primary" onClick={() => execute('y')}>
        <Key name="y" />
        Go on
        <Chances of={forecast.y} />
      </FreshButton>
    </>
  );
}

function Caption({ state, campaign, events }: Situation): JSX.Element {
  const road = roadInHand(campaign);
  return (
    <p class="caption">
      <b class="stop">{describeStops(stopsOf(events, state), state).join(' ')} </b>
      {road
        ? `${road.name}, battle ${state.victories + 1} of ${road.battles.length} · haul ${campaign.haul} XP${road.note ? ` · ${road.note}` : ''}`
        : 'The last battle. Nobody flees.'}
    </p>
  );
}

function Ahead({ state, campaign, events }: Situation): JSX.Element {
  const monsters = roadInHand(campaign)?.battles[state.victories] ?? [];
  return (
    <>
      {events.length === 0 && <Result result="victory" />}
      <Button class="next-battle" onClick={() => scout('The next battle', [monsters])}>
        Next
        <Band monsters={monsters} />
      </Button>
    </>
  );
}
