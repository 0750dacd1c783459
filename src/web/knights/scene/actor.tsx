import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import type { Body } from '../figures/kit/parts.js';
import styles from './actor.module.css';
import type { BattleStep } from './steps.js';
import type { BattleSide, Condition, Tableau } from './tableau.js';

/** This holds the facts about one fighter that don't change during a battle. */
export interface CastMember<T extends MobView> {
  readonly of: T;
  /** This is a knight's id, or a monster's index. */
  readonly who: number;
  readonly name: string;
  readonly figure: JSX.Element;
  readonly size: number;
  readonly gait?: Body['gait'];
  readonly crowned?: boolean;
  /** A fighter with a missile shoots it, and does not move toward the target. */
  readonly missile?: 'arrow' | 'stone';
}

export interface BattleMoment {
  readonly step: BattleStep;
  readonly tableau: Tableau;
  /** This is true while the lord (the final enemy) drops into the hall. */
  readonly entering?: boolean;
}

/** Says what a fighter is doing at this moment. The answer is the name of a CSS class. */
export function roleOf(
  moment: BattleMoment,
  side: BattleSide,
  { who, crowned }: CastMember<MobView>,
): string | undefined {
  const { attack, landed } = moment.step;
  if (moment.entering) return crowned ? 'entering' : 'shaken';
  if (moment.tableau.result === (side === 'knight' ? 'victory' : 'defeat')) return 'cheering';
  if (attack?.[side] !== who) return undefined;
  if (!landed) return attack.by === side ? 'lunging' : 'threatened';
  if (attack.damage > 0) return attack.by === side ? 'striking' : 'struck';
  return attack.by === side ? 'astray' : 'missed';
}

interface MovingFigureProps extends CastMember<MobView>, Pick<Condition, 'mark'> {
  side: BattleSide;
  fate: 'standing' | 'fallen' | 'fled';
  part: string | undefined;
}

/** Draws a fighter's animated picture. It is wrapped in several elements, so several animations can run together. */
export function MovingFigure(props: MovingFigureProps): JSX.Element {
  const { figure, side, gait, crowned, missile, fate, part, mark } = props;
  const looks = [side, gait, fate, part, crowned && 'crowned', missile && 'shooter'].map(
    (name) => name && styles[name],
  );
  return (
    <div
      class={clsx(styles.actor, looks)}
      data-role={part}
      data-fallen={fate === 'fallen' || undefined}
      aria-hidden="true"
    >
      <div class={styles.mover}>
        <div class={styles.pose}>
          <div class={styles.breath}>{figure}</div>
        </div>
      </div>
      {part === 'lunging' && missile && <span class={styles.missile} data-kind={missile} />}
      {part === 'struck' && <span class={styles.spark} />}
      {mark && (
        <span key={mark.at} class={styles.blow} data-kind={mark.kind}>
          {{ struck: `−${mark.amount}`, missed: 'miss', healed: `+${mark.amount}` }[mark.kind]}
        </span>
      )}
    </div>
  );
}

/** Measures the distance from the attacker to the target on screen, and passes it to the attacker's animation. */
export function aimLunge(scene: HTMLElement): void {
  const [from, to] = ['lunging', 'threatened'].map((role) => scene.querySelector<HTMLElement>(`[data-role=${role}]`));
  if (!from || !to) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const across = end.left + end.width / 2 - (start.left + start.width / 2);
  const reach = Math.min(Math.abs(across) * 0.7, (start.width + end.width) * 0.36);
  from.style.setProperty('--across', `${across - Math.sign(across) * reach}px`);
  from.style.setProperty('--range', `${across}px`);
  from.style.setProperty('--down', `${end.bottom - start.bottom}px`);
  from.style.setProperty('--foe', `${end.width}px`);
}
