import type { ComponentChildren, JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Icon } from '../../art/icon.js';
import { Stats } from '../common/cards.js';
import type { bearingOf } from '../figures/index.js';
import type { Step } from './steps.js';
import type { Condition, Side } from './tableau.js';

/** What does not change about a fighter during a battle. */
export interface CastMember<T extends MobView> extends ReturnType<typeof bearingOf> {
  readonly of: T;
  /** A knight's id, or a monster's place. */
  readonly who: number;
  readonly name: string;
  readonly figure: JSX.Element;
  readonly crowned?: boolean;
}

/** The room that some fighters take, in knights. A small one still needs room for his name. */
export function widthOf(cast: readonly CastMember<MobView>[]): number {
  return cast.reduce((total, { size }) => total + Math.max(1, size * 0.9), 0);
}

interface RankProps<T extends MobView> {
  side: Side;
  cast: readonly CastMember<T>[];
  conditions: ReadonlyMap<number, Condition>;
  step: Step;
  under(fighter: T, who: number): ComponentChildren;
}

export function Rank<T extends MobView>({ side, cast, conditions, step, under }: RankProps<T>): JSX.Element {
  return (
    <ul
      class={`side ${side === 'knight' ? 'heroes' : 'monsters'} ${cast.length < 3 ? 'few' : ''}`}
      aria-label={side === 'knight' ? 'Knights' : 'Monsters'}
      style={{ '--width': widthOf(cast) }}
    >
      {cast.map((fighter, place) => {
        const { of, who } = fighter;
        const condition = conditions.get(who) ?? of;
        return (
          <Fighter key={who} {...fighter} place={place} condition={condition} part={partOf(step, side, who)}>
            {under({ ...of, hp: condition.hp }, who)}
          </Fighter>
        );
      })}
    </ul>
  );
}

/** What a fighter does in the attack on screen. */
function partOf({ attack, landed }: Step, side: Side, who: number): string {
  if (attack?.[side] !== who) return '';
  if (attack.by === side) return landed ? `striking ${attack.damage > 0 ? '' : 'astray'}` : 'lunging';
  if (!landed) return 'threatened';
  return attack.damage > 0 ? 'struck' : 'missed';
}

interface FighterProps extends CastMember<MobView> {
  place: number;
  condition: Condition;
  part: string;
  children: ComponentChildren;
}

function Fighter(props: FighterProps): JSX.Element {
  const { of, name, figure, size, gait, crowned, place, part, children } = props;
  const { hp, mark, fled } = props.condition;
  const fate = fled ? 'fled' : hp === 0 ? 'fallen' : 'standing';
  return (
    <li
      class={`fighter ${fate} ${part} ${crowned ? 'crowned' : ''}`}
      data-gait={gait}
      style={{ '--size': size, '--width': widthOf([props]), '--place': place }}
    >
      <div class="footing" aria-hidden="true">
        <div class="mover">
          <div class="pose">
            <div class="breath">{figure}</div>
          </div>
        </div>
        {part === 'struck' && <span class="spark" />}
        {mark && (
          <span key={mark.at} class={`blow ${mark.kind}`}>
            {{ struck: `−${mark.amount}`, missed: 'miss', healed: `+${mark.amount}` }[mark.kind]}
          </span>
        )}
      </div>
      <div class="nameplate">
        <b class="fighter-name">
          {crowned && <Icon name="crowned-skull" />}
          {name}
        </b>
        <span class="life" style={{ '--share': hp / of.maxHp }}>
          <span class="unseen"> health </span>
          {fled ? 'fled' : `${hp}/${of.maxHp}`}
        </span>
        <Stats of={of} />
        {children}
      </div>
    </li>
  );
}

/** Tells the attacker's animation how far away his foe stands, which only the layout knows. */
export function aimLunge(scene: HTMLElement): void {
  const [from, to] = ['.lunging', '.threatened'].map((part) => scene.querySelector<HTMLElement>(`${part} .footing`));
  if (!from || !to) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const across = end.left + end.width / 2 - (start.left + start.width / 2);
  const reach = Math.min(Math.abs(across) * 0.7, (start.width + end.width) * 0.36);
  from.style.setProperty('--across', `${across - Math.sign(across) * reach}px`);
  from.style.setProperty('--down', `${end.bottom - start.bottom}px`);
  from.style.setProperty('--foe', `${end.width}px`);
}
