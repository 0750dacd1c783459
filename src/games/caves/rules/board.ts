import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { Dice } from '../../../core/dice.js';
import { type BoardOptions, generateRows } from '../generate/generator.js';
import { parseBoards, parseRows } from './board-text.js';
import { Cave } from './cave.js';
import type { Character, Ground } from './character.js';
import { beside, type Direction } from './directions.js';
import type { CavesMod } from './mod.js';
import { Ruleset } from './ruleset.js';
import type { Letter, Role } from './team.js';

/** How a board is peopled and what decides its teleports' landings. */
export interface TeamOptions {
  readonly seed?: string;
  /** Classes of your own to take the places marked A, M or F. */
  readonly cast?: Partial<Record<Letter, Role>>;
  /** Further members and terrain. */
  readonly mod?: CavesMod;
}

/** The grid of caves, and the team that stands on it. */
export class Board implements Ground {
  readonly rows: number;
  readonly columns: number;
  /** Row by row, from the north-west corner. */
  readonly caves: readonly Cave[];
  /** Decides where teleports lead. */
  readonly dice: Dice;
  readonly #members: Character[] = [];

  /** Builds a board from rows of signs, as in a board file. Throws `InputError`. */
  constructor(signRows: readonly string[], options: TeamOptions = {}) {
    checkOptions(options, "{ seed: 'oak' }");
    const { seed = '', cast, mod } = options;
    const rules = Ruleset.of(mod);
    const rows = parseRows(signRows, rules);
    const signs = rows.join('');
    this.rows = rows.length;
    this.columns = signs.length / rows.length;
    this.dice = Dice.fromSeed(seed);
    this.caves = [...signs].map((sign, index) => {
      const terrain = rules.terrainOf(sign);
      const marked = terrain.hidden !== undefined && sign === terrain.sign;
      const cave = new Cave(Math.floor(index / this.columns), index % this.columns, 'open', marked, rules.terrain);
      cave[terrain.loose ? 'item' : 'kind'] = rules.kindOf(sign);
      return cave;
    });
    for (const { sign: letter, role } of rules.team) {
      const cave = this.caves[signs.indexOf(letter)];
      if (cave) this.add(cast?.[letter] ?? role, cave);
    }
  }

  /** The first board of a board file's text. Throws `InputError`. */
  static parse(text: string, options?: TeamOptions): Board {
    return new Board(parseBoards(text, options?.mod)[0].rows, options);
  }

  /** Generates a board that can be won, but not by the Adventurer alone. */
  static random(options: BoardOptions & TeamOptions): Board {
    return new Board(generateRows(options), options);
  }

  /** Everyone who set out, the lost included. */
  get members(): readonly Character[] {
    return this.#members;
  }

  get status(): 'playing' | 'won' | 'lost' {
    let won = false;
    for (const { vital, location } of this.#members) {
      if (vital && !location) return 'lost';
      won ||= location?.kind === 'treasure';
    }
    return won ? 'won' : 'playing';
  }

  /** Adds a member of any class, in an empty cave. */
  add<C extends Character>(role: new (board: Ground, cave: Cave) => C, cave: Cave): C {
    const member = new role(this, cave);
    this.#members.push(member);
    return member;
  }

  /** The member whose sign this is. */
  member(letter: string): Character | undefined {
    return this.#members.find((member) => member.letter === letter);
  }

  /** The cave at a row and column counted from 0, or nothing off the board. */
  caveAt(row: number, column: number): Cave | undefined {
    checkArgument(Number.isInteger(row) && Number.isInteger(column), 'A row and a column are whole numbers.');
    return column >= 0 && column < this.columns ? this.caves[row * this.columns + column] : undefined;
  }

  neighbour(cave: Cave, direction: Direction): Cave | undefined {
    const { row, column } = beside(cave, direction);
    return this.caveAt(row, column);
  }

  drawLanding(otherwise?: Cave): Cave {
    const free = this.caves.filter((cave) => cave.kind === 'open' && !cave.occupied && !cave.item);
    return free.length === 0 && otherwise ? otherwise : this.dice.pick(free);
  }

  /** One string a row, with a sign for each cave. By default it is the board as the player sees it. */
  draw(
    signOf: (cave: Cave) => string = (cave) => cave.occupant?.letter ?? cave.itemTerrain?.sign ?? cave.appearance,
  ): string[] {
    const rows = Array<string>(this.rows).fill('');
    for (const cave of this.caves) rows[cave.row] += signOf(cave);
    return rows;
  }
}
