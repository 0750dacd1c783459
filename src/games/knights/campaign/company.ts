import type { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import { makeRoster } from '../csv/files.js';
import { type GameRecords, MAX_KINDS } from '../model/attributes.js';
import type { Service } from '../model/campaign-view.js';
import { draw, GameData } from '../model/game-data.js';
import type { Knight } from '../model/knight.js';
import { COMPANY_SIZE } from './constants.js';

/** Deeds are what the campaign's chronicle keeps of one knight. */
export interface Deeds {
  fellOnDay: number | null;
  quests: number;
  felled: number;
  dealt: number;
  flights: number;
}

/** A CampaignCompany holds a campaign's own knights, with the monsters and fortunes that they may meet. */
export class CampaignCompany extends GameData {
  readonly #deeds = this.knights.map((): Deeds => ({ fellOnDay: null, quests: 0, felled: 0, dealt: 0, flights: 0 }));

  /** Draws a company from a roster, which is not changed. Every knight of the company starts without XP. */
  static muster({ knights, monsters, fortunes }: GameRecords, dice: Dice): CampaignCompany {
    return new CampaignCompany({
      knights: draw(knights, COMPANY_SIZE, dice).map((knight) => ({ ...knight, xp: 0 })),
      monsters: draw(monsters, MAX_KINDS, dice),
      fortunes: draw(fortunes, MAX_KINDS, dice),
    });
  }

  get survivors(): readonly Knight[] {
    return this.knights.filter((knight) => knight.standing);
  }

  deedsOf({ id }: Knight): Deeds {
    return expected(this.#deeds[id - 1]);
  }

  serviceOf(knight: Knight): Service {
    const { id, level } = knight;
    const { fellOnDay, quests, felled, dealt, flights } = this.deedsOf(knight);
    return { id, level, nextLevelAt: (level + 1) ** 2, fellOnDay, quests, felled, dealt, flights };
  }

  serialize(): string {
    return makeRoster(this.records.knights);
  }

  protected override welcomeBack(): void {
    // In a campaign a knight keeps his wounds when he leaves the party. Only rest heals them.
  }
}

/** Level 2 needs 4 XP, level 3 needs 9, and so on. */
export function levelAt(xp: number): number {
  return Math.max(1, Math.floor(Math.sqrt(xp)));
}
