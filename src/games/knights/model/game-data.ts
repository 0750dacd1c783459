import { checkArgument } from '../../../core/arguments.js';
import type { Dice } from '../../../core/dice.js';
import { checkRecord, type GameRecords, PARTY_SIZE } from './attributes.js';
import { Fortune } from './fortune.js';
import { holdsFortune, Knight } from './knight.js';
import { Mob } from './mob.js';
import { findByName } from './names.js';
import type { CSVSources } from './schema.js';

/** GameData holds the knights, the party, the monsters and the fortune cards. A subclass adds a file format. */
export abstract class GameData {
  /** This lists every knight, whether in the party or not, in the order of their ids. */
  readonly knights: readonly Knight[];
  /** This lists one monster of each kind. Battles are fought against copies of them. */
  readonly monsters: readonly Mob[];
  readonly fortunes: readonly Fortune[];
  /** @internal */
  readonly csvSources: CSVSources = {};
  #active: readonly Knight[] = [];

  constructor(records: GameRecords) {
    const { knights, monsters, fortunes } = recordsOf(records);
    this.knights = knights.map((record, index) => new Knight(index + 1, record));
    this.monsters = monsters.map((record) => new Mob(record));
    this.fortunes = fortunes.map((record) => new Fortune(record));
    checkArgument(
      knights.length > 0 && monsters.length > 0 && fortunes.length > 0,
      'A game needs at least one knight, one monster and one fortune.',
    );
  }

  /** Returns all the knights as the text that the `save` command writes. */
  abstract serialize(): string;

  /** Returns the party, in the order in which its knights joined. */
  get activeKnights(): readonly Knight[] {
    return this.#active;
  }

  /** Returns everything as plain data. The knights have their current XP, but no wounds or fortune cards. */
  get records(): GameRecords {
    return {
      knights: this.knights.map((knight) => knight.record),
      monsters: this.monsters.map((monster) => ({ ...monster.base })),
      fortunes: this.fortunes.map((fortune) => ({ ...fortune })),
    };
  }

  /** Finds a knight by id, or else by exact name, or else by part of a name. Letter case and accents don't matter. */
  findKnight(text: string): Knight | undefined {
    return findByName(this.knights, String(text));
  }

  /** Adds a knight to the party. It returns false if the party is full, or has the knight already. */
  setActive(knight: Knight): boolean {
    checkArgument(this.knights.includes(knight), 'The knight must be one of data.knights, as findKnight returns.');
    if (this.#active.includes(knight) || this.#active.length >= PARTY_SIZE) return false;
    this.#active = [...this.#active, knight];
    return true;
  }

  /** Takes a knight out of the party, and heals him. It returns false if the knight was not in the party. */
  removeActive(knight: Knight): boolean {
    checkArgument(this.knights.includes(knight), 'The knight must be one of data.knights, as findKnight returns.');
    if (!this.#active.includes(knight)) return false;
    this.#active = this.#active.filter((other) => other !== knight);
    knight.activeFortune = undefined;
    this.welcomeBack(knight);
    return true;
  }

  /** Picks a random fortune card. Every card is equally likely, and the same card may be picked again. */
  randomFortune(dice: Dice): Fortune {
    return dice.pick(this.fortunes);
  }

  /** Returns new monsters for a battle: at least one, and at most as many as the party has knights. */
  randomMonsters(dice: Dice): Mob[] {
    const number = dice.between(1, Math.max(1, this.#active.length));
    return Array.from({ length: number }, () => dice.pick(this.monsters).copy());
  }

  /** Heals a knight who has left the party. A subclass may have another rule. */
  protected welcomeBack(knight: Knight): void {
    knight.resetDamage();
  }
}

/** Returns plain data. `source` may hold `Knight` objects, so their stats are read without any card's bonuses. */
export function recordsOf(source: GameRecords): GameRecords {
  if (source instanceof GameData) return source.records;
  const knights = source.knights.map((each) => (each instanceof Knight ? each.record : checkRecord(each, 'knight')));
  checkArgument(!knights.some(holdsFortune), "A knight's view includes his fortune, so it can't stand for his record.");
  return { knights, monsters: source.monsters, fortunes: source.fortunes };
}

/** Decks are a game's possible monsters and fortune cards, as plain data that can be sent to a worker thread. */
export type Decks = Pick<GameRecords, 'monsters' | 'fortunes'>;

export function decksOf({ monsters, fortunes }: GameData): Decks {
  return { monsters: monsters.map((monster) => monster.observe()), fortunes };
}

/** Picks `most` rows at random, and keeps their order. If there are only `most` rows or fewer, it returns them all. */
export function draw<Row>(rows: readonly Row[], most: number, dice: Dice): readonly Row[] {
  if (rows.length <= most) return rows;
  const drawn = new Set<number>();
  while (drawn.size < most) drawn.add(dice.between(0, rows.length - 1));
  return rows.filter((_, index) => drawn.has(index));
}
