// The planner looks for any safe win on a board that is too large to search. It works as a person does: it picks a
// route for the Adventurer, and then deals with each thing on that route. To deal with a thing, it sends another
// member somewhere, in the same way. Every move is played on the real game, so the plan obeys any mod.

import type { Dice } from '../../../core/dice.js';
import type { Board } from '../rules/board.js';
import type { Cave } from '../rules/cave.js';
import type { Character } from '../rules/character.js';
import { DIRECTIONS, type Direction, REVERSES } from '../rules/directions.js';
import type { CavesGame } from '../rules/game.js';
import { type CavesMove, moveOf } from '../rules/moves.js';
import { isBuiltIn } from '../rules/terrain.js';
import type { Meter } from './meter.js';
import { contentOf, type Goal, isAt, Router, type Step, span } from './routes.js';
import { playIfSafe, stepsAMove } from './search.js';

/** One errand may lead to another, up to this depth. */
const DEEPEST = 12;
/** An attempt gives up after this many steps for each cave of the board, because a fresh attempt may do better. */
const STEPS_A_CAVE = 2000;
const BOULDERS_TRIED = 3;
const EXPERIMENTS = 12;

/** Makes one attempt at a safe win of fewer than `toBeat` moves. It restores the game's position afterwards. */
export function attemptPlan(game: CavesGame, meter: Meter, dice: Dice, toBeat: number): CavesMove[] | undefined {
  return new Attempt(game, meter, dice, toBeat).run();
}

class Attempt {
  readonly #game: CavesGame;
  readonly #board: Board;
  readonly #meter: Meter;
  readonly #dice: Dice;
  readonly #router: Router;
  readonly #toBeat: number;
  readonly #lastStep: number;
  readonly #stepsAMove: number;
  readonly #moves: CavesMove[] = [];
  /** These members are on their way to a plate or out of someone's way, so they can't be asked to do the same again. */
  readonly #busy = new Set<Character>();
  #depth = 0;
  #triesBoulderOnPlate: boolean;

