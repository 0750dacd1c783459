import type { Dice } from '../../../core/dice.js';
import { makeRoster } from '../csv/files.js';
import type { GameRecords } from '../model/attributes.js';
import { GameData } from '../model/game-data.js';
import { COMPANY_SIZE, MAX_KINDS } from './constants.js';
import { Veteran } from './veteran.js';

/** A campaign's own knights, with the monsters and fortunes that they may meet. */
export class Company extends GameData {
  declare readonly knights: readonly Veteran[];

  constructor(records: GameRecords) {
    super(records, (id, record) => new Veteran(id, record));
  }

  /** Draws a company from a roster, which it leaves as it is. Everyone starts without XP. */
  static muster({ knights, monsters, fortunes }: GameRecords, dice: Dice): Company {
    return new Company({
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

/** At most `most` of the rows, in their own order. */
export function draw<Row>(rows: readonly Row[], most: number, dice: Dice): readonly Row[] {
  if (rows.length <= most) return rows;
  const drawn = new Set<number>();
  while (drawn.size < most) drawn.add(dice.between(0, rows.length - 1));
  return rows.filter((_, index) => drawn.has(index));
}
