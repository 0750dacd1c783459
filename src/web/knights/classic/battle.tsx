import type { ComponentChildren, JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { tallyOf } from '../../../games/knights/model/tally.js';
import { Button } from '../../ui/buttons.js';
import { CardRoom } from '../card-room/room.js';
import { FortuneCard, Portrait } from '../common/cards.js';
import { Log, RollsButton } from '../common/log.js';
import { Result } from '../scene/banners.js';
import { BattleScene } from '../scene/index.js';
import type { Playback } from '../scene/playback.js';
import { SpeedAndSkip } from '../scene/speed.js';

/** Plays a battle out. Its children are the choices to offer once it is over. */
export function Battle({ playback, children }: { playback: Playback; children: ComponentChildren }): JSX.Element {
  const { events, seen, state } = playback;
  const reward = ({ id }: KnightView): JSX.Element | undefined => {
    const { xp } = tallyOf(id, seen);
    return xp > 0 ? (
      <span class="reward" key={xp}>
        +{xp} XP
      </span>
    ) : undefined;
  };
  return (
    <BattleScene
      log={<Log events={seen} state={state} />}
      controls={
        <>
          <RollsButton events={seen} state={state} />
          {playback.over ? children : <SpeedAndSkip onSkip={playback.skip} />}
        </>
      }
      {...playback.lineUp}
      events={events}
      skipped={playback.done.value}
      onProgress={playback.follow}
      onDone={playback.skip}
      underKnight={reward}
    >
      {events.length === 0 && <Result result="victory" />}
    </BattleScene>
  );
}

export function Fortunes({ knights, onDone }: { knights: readonly KnightView[]; onDone(): void }): JSX.Element {
  return (
    <CardRoom behind={<h2 class="slip">Fortunes</h2>}>
      <ul class="spread" aria-live="polite">
        {knights.map(
          (knight, turn) =>
            knight.fortune && (
              <li key={knight.id}>
                <span class="holder">
                  <Portrait of={knight} />
                  <span class="name slip">{knight.name}</span>
                </span>
                <FortuneCard fortune={knight.fortune} turn={turn} />
              </li>
            ),
        )}
      </ul>
      <Button class="primary" icon="crossed-swords" onClick={onDone}>
        To battle
      </Button>
    </CardRoom>
  );
}
