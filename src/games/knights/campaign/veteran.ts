import type { Service } from '../model/campaign-view.js';
import { Knight } from '../model/knight.js';
import { healthBonus, hitBonus, levelAt, xpFor } from '../model/levels.js';

/** What the chronicle keeps of a knight. */
export interface Deeds {
  fellOnDay: number | null;
  quests: number;
  felled: number;
  dealt: number;
  flights: number;
}

/** A knight on campaign, whose XP raises his level. His attributes include it. */
export class Veteran extends Knight {
  deeds: Deeds = { fellOnDay: null, quests: 0, felled: 0, dealt: 0, flights: 0 };

  get level(): number {
    return levelAt(this.xp);
  }

  override get hitModifier(): number {
    return super.hitModifier + hitBonus(this.level);
  }

  get service(): Service {
    const { id, level } = this;
    const { fellOnDay, quests, felled, dealt, flights } = this.deeds;
    return { id, level, nextLevelAt: xpFor(level + 1), fellOnDay, quests, felled, dealt, flights };
  }

  /** Restores a share of his maximum health, rounded up. A fallen knight stays at 0. */
  heal(share: number): void {
    if (this.standing) this.addDamage(-Math.ceil(this.maxHp * share));
  }

  protected override get ownMaxHp(): number {
    return this.base.maxHp + Math.floor(healthBonus(this.level, this.base.maxHp));
  }
}
