import { checkArgument } from '../../../core/arguments.js';
import { accept, GAME_OVER, type Outcome, type Refusal, refuse } from '../../../core/game.js';
import { ModError } from '../../../mod-support/checks.js';
import type { Cave, Occupant } from './cave.js';
import { DIRECTION_NAMES, type Direction } from './directions.js';
import type { CavesEvent } from './events.js';
import type { Terrain, Visit } from './terrain.js';

/** What a character needs of the board that he walks on. */
export interface Ground {
  readonly status: 'playing' | 'won' | 'lost';
  /** The next cave over, or nothing at the edge. */
  neighbour(cave: Cave, direction: Direction): Cave | undefined;
  /** Draws the open, empty cave where a teleport sets someone down. With none free, it is `otherwise`. */
  drawLanding(otherwise?: Cave): Cave;
  /** For terrain that acts at a distance, as gates and twins do. */
  readonly caves?: readonly Cave[];
  readonly members?: readonly Character[];
}

/**
 * Someone in the caves. By default each terrain treats him by its own rules: he can't pass rock or take the treasure,
 * is lost in a pit, and is carried off by a teleport. A subclass overrides what is special about it.
 */
export abstract class Character implements Occupant {
  abstract readonly name: string;
  /** His sign on the board. */
  abstract readonly letter: string;
  /** Whether the mission fails when he is lost. */
  readonly vital: boolean = false;
  /** What is special about him, in a sentence for the help. */
  declare readonly rule?: string;
  /** His picture in the browser: an emoji, or SVG elements in a square of ten units. */
  declare readonly picture?: string;

  protected readonly board: Ground;
  #location: Cave | undefined;
  /** The direction of the step being tried or taken. */
  #heading: Direction = 'E';

  constructor(board: Ground, cave: Cave) {
    this.board = board;
    this.placeAt(cave);
  }

  /** The cave he stands in, or nothing once he is lost. */
  get location(): Cave | undefined {
    return this.#location;
  }

  /** Takes one step, with all that follows from it. */
  move(direction: Direction): Outcome<CavesEvent> {
    const step = this.#plan(direction);
    if (!step.ok) return step;
    const { from, to } = step;
    this.placeAt(to);
    return accept([
      { type: 'stepped', member: this.letter, direction, from: from.place, to: to.place },
      ...checkEvents(this.arrive(to), this.arrive),
    ]);
  }

  /** Whether `move` would be accepted. It gives no hidden teleport away. */
  canMove(direction: Direction): boolean {
    return this.#plan(direction).ok;
  }

  /** Sets him down in an empty cave, or takes him off the board, with no rule applied. */
  placeAt(cave: Cave | undefined): void {
    checkArgument(!cave || 'occupied' in cave, 'A character stands in a Cave, as board.caveAt returns.');
    if (cave?.occupied && cave.occupant !== this) throw new Error('A cave holds one person');
    if (this.#location) this.#location.occupant = undefined;
    this.#location = cave;
    if (cave) cave.occupant = this;
  }

  /** The cave that a step leads to. */
  protected destination(from: Cave, direction: Direction): Cave | undefined {
    return this.board.neighbour(from, direction);
  }

  /** Why he can't enter an empty cave, if he can't. */
  protected objection(cave: Cave): Refusal | undefined {
    const ask = (terrain: Terrain | undefined): Refusal | undefined =>
      checkRefusal(terrain?.objection?.(this.#visit(cave)), terrain?.objection);
    return ask(cave.itemTerrain) ?? ask(cave.terrain);
  }

  /** What happens in the cave he has just stepped into. */
  protected arrive(cave: Cave): CavesEvent[] {
    const meet = (terrain: Terrain | undefined): readonly CavesEvent[] =>
      checkEvents(terrain?.arrive?.(this.#visit(cave)), terrain?.arrive);
    return [...meet(cave.itemTerrain), ...meet(cave.terrain)];
  }

  /** Everyone sees the teleport work, so it is marked. */
  protected meetTeleport(cave: Cave): CavesEvent[] {
    const landing = this.board.drawLanding(cave);
    this.placeAt(landing);
    return [...this.mark(cave), { type: 'teleported', member: this.letter, at: cave.place, to: landing.place }];
  }

  /** Marks a teleport, with an event if that is news. */
  protected mark(cave: Cave): CavesEvent[] {
    if (cave.marked) return [];
    cave.marked = true;
    return [{ type: 'marked', member: this.letter, at: cave.place }];
  }

  #visit(cave: Cave): Visit {
    const { board } = this;
    const { caves = [], members = [] } = board;
    return {
      member: this,
      cave,
      direction: this.#heading,
      board,
      caves,
      members,
      teleport: () => this.meetTeleport(cave),
    };
  }

  #plan(direction: Direction): Refusal | { ok: true; from: Cave; to: Cave } {
    if (this.board.status !== 'playing') return GAME_OVER;
    const from = this.#location;
    if (!from) return refuse('member-lost', `The ${this.name} was lost in a pit.`);
    this.#heading = direction;
    const to = this.destination(from, direction);
    if (!to) return refuse('edge', `The ${this.name} can't go ${DIRECTION_NAMES[direction]}: the caves end there.`);
    if (typeof to.occupied !== 'boolean')
      throw new ModError('destination must return a Cave, or undefined.', this.destination);
    if (to.occupant) return refuse('occupied', `The ${to.occupant.name} is in the way.`);
    return checkRefusal(this.objection(to), this.objection) ?? { ok: true, from, to };
  }
}

// A mod's types are not checked, and these slips would otherwise fail far from their cause.

function checkEvents(events: readonly CavesEvent[] | undefined, source?: object): readonly CavesEvent[] {
  if (events === undefined || (Array.isArray(events) && events.every((event) => event?.type))) return events ?? [];
  throw new ModError('arrive must return an array of events, or nothing.', source);
}

function checkRefusal(refusal: Refusal | undefined, source?: object): Refusal | undefined {
  if (!refusal || typeof refusal.message === 'string') return refusal || undefined;
  throw new ModError('objection must return refuse(code, message), or undefined.', source);
}
