import type { ComponentProps, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { bonusesOf } from '../../../expedition/battle/bonuses.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import type { CompanionView } from '../../../expedition/model/view.js';
import { describeOdds } from '../../../expedition/text/wording.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { BattleScene, SpeedAndSkip } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { RiskLabel, riskOf } from '../parts/knight-line.js';
import { Key } from '../parts/labels.js';
import type { DescentModel, FoughtBattle } from '../state/model.js';
import styles from './fight.module.css';

const traitsOf = (fighter: MobView): string => ('traits' in fighter ? [fighter.traits].flat().join(', ') : '');

interface DescentBattleProps extends Omit<ComponentProps<typeof BattleScene>, 'skipped' | 'knights'> {
  model: DescentModel;
  /** These are the knights, from the front. */
  line: readonly CompanionView[];
  threat?: Forecast;
}

/** Draws a `BattleScene` with each fighter's traits. The lord (the final enemy) is behind the other monsters. */
function DescentBattle({ model, line, threat, ...props }: DescentBattleProps): JSX.Element {
  const knights = useMemo(() => {
    const { figures } = bonusesOf(line, model.controller.book);
    // `BattleScene` draws the first fighter at the back, so the line is reversed.
    return line.map((knight, place) => ({ ...knight, ...figures[place] })).toReversed();
  }, [line]);
  const underKnight = (knight: KnightView): JSX.Element => {
    const risk = riskOf(threat, knight);
    return (
      <small class="quiet">
        {knight.id === line[0]?.id && <b class={styles.front}>front </b>}
        {risk ? <RiskLabel risk={risk} /> : traitsOf(knight)}
      </small>
    );
  };
  return (
    <BattleScene
      {...props}
      knights={knights}
      lordAt={props.monsters.length - 1}
      underKnight={underKnight}
      underMonster={(monster) => <small class="quiet">{traitsOf(monster)}</small>}
      lossOf={(knight) => riskOf(threat, knight)?.health}
      skipped={false}
    />
  );
}

/** Animates a battle whose result the game has already computed. */
export function Fight({ model, battle }: { model: DescentModel; battle: FoughtBattle }): JSX.Element {
  const { lineUp, events } = battle;
  const [isReversed, setReversed] = useState(false);
  const line = useMemo(() => {
    const knights = lineUp.knights as readonly CompanionView[];
    return isReversed ? knights.toReversed() : knights;
  }, [lineUp, isReversed]);
  const done = (): void => {
    model.battle.value = undefined;
  };
  return (
    <DescentBattle
      model={model}
      line={line}
      monsters={lineUp.monsters}
      events={events}
      lord={!model.view.board}
      controls={<SpeedAndSkip onSkip={done} />}
      onProgress={(shown) => setReversed(events.slice(0, shown).some(({ type }) => type === 'reversed'))}
      onDone={done}
    >
      {isReversed && <p class={styles.lordsWords}>The lord has reversed the line!</p>}
    </DescentBattle>
  );
}

/** Shows the arrival of the lord (the final enemy), and waits for the player to begin the last battle. */
export function LordsEntrance({ model }: { model: DescentModel }): JSX.Element {
  const { lord, oil, file } = model.view;
  const { monsters } = lord;
  const events = useMemo(() => [{ type: 'battle', knights: file.toReversed(), monsters } as const], [model.view]);
  const { threat } = model;
  const controls = (
    <>
      <p class="quiet">{threat && describeOdds(threat)}</p>
      <Button icon="undo-2" off={!model.state.canUndo} onClick={() => model.undo()}>
        Undo
      </Button>
      <Button class="primary" icon="crossed-swords" onClick={() => model.play('fight')}>
        Throw {oil} oil and fight <Key>f</Key>
      </Button>
    </>
  );
  return (
    <DescentBattle {...{ model, monsters, events, threat, controls }} line={file} lord onDone={() => undefined}>
      <p class={styles.lordsWords}>“{lord.words}”</p>
    </DescentBattle>
  );
}
