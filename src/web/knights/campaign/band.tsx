import './band.css';
import type { JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import { describeBand } from '../../../games/knights/text/campaign-wording.js';
import { Icon } from '../../art/icon.js';
import { showDialog } from '../../ui/dialog.js';
import { Portrait, Stats } from '../common/cards.js';
import { bearingOf } from '../figures/index.js';

/** A battle on the map: its monsters, and their health together. The `lord`, if he is among them, is crowned. */
export function Band({ monsters, lord }: { monsters: readonly MobView[]; lord?: MobView }): JSX.Element {
  const [mightiest] = monsters.toSorted((a, b) => b.maxHp - a.maxHp);
  return (
    <span class="band" role="img" aria-label={describeBand(monsters)} title={describeBand(monsters)}>
      <span class="pack">
        {monsters.map((monster, index) => (
          <span
            key={index}
            class={monster === mightiest ? 'mightiest' : ''}
            style={{ '--size': bearingOf(monster).size }}
          >
            <Portrait of={monster} lord={monster === lord} />
          </span>
        ))}
        {monsters.length > 1 && <b class="followers">+{monsters.length - 1}</b>}
      </span>
      <span class="band-health">
        <Icon name="hearts" />
        {monsters.reduce((total, { hp }) => total + hp, 0)}
      </span>
    </span>
  );
}

/** Shows all the stats of the monsters ahead. */
export function scout(title: string, battles: readonly (readonly MobView[])[]): void {
  showDialog(
    title,
    battles.map((monsters, battle) => (
      <section key={battle} class="scouted">
        {battles.length > 1 && <h3>Battle {battle + 1}</h3>}
        {monsters.map((monster, index) => (
          <p key={index}>
            <Portrait of={monster} />
            <b class="name">{monster.name}</b>
            <Stats of={monster} health />
          </p>
        ))}
      </section>
    )),
  );
}
