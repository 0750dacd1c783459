import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeOdds } from '../../../expedition/text/wording.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import type { SceneEvent } from '../../knights/scene/index.js';
import { BattleScene, SpeedAndSkip } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import type { DescentModel, FoughtBattle } from '../state/model.js';

const traitsOf = (fighter: MobView): JSX.Element | false =>
  'traits' in fighter && <small class="quiet">{[fighter.traits].flat().join(', ')}</small>;

function forScene(event: BattleEvent): SceneEvent {
  if (event.type === 'knight-healed') return { type: 'healed', side: 'knight', who: event.knight, hp: event.hp };
  return event.type === 'monster-healed'
    ? { type: 'healed', side: 'monster', who: event.monster, hp: event.hp }
    : event;
}

/** Plays a battle that has been fought. The scene puts a side's first fighter at the back, so the file is turned round. */
export function Fight({ model, battle }: { model: DescentModel; battle: FoughtBattle }): JSX.Element {
  const { monsters } = battle.lineUp;
  const knights = useMemo(() => battle.lineUp.knights.toReversed(), [battle]);
  const events = useMemo(() => battle.events.map(forScene), [battle]);
  const done = (): void => {
    model.battle.value = undefined;
  };
  const isLord = !model.view.board;
  return (
    <BattleScene
      controls={<SpeedAndSkip onSkip={done} />}
      knights={knights}
      monsters={monsters}
      events={events}
      skipped={false}
      lord={isLord}
      lordAt={monsters.length - 1}
      onDone={done}
      underKnight={traitsOf}
      underMonster={traitsOf}
    />
  );
}

/** The lord's entrance, with the last word left to the player. */
export function LordsEntrance({ model }: { model: DescentModel }): JSX.Element {
  const view = model.view;
  const { lord, oil } = view;
  const lineUp = useMemo(
    () => ({ type: 'battle', knights: view.file.toReversed(), monsters: lord.monsters }) as const,
    [view],
  );
  const events = useMemo(() => [lineUp], [lineUp]);
  const { lord: forecast } = model.controller.forecast();
  return (
    <BattleScene
      controls={
        <>
          <p class="quiet">{forecast && describeOdds(forecast)}</p>
          <Button icon="undo-2" off={!model.state.canUndo} onClick={() => model.undo()}>
            Undo
          </Button>
          <Button class="primary" icon="crossed-swords" onClick={() => model.play('fight')}>
            Throw {oil} oil and fight
          </Button>
        </>
      }
      {...lineUp}
      events={events}
      skipped={false}
      lord
      lordAt={lord.monsters.length - 1}
      onDone={() => undefined}
      underKnight={traitsOf}
      underMonster={traitsOf}
    >
      <p class="lords-words">“{lord.words}”</p>
    </BattleScene>
  );
}
