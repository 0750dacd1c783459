import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import { describeBand } from '../../../games/knights/text/campaign-wording.js';
import { Icon } from '../../art/icon.js';
import { showDialog } from '../../ui/dialog.js';
import { monsterSize } from '../figures/monster.js';
import { Portrait, Stats } from '../scene/portrait.js';
import styles from './band.module.css';

/** Draws the monsters of a coming battle, with their total health. The monster passed as `lord` wears a crown. */
export function MonsterBand({ monsters, lord }: { monsters: readonly MobView[]; lord?: MobView }): JSX.Element {
  const [mightiest] = monsters.toSorted((a, b) => b.maxHp - a.maxHp);
  return (
    <span class={styles.band} role="img" aria-label={describeBand(monsters)} title={describeBand(monsters)}>
      <span class={styles.pack}>
        {monsters.map((monster, index) => (
          <span
            key={index}
            class={clsx(monster === mightiest && styles.mightiest)}
            style={{ '--size': monsterSize(monster) }}
          >
            <Portrait of={monster} lord={monster === lord} />
          </span>
        ))}
        {monsters.length > 1 && <b class={styles.followers}>+{monsters.length - 1}</b>}
      </span>
      <span class={styles.total}>
        <Icon name="hearts" />
        {monsters.reduce((total, { hp }) => total + hp, 0)}
      </span>
    </span>
  );
}

/** Opens a dialog with the stats of every monster in these battles. */
export function scout(title: string, battles: readonly (readonly MobView[])[]): void {
  showDialog(
    title,
    battles.map((monsters, battle) => (
      <section key={battle} class={styles.scouted}>
        {battles.length > 1 && <h3>Battle {battle + 1}</h3>}
        {monsters.map((monster, index) => (
          <p key={index}>
            <Portrait of={monster} />
            <b>{monster.name}</b>
            <Stats of={monster} health class={styles.stats} />
          </p>
        ))}
      </section>
    )),
  );
}
