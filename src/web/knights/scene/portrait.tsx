import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Icon, type IconName } from '../../art/icon.js';
import { KnightFigure } from '../figures/knight.js';
import { MonsterFigure } from '../figures/monster.js';
import { Grave } from '../scenery/props.js';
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

export function HealthBar({ of: { hp, maxHp }, class: extra }: { of: MobView; class?: string }): JSX.Element {
  return (
    <span class={clsx(styles.health, extra)} style={{ '--fill': trafficLight(hp / maxHp, 0.5, 0.25) }}>
      <ShareBar share={hp / maxHp} />
      <span class="unseen">health </span>
      {hp}/{maxHp}
    </span>
  );
}

/** Lists a fighter's armor, bonus to hit and damage die. Pass `health` to list the health too. */
export function Stats({ of, health, class: extra }: { of: MobView; health?: boolean; class?: string }): JSX.Element {
  const stat = (icon: IconName, name: string, value: string | number): JSX.Element => (
    <span title={name}>
      <Icon name={icon} class={styles[icon]} />
      <span class="unseen">, {name} </span>
      {value}
    </span>
  );
  return (
    <span class={clsx(styles.stats, extra)}>
      {health && stat('hearts', 'Health', of.hp < of.maxHp ? `${of.hp}/${of.maxHp}` : of.hp)}
      {stat('shield', 'Armor', of.armor)}
      {stat('crosshair', 'Hit', signed(of.hitModifier))}
      {stat('broadsword', 'Damage', of.damageDie)}
    </span>
  );
}
