import { checkArgument } from '../../../core/arguments.js';
import { accept, GAME_OVER, type Outcome, type Refusal, refuse } from '../../../core/game.js';
import type { Cave, CaveKind, Occupant } from './cave.js';
import { DIRECTION_NAMES, type Direction } from './directions.js';
import type { CavesEvent } from './events.js';

/** This interface lists the parts of a `Board` that a member of the team may use. */
export interface Ground {
  readonly status: 'playing' | 'won' | 'lost';
  readonly caves: readonly Cave[];
  readonly members: readonly Character[];
  /** Returns the next cave in a direction, or `undefined` at the edge of the board. */
  neighbour(cave: Cave, direction: Direction): Cave | undefined;
  /** Picks a random open, empty cave for a teleported member to land in. If there is none, returns `otherwise`. */
  drawLanding(otherwise?: Cave): Cave;
  rulesFor(kind: CaveKind): TerrainRules;
}

/** These rules say what one kind of cave does to a member who steps into it. */
export interface TerrainRules {
  /** Returns a refusal if the member may not enter the cave. This method must not change anything. */
  objection?(visit: Visit): Refusal | undefined;
  /** Does whatever happens after the member has entered, and returns the events. */
  arrive?(visit: Visit): readonly CavesEvent[] | undefined;
}

/** A visit describes one step into a cave: who steps, where, and in which direction. Terrain rules receive it. */
export interface Visit {
  readonly member: Character;
  readonly cave: Cave;
  readonly direction: Direction;
  readonly board: Ground;
  readonly caves: readonly Cave[];
  readonly members: readonly Character[];
  /** Does to the member what a teleport would do. The member's `meetTeleport` method decides the effect. */
  teleport(): CavesEvent[];
}

/**
 * A character is a member of the team. A step calls three methods: `destination` finds the cave, `objection` may refuse
 * the step, and `arrive` applies the cave's effect. By default, the last two use the rules of the cave's terrain.
 *
 * @example
 * ```js
 * import { Board, Character } from 'underhall/caves';
 * class Ghost extends Character {
 *   name = 'Ghost';
 *   letter = 'G';
 *   objection() {} // Not even rock stops a ghost.
 * }
 * const board = Board.parse('A.#$');
 * console.log(board.add(Ghost, board.caveAt(0, 1)).move('E').ok); // true
 * ```
 */
export abstract class Character implements Occupant {
  abstract readonly name: string;
  /** This letter shows the member on the board, and names the member in a move such as `AE`. */
  abstract readonly letter: string;
  /** If this is true, the game is lost when this member is lost, for example in a pit. */
  readonly vital: boolean = false;
  /** A sentence for the help text, which says what is special about the member. */
  declare readonly rule?: string;
  /** The member's picture in the browser: an emoji, or SVG elements that fit a 10 by 10 square. */
  declare readonly picture?: string;

  protected readonly board: Ground;
  #location: Cave | undefined;
  /** This is the direction of the step that is being tried or taken. */
  #heading: Direction = 'E';

  constructor(board: Ground, cave: Cave) {
    this.board = board;
    this.placeAt(cave);
  }

  /** Returns the cave where the member stands, or `undefined` if the member was lost, for example in a pit. */
  get location(): Cave | undefined {
    return this.#location;
  }

  /** Takes one step, and returns what happened. If the step is not allowed, it returns a refusal and changes nothing. */
  move(direction: Direction): Outcome<CavesEvent> {
    const step = this.#plan(direction);
    if (!step.ok) return step;
    const { from, to } = step;
    this.placeAt(to);
    const stepped: CavesEvent = { type: 'stepped', member: this.letter, direction, from: from.place, to: to.place };
    return accept([stepped, ...(this.arrive(to) ?? [])]);
  }

  canMove(direction: Direction): boolean {
    return this.#plan(direction).ok;
  }

  /** Puts the member into an empty cave, or off the board if `cave` is `undefined`. No terrain rule is applied. */
  placeAt(cave: Cave | undefined): void {
    checkArgument(!cave || 'occupied' in cave, 'A character stands in a Cave, as board.caveAt returns.');
    if (cave?.occupied && cave.occupant !== this) throw new Error('A cave holds one person');
    if (this.#location) this.#location.occupant = undefined;
    this.#location = cave;
    if (cave) cave.occupant = this;
  }

  /** Returns the cave that a step leads to. A subclass may choose another cave, for example to jump over a pit. */
  protected destination(from: Cave, direction: Direction): Cave | undefined {
    return this.board.neighbour(from, direction);
  }

  /** Returns a refusal if the member may not enter `cave`. The rules of its item are checked before its ground's. */
  protected objection(cave: Cave): Refusal | undefined {
    const ask = (kind: CaveKind): Refusal | undefined => this.board.rulesFor(kind).objection?.(this.#visit(cave));
    return (cave.item && ask(cave.item)) || ask(cave.kind);
  }

  /** Does whatever happens in the cave that the member has just entered, and returns the events. */
  protected arrive(cave: Cave): CavesEvent[] {
    const meet = (kind: CaveKind): readonly CavesEvent[] => this.board.rulesFor(kind).arrive?.(this.#visit(cave)) ?? [];
    return [...(cave.item ? meet(cave.item) : []), ...meet(cave.kind)];
  }

  /** Sends the member to a random cave. The player sees that happen, so the teleport is marked as discovered. */
  protected meetTeleport(cave: Cave): CavesEvent[] {
    const landing = this.board.drawLanding(cave);
    this.placeAt(landing);
    return [...this.mark(cave), { type: 'teleported', member: this.letter, at: cave.place, to: landing.place }];
  }

  /** Marks a teleport as discovered. It returns an event only the first time. */
  protected mark(cave: Cave): CavesEvent[] {
    if (cave.marked) return [];
    cave.marked = true;
    return [{ type: 'marked', member: this.letter, at: cave.place }];
  }

  #visit(cave: Cave): Visit {
    const { board } = this;
    const { caves, members } = board;
    const teleport = (): CavesEvent[] => this.meetTeleport(cave);
    return { member: this, cave, direction: this.#heading, board, caves, members, teleport };
  }

  /** Checks a step without taking it. It returns the step's two caves, or the reason why the step is refused. */
  #plan(direction: Direction): Refusal | { ok: true; from: Cave; to: Cave } {
    if (this.board.status !== 'playing') return GAME_OVER;
    const from = this.#location;
    if (!from) return refuse('member-lost', `The ${this.name} was lost in a pit.`);
    this.#heading = direction;
    const to = this.destination(from, direction);
    if (!to) return refuse('edge', `The ${this.name} can't go ${DIRECTION_NAMES[direction]}: the caves end there.`);
    if (to.occupant) return refuse('occupied', `The ${to.occupant.name} is in the way.`);
    return this.objection(to) || { ok: true, from, to };
  }
}
