// A route is a guess at the steps that take one member, or one boulder, to a goal. It may cross rock, pits, gates and
// other members, at an extra cost. `planner.ts` removes those, and finds out whether the guess was right.

import FlatQueue from 'flatqueue';
import type { Dice } from '../../../core/dice.js';
import type { Board } from '../rules/board.js';
import type { Cave, CaveKind } from '../rules/cave.js';
import type { Character } from '../rules/character.js';
import { DIRECTIONS, type Direction, REVERSES } from '../rules/directions.js';
import type { CavesGame } from '../rules/game.js';
import type { Ruleset } from '../rules/ruleset.js';
import { isBuiltIn } from '../rules/terrain.js';
import { type Habit, habitOf } from './habits.js';
import type { Meter } from './meter.js';

export interface Step {
  readonly from: Cave;
  readonly direction: Direction;
  /** The step goes `into` the next cave, but ice or a twin may carry it `to` another one. */
  readonly into: Cave;
  to: Cave;
  cost: number;
  /** If the step pushes a boulder, the boulder goes here. */
  pushesTo: Cave | undefined;
  /** Someone else must clear this cave first. */
  obstacle: Cave | undefined;
  readonly previous: Step | undefined;
}

/** A goal is one cave, or a test that several caves may pass. */
export type Goal = Cave | ((cave: Cave) => boolean);

export const isAt = (goal: Goal, cave: Cave): boolean => (typeof goal === 'function' ? goal(cave) : goal === cave);

/** Returns what a member meets first in a cave: its item, or else its ground. */
export const contentOf = ({ item, kind }: Cave): CaveKind => item ?? kind;

/** Counts the steps between two caves, ignoring all obstacles. */
export const span = (one: Cave, other: Cave): number =>
  Math.abs(one.row - other.row) + Math.abs(one.column - other.column);

const STEPS_A_CAVE = 10;
const OCCUPIED_COST = 3;
const TURN_COST = 3;
/** A route accepts a long detour in order to avoid a step that will probably fail. */
const DOUBTFUL_COST = 60;

/** A router finds the routes for one attempt at a plan. Its costs are random, so each attempt tries other routes. */
export class Router {
  /** No route may ask for help with these caves, because the help has failed, or is being given now. */
  readonly unhelpable = new Set<Cave>();
  /** No route may enter these caves. */
  readonly closed = new Set<Cave>();
  readonly twins: readonly Cave[];
  readonly #board: Board;
  readonly #rules: Ruleset;
  readonly #meter: Meter;
  readonly #costs: Readonly<Record<'help' | 'push' | 'gate' | 'swap', number>>;
  readonly #noise: readonly number[];
  readonly #hasPlate: boolean;
  readonly #hasBoulder: boolean;
  /** For each step that was guessed wrongly, this holds where the member really landed, or null if the step failed. */
  readonly #lessons = new Map<string, Cave | null>();
  readonly #hasLesson = new Set<Cave>();

  constructor({ board, rules }: CavesGame, meter: Meter, dice: Dice) {
    this.#board = board;
    this.#rules = rules;
    this.#meter = meter;
    const costUpTo = (most: number): number => dice.between(1, dice.between(2, most));
    this.#costs = { help: 1 + costUpTo(30), push: costUpTo(12), gate: costUpTo(80), swap: costUpTo(200) };
    const roughness = dice.between(0, 3);
    this.#noise = Array.from({ length: 97 }, () => dice.between(0, 4 * roughness) / 8);
    this.twins = board.caves.filter(({ kind }) => kind === 'twin');
    this.#hasPlate = board.caves.some(({ kind }) => kind === 'plate');
    this.#hasBoulder = board.caves.some(({ item }) => item === 'boulder');
  }

  /** Counts what the router has been told. While this and the position stay the same, so does every route. */
  get knowledge(): number {
    return this.#lessons.size + this.unhelpable.size + this.closed.size;
  }

  learn(member: Character, step: Step, landing: Cave | null): void {
    this.#lessons.set(lessonKey(member, step), landing);
    this.#hasLesson.add(step.into);
  }

  forget(): void {
    this.#lessons.clear();
    this.unhelpable.clear();
  }

  clearersOf(cave: Cave): Character[] {
    return this.#board.members.filter((member) => member.location && this.#habit(member, cave) === 'clears');
  }

