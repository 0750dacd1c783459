import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { campaignOf, isLastDay, mayFlee, roadInHand, stopsOf } from '../../../games/knights/campaign/situation.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { type KnightsMove, type KnightsView, monsterName, partyOf } from '../../../games/knights/model/rules.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Button, FreshButton } from '../../ui/buttons.js';
import { EventLines, RollsButton } from '../common/log.js';
import type { Playback } from '../common/playback.js';
import { BattleLog, BattleScene, SpeedAndSkip } from '../scene/battle.js';
import { Ribbon, WallCaption } from '../scene/notices.js';
import { FighterBadge } from '../scene/rank.js';
import { type BattleSide, defenderOf, endsInLineUp, type SceneEvent } from '../scene/tableau.js';
import { MonsterBand, scout } from './band.js';
import styles from './orders.module.css';
import { Chances, FLEE_ALL_KEY, FLEE_KEYS, KeyCap, type Situation } from './parts.js';

/** Animates the rounds since the last command. Then it offers the next commands, or to continue the quest. */
export function BattleOrders({ playback, ...situation }: Situation & { playback: Playback }): JSX.Element {
  const { state, events, execute } = situation;
  const { seen, over } = playback;
  // A narrow screen hides each knight's Flee button until the player asks for it.
  const [fleeing, setFleeing] = useState(false);
  // During the animation the older state is shown, because the current state and its odds would reveal the result.
  const current = over && (state.status === 'battle' || state.status === 'quest');
  const [shown, forecast] = current ? [state, situation.forecast] : [playback.state, {}];
  const campaign = campaignOf(shown);
  const fighting = !over || state.status === 'battle';
  const canFlee = mayFlee(roadInHand(campaign));
  const lord = isLastDay(campaignOf(playback.state));
  const attacks = seen.filter((event) => event.type === 'attack');
  const acted = useMemo(() => withHealing(events, state), [playback]);

  /** The returned handler makes `move`, or only skips the animation if the battle is over or the move is impossible. */
  const order = (move: KnightsMove, possible: boolean) => (): void =>
    possible && state.status === 'battle' ? execute(move) : playback.skip();
  const wound = (side: BattleSide, who: number): JSX.Element | false => {
    const taken = attacks.filter((attack) => defenderOf(attack) === side && attack[side] === who);
    const damage = taken.reduce((total, attack) => total + attack.damage, 0);
    return over && damage > 0 && <FighterBadge wound>−{damage}</FighterBadge>;
  };
  const attackButton = ({ hp }: MobView, index: number): JSX.Element => {
    if (hp === 0) return <span class={styles.noOrder} />;
    return (
      <Button
        class={clsx(styles.order, current && campaign.target === index + 1 && 'primary')}
        onClick={order(`attack ${index + 1}`, Boolean(state.monsters[index]?.hp))}
      >
        <KeyCap name={index + 1} />
        Attack<span class="unseen"> {monsterName(shown.monsters, index)}</span>
        <Chances of={forecast[`attack ${index + 1}`]} class={styles.odds} />
      </Button>
    );
  };
  const fleeButton = ({ id, name, hp }: KnightView): JSX.Element => {
    const folded = !fleeing && styles.folded;
    const odds = forecast[`flee ${id}`];
    if (hp === 0 || !shown.party.includes(id)) return <span class={clsx(styles.noOrder, folded)} />;
    return (
      <Button class={clsx(styles.order, folded)} onClick={order(`flee ${id}`, state.party.includes(id))}>
        <KeyCap name={FLEE_KEYS[shown.party.indexOf(id)]} />
        Flee<span class="unseen">, {name}</span>
        {odds && <span class={styles.odds}> others win {percent(odds.win)}</span>}
      </Button>
    );
  };

  const foes = playback.lineUp.monsters.length;
  const story = seen.filter(({ type }) => type !== 'attack' && (type !== 'battle' || (over && attacks.length === 0)));
  return (
    <BattleScene
      key={playback.state.victories}
      {...playback.sceneProps}
      events={acted}
      lord={lord}
      underKnight={(knight) => fighting && [wound('knight', knight.id), canFlee && fleeButton(knight)]}
      underMonster={(monster, index) => fighting && [wound('monster', index), attackButton(monster, index)]}
      log={
        <BattleLog label="The last rounds" crowded={fleeing || (lord && foes >= 3) || (fighting && foes >= 4)}>
          <p>{summarize(seen)}</p>
          <EventLines events={story} state={playback.state.status === 'battle' ? playback.state : state} />
        </BattleLog>
      }
      controls={
        <>
          <RollsButton events={attacks} state={shown} />
          {current && fighting && canFlee && (
            <Button class={styles.flightSwitch} pressed={fleeing} onClick={() => setFleeing(!fleeing)}>
              One flees…
            </Button>
          )}
          {current ? <Choices {...situation} /> : <SpeedAndSkip onSkip={playback.skip} />}
        </>
      }
    >
      {current && fighting && !(lord && endsInLineUp(events)) && <Caption {...situation} />}
      {current && !fighting && <Ahead {...situation} />}
    </BattleScene>
  );
}

/** Adds a 'knight-healed' event for each knight. A spring heals them after a victory, but the rules report no event. */
function withHealing(events: readonly KnightsEvent[], state: KnightsView): readonly SceneEvent[] {
  if (state.status !== 'quest') return events;
  return [...events, ...partyOf(state).map(({ id, hp }) => ({ type: 'knight-healed', knight: id, hp }) as const)];
}

/** These buttons replace the Skip button. Each is a `FreshButton`, which ignores a late tap meant for Skip. */
function Choices({ state, campaign, forecast, execute }: Situation): JSX.Element | null {
  if (state.status === 'battle')
    return mayFlee(roadInHand(campaign)) ? (
      <FreshButton icon="run" onClick={() => execute('flee all')}>
        Everyone flee
        <KeyCap name={FLEE_ALL_KEY} />
      </FreshButton>
    ) : null;
  return (
    <>
      <FreshButton onClick={() => execute('n')}>
        <KeyCap name="n" />
        Home, +{campaign.haul} XP
      </FreshButton>
      <FreshButton class="primary" onClick={() => execute('y')}>
        <KeyCap name="y" />
        Go on
        <Chances of={forecast.y} />
      </FreshButton>
    </>
  );
}

function Caption({ state, campaign, events }: Situation): JSX.Element {
  const road = roadInHand(campaign);
  return (
    <WallCaption>
      <b class={styles.stop}>{describeStops(stopsOf(events, state), state).join(' ')} </b>
      {road
        ? `${road.name}, battle ${state.victories + 1} of ${road.battles.length} · haul ${campaign.haul} XP${road.note ? ` · ${road.note}` : ''}`
        : 'The last battle. Nobody flees.'}
    </WallCaption>
  );
}

function Ahead({ state, campaign, events }: Situation): JSX.Element {
  const monsters = roadInHand(campaign)?.battles[state.victories] ?? [];
  return (
    <>
      {events.length === 0 && <Ribbon silk="victory" />}
      <Button class={styles.nextBattle} onClick={() => scout('The next battle', [monsters])}>
        Next
        <MonsterBand monsters={monsters} />
      </Button>
    </>
  );
}
