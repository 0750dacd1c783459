import type { ComponentChildren, JSX } from 'preact';
import { tallyOf } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { EventLines, RollsButton } from '../common/log.js';
import type { Playback } from '../common/playback.js';
import { BattleLog, BattleScene, SpeedAndSkip } from '../scene/battle.js';
import { Ribbon } from '../scene/notices.js';
import { FighterBadge } from '../scene/rank.js';

/** Plays a battle back. The children are the buttons that appear when it is over. */
export function ClassicBattle({
  playback,
  children,
}: {
  playback: Playback;
  children: ComponentChildren;
}): JSX.Element {
  const { events, seen, state } = playback;
  const reward = ({ id }: KnightView): JSX.Element | false => {
    const { xp } = tallyOf(id, seen);
    return xp > 0 && <FighterBadge key={xp}>+{xp} XP</FighterBadge>;
  };
  return (
    <BattleScene
      {...playback.sceneProps}
      underKnight={reward}
      log={
        <BattleLog label="Battle log" role="log">
          <EventLines events={seen.filter(({ type }) => type !== 'attack' && type !== 'fortune')} state={state} />
        </BattleLog>
      }
      controls={
        <>
          <RollsButton events={seen} state={state} />
          {playback.over ? children : <SpeedAndSkip onSkip={playback.skip} />}
        </>
      }
    >
      {events.length === 0 && <Ribbon silk="victory" />}
    </BattleScene>
  );
}
