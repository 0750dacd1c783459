import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import { type BoardOptions, generateRows } from '../generate/generator.js';
import { parseBoards, parseRows } from './board-text.js';
import { Cave, type CaveKind, SIGNS } from './cave.js';
import type { Character, Ground, TerrainRules } from './character.js';
import { beside, type Direction } from './directions.js';
import type { CavesMod } from './mod.js';
import { Ruleset } from './ruleset.js';
import type { Letter, Role } from './team.js';

/** These options choose a board's team, and the seed that decides where its teleports lead. */
export interface TeamOptions {
  readonly seed?: string;
  /** Each class given here is used instead of the usual class for its letter: A, M or F. */
  readonly cast?: Partial<Record<Letter, Role>>;
  /** A mod adds members and terrain. */
  readonly mod?: CavesMod;
}

/**
 * A board is a grid of caves, with the team standing on it.
 *
 * @example
 * ```js
 * import { Board } from 'underhall/caves';
 * const board = new Board(['A#$', '.M.']);
 * board.member('M').move('N');
 * console.log(board.draw()); // [ 'AM$', '...' ]
 * ```
 */
export class Board implements Ground {
  readonly rows: number;
  readonly columns: number;
  /** The caves are listed row by row, from the north-west corner. */
  readonly caves: readonly Cave[];
  /** This random number generator decides where teleports lead. */
  readonly dice: Dice;
  readonly #members: Character[] = [];
  readonly #rules: Ruleset;

  /** Builds a board from strings with one character for each cave, as in a board file. Throws `InputError`. */
  constructor(signRows: readonly string[], options: TeamOptions = {}) {
    checkOptions(options, "{ seed: 'oak' }");
    const { seed = '', cast, mod } = options;
    const rules = Ruleset.of(mod);
    const rows = parseRows(signRows, rules);
    const signs = rows.join('');
    this.#rules = rules;
    this.rows = rows.length;
    this.columns = signs.length / rows.length;
    this.dice = Dice.fromSeed(seed);
    this.caves = rows.flatMap((line, row) => [...line].map((sign, column) => this.#makeCave(sign, row, column)));
    for (const { sign: letter, role } of rules.team) {
      const cave = this.caves[signs.indexOf(letter)];
      if (cave) this.add(cast?.[letter] ?? role, cave);
    }
  }

  /** Builds the first board of a board file's text. Throws `InputError`. */
  static parse(text: string, options?: TeamOptions): Board {
    return new Board(parseBoards(text, options?.mod)[0].rows, options);
  }

  /** Generates a board that can be won, but not by the Adventurer alone. */
  static random(options: BoardOptions & TeamOptions): Board {
    return new Board(generateRows(options), options);
  }

  /** Lists all members of the team, including those who have left the board by falling into a pit. */
  get members(): readonly Character[] {
    return this.#members;
  }

  /** The game is lost if a vital member is off the board. It is won if a member stands on the treasure. */
  get status(): 'playing' | 'won' | 'lost' {
    let won = false;
    for (const { vital, location } of this.#members) {
      if (vital && !location) return 'lost';
      won ||= location?.kind === 'treasure';
    }
    return won ? 'won' : 'playing';
  }

  /** Creates a member of the given `Character` subclass, and puts it in `cave`, which must be empty. */
  add<C extends Character>(role: new (board: Ground, cave: Cave) => C, cave: Cave): C {
    const member = new role(this, cave);
    this.#members.push(member);
    return member;
  }

  member(letter: string): Character | undefined {
    return this.#members.find((member) => member.letter === letter);
  }

  /** Returns the cave at a row and a column, both counted from 0. Returns `undefined` outside the board. */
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

  rulesFor(kind: CaveKind): TerrainRules {
    return expected(this.#rules.terrain[kind], 'a known kind of cave');
  }

  /** Returns one string for each row, with one character for each cave. By default it shows what the player sees. */
  draw(signOf = (cave: Cave): string => this.#topSign(cave)): string[] {
    const rows = Array<string>(this.rows).fill('');
    for (const cave of this.caves) rows[cave.row] += signOf(cave);
    return rows;
  }

  #makeCave(sign: string, row: number, column: number): Cave {
    const rules = this.#rules;
    // The player knows about a teleport that is written as `*`, but not about one that is written as `?`.
    const marked = sign === SIGNS.teleport;
    const cave = new Cave(row, column, 'open', marked, rules.signsByKind);
    // A loose thing, such as a boulder, lies in an open cave.
    if (rules.terrainOf(sign).loose) cave.item = rules.kindOf(sign);
    else cave.kind = rules.kindOf(sign);
    return cave;
  }

  /** A member hides an item, and an item hides the cave's ground. */
  #topSign({ occupant, item, appearance }: Cave): string {
    return occupant?.letter ?? (item && this.#rules.signsByKind[item]) ?? appearance;
  }
}
