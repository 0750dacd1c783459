import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { monsterName } from '../../../games/knights/model/rules.js';
import { Icon } from '../../art/icon.js';
import { KnightFigure, missileOf } from '../figures/knight.js';
import { bodyOf, MonsterFigure, monsterSize } from '../figures/monster.js';
import { type BattleMoment, type CastMember, MovingFigure, roleOf } from './actor.js';
import { LikelyLoss, Stats } from './portrait.js';
import styles from './rank.module.css';
import type { BattleSide, LineUp } from './tableau.js';

interface BothRanks {
  knights: CastMember<KnightView>[];
  monsters: CastMember<MobView>[];
}

/** Makes each fighter's picture. The scene keeps these elements, so Preact does not redraw them at every attack. */
export function castOfBattle({ knights, monsters }: LineUp, lordAt: number | undefined): BothRanks {
  return {
    knights: knights.map((of) => ({
      of,
      who: of.id,
      name: of.name,
      figure: <KnightFigure knight={of} />,
      size: 1,
      missile: missileOf(of),
    })),
    monsters: monsters.map((of, who) => ({
      of,
      who,
      name: monsterName(monsters, who),
      figure: <MonsterFigure monster={of} lord={who === lordAt} />,
      size: who === lordAt ? Math.max(monsterSize(of), 1.5) * 1.25 : monsterSize(of),
      gait: bodyOf(of).gait,
      crowned: who === lordAt,
    })),
  };
}

/** Returns the width that these fighters need, where a knight needs 1. A small monster needs 1 too, for its name. */
export function rankWidth(cast: readonly CastMember<MobView>[]): number {
  return cast.reduce((total, { size }) => total + Math.max(1, size * 0.9), 0);
}

interface RankProps<T extends MobView> extends BattleMoment {
  side: BattleSide;
  cast: readonly CastMember<T>[];
  under?(fighter: T, who: number): ComponentChildren;
  lossOf?(fighter: T): number | undefined;
}

/** Draws one side of a battle: each fighter's picture, with a label that shows the name, the health and the stats. */
export function Rank<T extends MobView>({ side, cast, under, lossOf, ...moment }: RankProps<T>): JSX.Element {
  const fighters = cast.map((member, place) => {
    const { of, who, name, size, crowned } = member;
    const condition = moment.tableau[side].get(who) ?? { hp: of.hp };
    const { hp, fled } = condition;
    const fate = fled ? 'fled' : hp === 0 ? 'fallen' : 'standing';
    const role = roleOf(moment, side, member);
    return (
      <li
        key={who}
        class={clsx(styles.fighter, styles[fate], crowned && styles.crowned, role && styles[role])}
        style={{ '--size': size, '--width': rankWidth([member]), '--place': place }}
      >
        <MovingFigure {...member} side={side} fate={fate} part={role} mark={condition.mark} />
        <div class={styles.nameplate}>
          <b class={styles.name}>
            {crowned && <Icon name="crowned-skull" />}
            {name}
          </b>
          <span class={styles.life} style={{ '--share': hp / of.maxHp }}>
            <LikelyLoss of={of} loss={lossOf?.(of)} />
            <span class="unseen"> health </span>
            {fled ? 'fled' : `${hp}/${of.maxHp}`}
          </span>
          <Stats of={of} class={styles.stats} />
          {under?.({ ...of, hp }, who)}
        </div>
      </li>
    );
  });
  return (
    <ul
      class={clsx(styles.side, side === 'monster' && styles.monsters, cast.length < 3 && styles.few)}
      aria-label={side === 'knight' ? 'Knights' : 'Monsters'}
      style={{ '--width': rankWidth(cast) }}
    >
      {fighters}
    </ul>
  );
}

/** Draws a label at a fighter's feet. Return it from the `underKnight` or `underMonster` prop of `BattleScene`. */
export function FighterBadge({ wound, children }: { wound?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <span class={clsx(styles.badge, wound && styles.wound)} aria-hidden={wound}>
      {children}
    </span>
  );
}
