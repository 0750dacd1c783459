import type { ComponentProps, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeOdds } from '../../../expedition/text/wording.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { BattleScene, SpeedAndSkip } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import type { DescentModel, FoughtBattle } from '../state/model.js';
import styles from './fight.module.css';

const traitsOf = (fighter: MobView): JSX.Element | false =>
  'traits' in fighter && <small class="quiet">{[fighter.traits].flat().join(', ')}</small>;

/** Draws a `BattleScene` with each fighter's traits. The lord (the final enemy) is behind the other monsters. */
function DescentBattle(props: Omit<ComponentProps<typeof BattleScene>, 'skipped'>): JSX.Element {
  // `BattleScene` draws the first fighter at the back, but here the first is in front, so the list is reversed.
  const knights = useMemo(() => props.knights.toReversed(), [props.knights]);
  const shared = { knights, lordAt: props.monsters.length - 1, underKnight: traitsOf, underMonster: traitsOf };
  return <BattleScene {...props} {...shared} skipped={false} />;
}

/** Animates a battle whose result the game has already computed. */
export function Fight({ model, battle }: { model: DescentModel; battle: FoughtBattle }): JSX.Element {
  const done = (): void => {
    model.battle.value = undefined;
  };
  const controls = <SpeedAndSkip onSkip={done} />;
  return (
    <DescentBattle
      {...battle.lineUp}
      events={battle.events}
      lord={!model.view.board}
      controls={controls}
      onDone={done}
    />
  );
}

/** Shows the arrival of the lord (the final enemy), and waits for the player to begin the last battle. */
export function LordsEntrance({ model }: { model: DescentModel }): JSX.Element {
  const { lord, oil, file } = model.view;
  const { monsters } = lord;
  const events = useMemo(() => [{ type: 'battle', knights: file.toReversed(), monsters } as const], [model.view]);
  const { lord: forecast } = model.controller.forecast();
  const controls = (
    <>
      <p class="quiet">{forecast && describeOdds(forecast)}</p>
      <Button icon="undo-2" off={!model.state.canUndo} onClick={() => model.undo()}>
        Undo
      </Button>
      <Button class="primary" icon="crossed-swords" onClick={() => model.play('fight')}>
        Throw {oil} oil and fight
      </Button>
    </>
  );
  return (
    <DescentBattle knights={file} monsters={monsters} events={events} lord controls={controls} onDone={() => undefined}>
      <p class={styles.lordsWords}>“{lord.words}”</p>
    </DescentBattle>
  );
}