  constructor(game: CavesGame, meter: Meter, dice: Dice, toBeat: number) {
    this.#game = game;
    this.#board = game.board;
    this.#meter = meter;
    this.#dice = dice;
    this.#router = new Router(game, meter, dice);
    this.#toBeat = toBeat;
    this.#lastStep = meter.spent + STEPS_A_CAVE * game.board.caves.length;
    this.#stepsAMove = stepsAMove(game);
    this.#triesBoulderOnPlate = dice.between(0, 1) === 0;
    meter.spend(200 + this.#stepsAMove);
  }

  run(): CavesMove[] | undefined {
    const { caves } = this.#board;
    const [leader, treasure] = [this.#board.member('A'), caves.find(({ kind }) => kind === 'treasure')];
    try {
      for (let left = EXPERIMENTS; leader && treasure && !this.#send(leader, treasure); left--) {
        if (left === 0 || this.#isOver() || this.#modKinds().length === 0) break;
        this.#experiment(leader);
        this.#router.forget();
      }
      return this.#board.status === 'won' ? [...this.#moves] : undefined;
    } finally {
      this.#takeBackTo(0);
    }
  }

  /** Brings a member to a goal. If that fails, it takes its moves back and returns false. */
  #send(member: Character, goal: Goal): boolean {
    const { closed } = this.#router;
    const [start, wasClosed] = [this.#moves.length, new Set(closed)];
    this.#depth++;
    const arrived = this.#depth <= DEEPEST && this.#travel(member, goal);
    this.#depth--;
    for (const cave of closed) if (!wasClosed.has(cave)) closed.delete(cave);
    if (!arrived) this.#takeBackTo(start);
    return arrived;
  }

  /** Each round finds a new route, because the last round may have changed the board or learned something. */
  #travel(member: Character, goal: Goal): boolean {
    const router = this.#router;
    const seen = new Set<string>();
    while (member.location && !isAt(goal, member.location)) {
      const round = `${router.knowledge} ${this.#game.key()}`;
      if (seen.has(round) || this.#isOver()) return false;
      seen.add(round);
      const route = router.forMember(member, member.location, goal);
      if (!route) return false;
      if (this.#isReady(member, route)) route.every((step) => this.#take(member, step));
    }
    return member.location !== undefined;
  }

  /** Returns true if nothing is in the way on a route. Otherwise it deals with what is there, and returns false. */
  #isReady(member: Character, route: readonly Step[]): boolean {
    if (this.#triesBoulderOnPlate && route.some(({ into }) => into.kind === 'gate')) {
      this.#triesBoulderOnPlate = false;
      if (this.#haul(isEmptyPlate)) return false;
    }
    const obstacles = route.flatMap(({ obstacle }) => (obstacle ? { cave: obstacle, was: contentOf(obstacle) } : []));
    obstacles.every(({ cave, was }) => contentOf(cave) !== was || this.#clear(cave));
    if (obstacles.length > 0) return false;

    const caves = new Set(route.flatMap(({ into, pushesTo }) => (pushesTo ? [into, pushesTo] : into)));
    const blocker = this.#board.members.find(
      (other) => other !== member && other.location && caves.has(other.location),
    );
    if (blocker?.location && !this.#errand(blocker, (cave) => !caves.has(cave)))
      this.#router.closed.add(blocker.location);
    return !blocker;
  }

  /** Takes one step of a route. Returns false if the rest of the route must be found again. */
  #take(member: Character, step: Step): boolean {
    const { from, direction, into, to } = step;
    const router = this.#router;
    if (member.vital && into.kind === 'twin' && to !== into) {
      router.unhelpable.add(into);
      if (this.#swap(member, into, to)) router.unhelpable.delete(into);
      return false;
    }
    const moved = this.#play(member, direction);
    if (!moved && into.kind === 'gate' && !into.occupant) {
      if (!this.#openGates(member)) router.closed.add(into);
      return member.location === from && this.#play(member, direction) && member.location === to;
    }
    if (moved && member.location === to) return true;
    router.learn(member, step, (moved && member.location) || null);
    if (moved) this.#takeBackTo(this.#moves.length - 1);
    return false;
  }

  #clear(cave: Cave): boolean {
    const router = this.#router;
    const was = contentOf(cave);
    const isCleared = (): boolean => contentOf(cave) !== was;
    router.unhelpable.add(cave);
    const cleared =
      router.clearersOf(cave).some((clearer) => this.#send(clearer, cave) && isCleared()) ||
      (was === 'pit' && this.#haul(cave));
    if (cleared) router.unhelpable.delete(cave);
    return cleared;
  }

  #openGates(walker: Character): boolean {
    const holders = this.#dice.shuffle(this.#board.members).filter((member) => member !== walker);
    return holders.some((holder) => this.#errand(holder, isEmptyPlate)) || this.#haul(isEmptyPlate);
  }

  /** The Adventurer can't jump. So a helper waits by the far twin, and steps onto it when she is on the near one. */
  #swap(leader: Character, near: Cave, far: Cave): boolean {
    const helpers = this.#dice.shuffle(this.#board.members).filter(({ vital }) => !vital);
    return this.#tryEach(
      helpers,
      (helper) =>
        this.#send(helper, (cave) => cave !== near && span(cave, far) <= 1) &&
        this.#send(leader, near) &&
        this.#send(helper, near) &&
        leader.location === far,
    );
  }

  /** Sends someone into a random cave of the mod's terrain, in case it is a key, a lever or a portal. */
  #experiment(leader: Character): void {
    const [board, dice] = [this.#board, this.#dice];
    const kind = dice.pick(this.#modKinds());
    const cave = dice.pick(board.caves.filter((each) => contentOf(each) === kind));
    const member = dice.pick([leader, ...board.members]);
    this.#tryEach(dice.shuffle(DIRECTIONS), (direction) => {
      const from = board.neighbour(cave, REVERSES[direction]);
      return from !== undefined && this.#send(member, from) && this.#play(member, direction);
    });
  }

  #modKinds(): string[] {
    return [...new Set(this.#board.caves.map(contentOf))].filter((kind) => !isBuiltIn(kind));
  }

  /** Has a boulder pushed to a goal. After a failure, it tries again with a route that avoids the push that failed. */
  #haul(goal: Goal): boolean {
    const start = this.#moves.length;
    for (let tries = 0; tries < BOULDERS_TRIED && !this.#isOver(); tries++) {
      const route = this.#router.forBoulder(goal);
      if (!route) return false;
      if (route.every((step) => this.#push(step))) return true;
      this.#takeBackTo(start);
    }
    return false;
  }

  #push({ from, into, direction, obstacle }: Step): boolean {
    const { closed, unhelpable } = this.#router;
    const behind = this.#board.neighbour(from, REVERSES[direction]) as Cave;
    const distanceOf = ({ location }: Character): number => (location ? span(location, behind) : 0);
    const pushers = this.#board.members.toSorted((one, other) => distanceOf(one) - distanceOf(other));
    const isEmptied = (): boolean =>
      pushers.every((member) => member.location !== into || this.#errand(member, (cave) => cave !== into));
    closed.add(from);
    const pushed =
      (!obstacle || this.#clear(obstacle)) &&
      this.#tryEach(pushers, (pusher) => isEmptied() && this.#send(pusher, behind) && this.#play(pusher, direction));
    closed.delete(from);
    if (!pushed) unhelpable.add(behind);
    return pushed;
  }

  #errand(member: Character, goal: Goal): boolean {
    if (this.#busy.has(member)) return false;
    this.#busy.add(member);
    const arrived = this.#send(member, goal);
    this.#busy.delete(member);
    return arrived;
  }

  /** Tries the choices in order until one works. It takes back the moves of each choice that fails. */
  #tryEach<T>(choices: readonly T[], works: (choice: T) => boolean): boolean {
    const start = this.#moves.length;
    for (const choice of choices) {
      if (works(choice)) return true;
      this.#takeBackTo(start);
    }
    return false;
  }

  #play({ letter }: Character, direction: Direction): boolean {
    this.#meter.spend(this.#stepsAMove);
    const move = moveOf(letter, direction);
    if (this.#isOver() || !playIfSafe(this.#game, move)) return false;
    this.#moves.push(move);
    return true;
  }

  #takeBackTo(length: number): void {
    for (; this.#moves.length > length; this.#moves.pop()) this.#game.takeBack();
  }

  #isOver(): boolean {
    return this.#moves.length + 1 >= this.#toBeat || this.#meter.spent > this.#lastStep || this.#meter.exhausted();
  }
}

const isEmptyPlate = ({ kind, item }: Cave): boolean => kind === 'plate' && !item;