  forMember(member: Character, start: Cave, goal: Goal): Step[] | undefined {
    const gatesAreOpen = this.#board.caves.some(({ kind, item }) => item && kind === 'plate');
    return this.#cheapest([start], goal, (step, offer) => {
      const { into } = step;
      if (into.occupant && into.occupant !== member) step.cost += OCCUPIED_COST;
      if (into.kind === 'treasure' && !member.vital) return;
      if (into.kind === 'gate' && !gatesAreOpen) {
        if (!this.#hasPlate || this.unhelpable.has(into)) return;
        step.cost += this.#costs.gate;
      }
      const farTwin = into.kind === 'twin' && this.twins.find((twin) => twin !== into);
      if (farTwin && !member.vital) step.to = farTwin;
      else if (farTwin && !this.unhelpable.has(into))
        offer({ ...step, to: farTwin, cost: step.cost + this.#costs.swap });
      if (this.#guess(member, step)) offer(step);
    });
  }

  /** Finds a route for any one boulder. A member must be able to stand behind the boulder at each step. */
  forBoulder(goal: Goal): Step[] | undefined {
    const boulders = this.#board.caves.filter((cave) => cave.item === 'boulder' && cave.kind !== 'plate');
    return this.#cheapest(boulders, goal, (step, offer) => {
      const { from, into, direction, previous } = step;
      const behind = this.#board.neighbour(from, REVERSES[direction]);
      if (!behind || behind.kind === 'bedrock' || behind.kind === 'treasure' || this.closed.has(from)) return;
      if (direction !== previous?.direction) {
        if (direction === (previous && REVERSES[previous.direction]) || this.unhelpable.has(behind)) return;
        const isFree = (behind.kind === 'open' || behind.kind === 'plate') && !behind.item;
        step.cost += TURN_COST + (isFree ? 0 : 2 * this.#costs.help);
      }
      step.pushesTo = into;
      const fills = into.kind === 'pit' && isAt(goal, into);
      if (fills || (into.kind === 'pit' ? this.#askHelp(step, into, false) : this.#hasRoom(step, into))) offer(step);
    });
  }

  /** Fills in where a member's step leads and what it needs. Returns false if the step is impossible. */
  #guess(member: Character, step: Step): boolean {
    const { into, direction, previous } = step;
    const habit = this.#habit(member, into);
    const lesson = this.#hasLesson.has(into) ? this.#lessons.get(lessonKey(member, step)) : undefined;
    if (lesson === null) return habit !== 'clears' && this.#askHelp(step, into, true);
    if (into.item === 'boulder' || previous?.pushesTo === into) {
      step.pushesTo = this.#board.neighbour(into, direction);
      step.cost += into.kind === 'plate' ? DOUBTFUL_COST : this.#costs.push;
      return step.pushesTo !== undefined && this.#hasRoom(step, step.pushesTo);
    }
    if (lesson) step.to = lesson;
    else if (habit === 'crosses') step.to = this.#slide(member, into, direction);
    if (habit !== 'barred' || lesson || this.#askHelp(step, into, true)) return true;
    // A mod's terrain may bar the way only at first, as a locked door does.
    step.cost += DOUBTFUL_COST;
    return !isBuiltIn(contentOf(into));
  }

  #slide(member: Character, cave: Cave, direction: Direction): Cave {
    const next = this.#board.neighbour(cave, direction);
    const habit = next && this.#habit(member, next);
    if (!next || habit === 'barred') return cave;
    return habit === 'crosses' ? this.#slide(member, next, direction) : next;
  }

  /** Checks that a boulder can be pushed into a cave, perhaps after someone has cleared the cave. */
  #hasRoom(step: Step, cave: Cave): boolean {
    if (cave.item === 'boulder') return false;
    const isRoom = !cave.item && (cave.kind === 'open' || cave.kind === 'plate' || cave.kind === 'pit');
    return isRoom || this.#askHelp(step, cave, false);
  }

  #askHelp(step: Step, cave: Cave, mayUseBoulder: boolean): boolean {
    if (this.unhelpable.has(cave)) return false;
    const hasClearer = this.clearersOf(cave).length > 0;
    if (!hasClearer && !(mayUseBoulder && this.#hasBoulder && cave.kind === 'pit')) return false;
    step.obstacle = cave;
    step.cost += this.#costs.help + (hasClearer ? 0 : DOUBTFUL_COST);
    return true;
  }

  #habit({ letter }: Character, cave: Cave): Habit {
    return habitOf(this.#rules, letter, contentOf(cave));
  }

  /** This is A* search. It passes each plain step to `consider`, which may change the step and `offer` it. */
  #cheapest(
    starts: readonly Cave[],
    goal: Goal,
    consider: (step: Step, offer: (step: Step) => void) => void,
  ): Step[] | undefined {
    const board = this.#board;
    const queue = new FlatQueue<Step>();
    const indexOf = ({ row, column }: Cave): number => row * board.columns + column;
    /** Each cave has five entries: one for a plain arrival, and one for a push in each direction. */
    const reached = new Uint8Array(5 * board.caves.length);
    const entryOf = ({ to, pushesTo, direction }: Step): number =>
      5 * indexOf(to) + (pushesTo ? 1 + DIRECTIONS.indexOf(direction) : 0);
    const offer = (step: Step): void => {
      if (!reached[entryOf(step)]) queue.push(step, step.cost + (typeof goal === 'function' ? 0 : span(step.to, goal)));
    };
    const leave = (from: Cave, previous?: Step): void => {
      this.#meter.spend(STEPS_A_CAVE);
      for (const direction of DIRECTIONS) {
        const into = board.neighbour(from, direction);
        if (!into || this.closed.has(into)) continue;
        const cost = (previous?.cost ?? 0) + 1 + (this.#noise[indexOf(into) % this.#noise.length] as number);
        consider({ from, direction, into, to: into, cost, pushesTo: undefined, obstacle: undefined, previous }, offer);
      }
    };
    this.#meter.spend(20 + board.caves.length / 8);
    for (const start of starts) leave(start);
    for (let step = queue.pop(); step; step = queue.pop()) {
      if (reached[entryOf(step)]) continue;
      reached[entryOf(step)] = 1;
      if (isAt(goal, step.to)) return stepsTo(step);
      leave(step.to, step);
    }
    return undefined;
  }
}

/** A lesson is about a cave as it is now, so the lesson is not used after someone has cleared the cave. */
function lessonKey({ letter }: Character, { into, direction }: Step): string {
  return `${letter}${direction} ${into.row} ${into.column} ${contentOf(into)}`;
}

function stepsTo(last: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}
