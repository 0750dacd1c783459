import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Button } from '../../ui/buttons.js';
import { Choice } from '../../ui/fields.js';
import { changeSettings, settings } from '../../ui/settings.js';
import { playSound } from '../../ui/sound.js';
import { hallFloor, hallWall } from '../scenery/hall.js';
import { aimLunge } from './actor.js';
import styles from './battle.module.css';
import { AttackRoll, Ribbon } from './notices.js';
import { castOfBattle, Rank, rankWidth } from './rank.js';
import { useStep } from './steps.js';
import { endsInLineUp, type LineUp, type SceneEvent, tableauAfter } from './tableau.js';

const PACE = { slow: 2.2, normal: 1, fast: 0.3 };

/** Pass the knights and the monsters as they were before the events. */
export interface BattleSceneProps extends LineUp {
  /** A new array restarts the animation, so pass the same array at every render. */
  events: readonly SceneEvent[];
  /** If this is true, the end of the battle is shown immediately. */
  skipped: boolean;
  /** Pass true if the scene has only a column of the window. The sides then stand as they do on a phone. */
  narrow?: boolean;
  /** Pass true if one monster is the lord (the final enemy). If the last event is 'battle', the lord drops in. */
  lord?: boolean;
  /** The lord is the monster at this index, which is 0 by default. */
  lordAt?: number;
  /** The scene calls this at each step, with the number of events that it has shown. */
  onProgress?(shown: number): void;
  /** The scene calls this after it has shown the result, unless the battle was skipped. */
  onDone(): void;
  /** These two functions draw something under a fighter's stats. The fighter's `hp` is the health that is on screen. */
  underKnight?(knight: KnightView): ComponentChildren;
  underMonster?(monster: MobView, index: number): ComponentChildren;
  /** Before a battle, this gives the health that a knight will probably lose. The knight's bar shows it. */
  lossOf?(knight: KnightView): number | undefined;
  /** The children are shown on the back wall, under the rolled die or the battle's result. */
  children?: ComponentChildren;
  /** The log and the controls go under the scene. Make the log with `BattleLog`. */
  log?: ComponentChildren;
  controls: ComponentChildren;
}

/** Plays a battle back, one attack at a time, at the speed that the player has chosen. */
export function BattleScene(props: BattleSceneProps): JSX.Element {
  const { knights, monsters, events, skipped, lord, lordAt = 0 } = props;
  const { speed } = settings.value;
  const step = useStep(events, PACE[speed], skipped, props.onDone);
  const tableau = tableauAfter(props, events.slice(0, step.shown));
  const cast = useMemo(() => castOfBattle(props, lord ? lordAt : undefined), [knights, monsters, lord]);
  const entering = lord && endsInLineUp(events);
  const moment = { step, tableau, entering };
  const scene = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (scene.current && step.attack && !step.landed) aimLunge(scene.current);
    if (entering) playSound('lord');
    if (step.sound && !skipped && (speed !== 'fast' || step.ms > 500)) playSound(step.sound);
    props.onProgress?.(step.shown);
  }, [step]);

  return (
    <div
      ref={scene}
      class={styles.battle}
      data-narrow={props.narrow || undefined}
      data-lair={lord || undefined}
      data-entering={entering || undefined}
    >
      <div
        class={styles.hall}
        style={{ '--pace': PACE[speed], '--crowd': rankWidth([...cast.knights, ...cast.monsters]) }}
      >
        <div class={styles.above}>
          {hallWall}
          <div class={clsx('stack', styles.notices)}>
            {step.attack && <AttackRoll attack={step.attack} landed={step.landed} />}
            {tableau.result && <Ribbon silk={tableau.result} />}
            {entering && (
              <Ribbon silk="lord">
                <small>The lord of the deep </small>
                {monsters[lordAt]?.name}
              </Ribbon>
            )}
            {props.children}
          </div>
        </div>
        <div class={styles.ranks}>
          {hallFloor}
          <Rank {...moment} side="knight" cast={cast.knights} under={props.underKnight} lossOf={props.lossOf} />
          <Rank {...moment} side="monster" cast={cast.monsters} under={props.underMonster} />
        </div>
      </div>
      {props.log}
      <div class={clsx('row', styles.controls)}>{props.controls}</div>
    </div>
  );
}

interface BattleLogProps {
  label: string;
  /** A screen reader reads out each new line of a log that has this role. */
  role?: 'log';
  /** Pass true for a battle with many fighters. A small phone then hides the log to make room. */
  crowded?: boolean;
  children: ComponentChildren;
}

export function BattleLog({ label, role, crowded, children }: BattleLogProps): JSX.Element {
  return (
    <section class={clsx(styles.log, crowded && styles.crowded)} role={role} aria-label={label} tabIndex={0}>
      <div>{children}</div>
    </section>
  );
}

export function SpeedAndSkip({ onSkip }: { onSkip(): void }): JSX.Element {
  return (
    <>
      <Choice
        label="Speed"
        value={settings.value.speed}
        choices={{ slow: 'Slow', normal: 'Normal', fast: 'Fast' }}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Button class="primary" onClick={onSkip}>
        Skip
      </Button>
    </>
  );
}
