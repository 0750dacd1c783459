import type { Service } from '../model/campaign-view.js';
import { Knight } from '../model/knight.js';
import { healthAt, levelAt } from './constants.js';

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
    return super.hitModifier + this.level - 1;
  }

  get service(): Service {
    const { id, level } = this;
    const { fellOnDay, quests, felled, dealt, flights } = this.deeds;
    return { id, level, nextLevelAt: (level + 1) ** 2, fellOnDay, quests, felled, dealt, flights };
  }

  /** Restores a share of his maximum health, rounded up. The fallen are past healing. */
  heal(share: number): void {
    if (this.standing) this.addDamage(-Math.ceil(this.maxHp * share));
  }

  protected override get ownMaxHp(): number {
    return healthAt(this.level, this.base.maxHp);
  }
}
