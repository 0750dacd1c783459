import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Icon, type IconName } from '../../art/icon.js';
import { KnightFigure } from '../figures/knight.js';
import { MonsterFigure } from '../figures/monster.js';
import { Grave } from '../scenery/grave.js';
import styles from './portrait.module.css';

interface PortraitProps {
  of: KnightView | MobView;
  lord?: boolean;
  /** If this is true, the fighter lies on the ground with its eyes shut. */
  fallen?: boolean;
  /** If this is true, a fighter with no health left is drawn as a grave. */
  orGrave?: boolean;
  class?: string;
}

/** Draws a still picture of a knight or a monster. The CSS variable `--portrait` sets its height. */
export function Portrait({ of, lord, fallen, orGrave, class: extra }: PortraitProps): JSX.Element {
  const figure = 'id' in of ? <KnightFigure knight={of} /> : <MonsterFigure monster={of} lord={lord} />;
  return (
    <span class={clsx(styles.portrait, extra)} data-fallen={fallen || undefined}>
      {orGrave && of.hp === 0 ? <Grave /> : figure}
    </span>
  );
}

/** Returns green if `share` is above `good`, yellow if it is above `poor`, and otherwise red. */
export function trafficLight(share: number, good: number, poor: number): string {
  if (share > good) return 'light-dark(var(--green-59), var(--green-75))';
  return share > poor ? 'light-dark(var(--gold-71), var(--gold-82))' : 'light-dark(var(--red-56), var(--red-71))';
}

/** Draws a bar that is filled to the fraction `share`, from 0 to 1. The CSS variable `--fill` sets its colour. */
export function ShareBar({ share, class: extra }: { share: number; class?: string }): JSX.Element {
  return <span class={clsx(styles.bar, extra)} style={{ '--share': share }} />;
}

/** Draws stripes over the part of a health bar that a battle will probably take. */
export function LikelyLoss({ of: { hp, maxHp }, loss = 0 }: { of: MobView; loss?: number }): JSX.Element | false {
  return loss > 0 && <span class={styles.loss} style={{ '--from': (hp - loss) / maxHp, '--to': hp / maxHp }} />;
}

export function HealthBar({ of, loss, class: extra }: { of: MobView; loss?: number; class?: string }): JSX.Element {
  const { hp, maxHp } = of;
  return (
    <span class={clsx(styles.health, extra)} style={{ '--fill': trafficLight(hp / maxHp, 0.5, 0.25) }}>
      <ShareBar share={hp / maxHp} />
      <LikelyLoss of={of} loss={loss} />
      <span class="unseen">health </span>
      {hp}/{maxHp}
    </span>
  );
}

/** A student's code may give a die that does not exist. `dieText` is then shown in place of `damageDie`. */
export type ShownFighter = MobView & { readonly dieText?: string };

interface StatsProps {
  of: ShownFighter;
  /** Pass true to list the health too. */
  health?: boolean;
  /** These figures include bonuses. They are shown in place of the fighter's own, and a changed figure is marked. */
  figures?: Pick<MobView, 'armor' | 'hitModifier'> & { readonly damageBonus: number; readonly attacks: number };
  class?: string;
}

/** Lists a fighter's armor, bonus to hit and damage die. */
export function Stats({ of, health, figures, class: extra }: StatsProps): JSX.Element {
  const { armor = of.armor, hitModifier = of.hitModifier, damageBonus = 0, attacks = 1 } = figures ?? {};
  const die = of.dieText ?? of.damageDie;
  const damage = `${attacks > 1 ? `${attacks}×` : ''}${die}${damageBonus ? signed(damageBonus) : ''}`;
  const stat = (icon: IconName, name: string, value: string | number, own = value): JSX.Element => (
    <span title={name} data-changed={value !== own || undefined}>
      <Icon name={icon} class={styles[icon]} />
      <span class="unseen">, {name} </span>
      {value}
    </span>
  );
  return (
    <span class={clsx(styles.stats, extra)}>
      {health && stat('hearts', 'Health', of.hp < of.maxHp ? `${of.hp}/${of.maxHp}` : of.hp)}
      {stat('shield', 'Armor', armor, of.armor)}
      {stat('crosshair', 'Hit', signed(hitModifier), signed(of.hitModifier))}
      {stat('broadsword', 'Damage', damage, die)}
    </span>
  );
}
