import type { Dice } from '../../../core/dice.js';
import { makeRoster } from '../csv/files.js';
import type { GameRecords } from '../model/attributes.js';
import { MAX_KINDS } from '../model/attributes.js';
import { draw, GameData } from '../model/game-data.js';
import { COMPANY_SIZE } from './constants.js';
import { Veteran } from './veteran.js';

/** A campaign's own knights, with the monsters and fortunes that they may meet. */
export class CampaignCompany extends GameData {
  declare readonly knights: readonly Veteran[];

  constructor(records: GameRecords) {
    super(records, (id, record) => new Veteran(id, record));
  }

  /** Draws a company from a roster, which it leaves as it is. Everyone starts without XP. */
  static muster({ knights, monsters, fortunes }: GameRecords, dice: Dice): CampaignCompany {
    return new CampaignCompany({
      knights: draw(knights, COMPANY_SIZE, dice).map((knight) => ({ ...knight, xp: 0 })),
      monsters: draw(monsters, MAX_KINDS, dice),
      fortunes: draw(fortunes, MAX_KINDS, dice),
    });
  }

  /** Those picked, or still on the quest. */
  get party(): readonly Veteran[] {
    return this.activeKnights.filter((knight) => knight instanceof Veteran);
  }

  /** Those who have not fallen. */
  get survivors(): readonly Veteran[] {
    return this.knights.filter((knight) => knight.standing);
  }

  serialize(): string {
    return makeRoster(this.records.knights);
  }

  protected override welcomeBack(): void {
    // Wounds stay: only rest heals them.
  }
}
