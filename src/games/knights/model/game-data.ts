import { checkArgument } from '../../../core/arguments.js';
import type { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { type GameRecords, type KnightRecord, PARTY_SIZE } from './attributes.js';
import { checkRecords } from './checks.js';
import { Fortune } from './fortune.js';
import { holdsFortune, Knight } from './knight.js';
import { Mob } from './mob.js';
import { findByName } from './names.js';
import type { SourceFiles } from './source-files.js';

/** The roster, the party, and the monsters and fortunes to draw from. A subclass gives it a file format. */
export abstract class GameData {
  /** Every knight, in the party or not, by id. */
  readonly knights: readonly Knight[];
  /** One of each kind. Battles are fought against copies. */
  readonly monsters: readonly Mob[];
  readonly fortunes: readonly Fortune[];
  #active: readonly Knight[] = [];
  #files: SourceFiles | undefined;

  /** `enrol` makes each knight, for rules that have a kind of their own. */
  constructor(records: GameRecords, enrol = (id: number, record: KnightRecord): Knight => new Knight(id, record)) {
    const { knights, monsters, fortunes } = recordsOf(records);
    if (!knights.length || !monsters.length || !fortunes.length) {
      throw new InputError('A game needs at least one knight, one monster and one fortune.');
    }
    this.knights = knights.map((record, index) => enrol(index + 1, record));
    this.monsters = monsters.map((record) => new Mob(record));
    this.fortunes = fortunes.map((record) => new Fortune(record));
  }

  /** The roster as the text that `save` writes. */
  abstract serialize(): string;

  /** @internal The player's own files, if this was read from any. */
  get files(): SourceFiles | undefined {
    return this.#files;
  }

  /** @internal Notes which files this was read from. */
  withFiles(files: SourceFiles | undefined): this {
    this.#files = files;
    return this;
  }

  /** The party, in joining order. */
  get activeKnights(): readonly Knight[] {
    return this.#active;
  }

  /** Everything as plain data, with today's XP and no wounds or fortunes. */
  get records(): GameRecords {
    return {
      knights: this.knights.map((knight) => knight.record),
      monsters: this.monsters.map(({ name, maxHp, armor, hitModifier, damageDie }) => ({
        name,
        maxHp,
        armor,
        hitModifier,
        damageDie,
      })),
      fortunes: this.fortunes.map((fortune) => ({ ...fortune })),
    };
  }

  /** By id, else by exact name, else the first whose name contains the text. Case and accents don't matter. */
  findKnight(text: string): Knight | undefined {
    return findByName(this.knights, String(text));
  }

  /** Adds a knight to the party, and says whether there was a place for him. */
  setActive(knight: Knight): boolean {
    this.#checkEnrolled(knight);
    if (this.#active.includes(knight) || this.#active.length >= PARTY_SIZE) return false;
    this.#active = [...this.#active, knight];
    return true;
  }

  /** Sends a knight back to the pool, healed, and says whether he was in the party. */
  removeActive(knight: Knight): boolean {
    this.#checkEnrolled(knight);
    if (!this.#active.includes(knight)) return false;
    this.#active = this.#active.filter((other) => other !== knight);
    knight.activeFortune = undefined;
    this.welcomeBack(knight);
    return true;
  }

  /** Drawn evenly, with repeats. */
  randomFortune(dice: Dice): Fortune {
    return dice.pick(this.fortunes);
  }

  /** Fresh copies: from one up to as many as the party has knights. */
  randomMonsters(dice: Dice): Mob[] {
    const number = dice.between(1, Math.max(1, this.#active.length));
    return Array.from({ length: number }, () => dice.pick(this.monsters).copy());
  }

  /** What leaving the party does for a knight's wounds. */
  protected welcomeBack(knight: Knight): void {
    knight.resetDamage();
  }

  #checkEnrolled(knight: Knight): void {
    checkArgument(this.knights.includes(knight), 'The knight must be one of data.knights, as findKnight returns.');
  }
}

/** The types let a `GameData` pass for its records, though its knights may carry fortunes. Throws `InputError`. */
export function recordsOf(source: GameRecords): GameRecords {
  if (source instanceof GameData) return source.records;
  checkArgument(
    [source?.knights, source?.monsters, source?.fortunes].every(Array.isArray),
    'The records must have arrays of knights, monsters and fortunes, as data.records has.',
  );
  const knights = source.knights.map((knight) => (knight instanceof Knight ? knight.record : knight));
  checkRecords(knights, 'knight');
  checkArgument(!knights.some(holdsFortune), "A knight's view includes his fortune, so it can't stand for his record.");
  return { knights, monsters: source.monsters, fortunes: source.fortunes };
}

export function checkGameData(data: GameData): void {
  checkArgument(data instanceof GameData, 'A game takes a GameData: CSVGameData.parse() or new CSVGameData(records).');
}

/** The monsters and fortunes that a game draws from, as data that a view or a worker may have. */
export type Decks = Pick<GameRecords, 'monsters' | 'fortunes'>;

export function decksOf({ monsters, fortunes }: GameData): Decks {
  return { monsters: monsters.map((monster) => monster.observe()), fortunes };
}

/** At most `most` of the rows, in their own order. */
export function draw<Row>(rows: readonly Row[], most: number, dice: Dice): readonly Row[] {
  if (rows.length <= most) return rows;
  const drawn = new Set<number>();
  while (drawn.size < most) drawn.add(dice.between(0, rows.length - 1));
  return rows.filter((_, index) => drawn.has(index));
}
