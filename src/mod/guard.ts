// The compiler of mods (`terminal/mod/instrument.ts`) adds calls of a guard's methods to a mod's code. The guard stops
// code that never ends. It also refuses changes to state that is kept outside the board, such as a variable at the top
// of the file. Undo can't follow such state, and a search would share it among the many boards that it plays on.

import { Dice } from '../core/dice.js';
import { contentsOf, isPrototype, isReference, SHARED } from '../games/caves/rules/contents.js';
import { isPartOfBoard } from '../games/caves/rules/memory.js';
import { ModError } from '../mod-support/checks.js';

const MOST_SECONDS = 5;
const TICKS_BETWEEN_LOOKS = 64;
/** A longer gap between two looks at the clock means that the computer slept, or that a debugger stopped the code. */
const LONGEST_GAP_MS = 1000;
/** A loop that fills an array would use up the memory before its time is over. */
const LONGEST_ARRAY = 10_000_000;

const REMEDY = 'Keep what changes in a field of a member, such as this.count. A trait can keep nothing.';

/** A call lasts from when the game calls one of the mod's functions until that function returns. */
interface Call {
  /** A set-up call loads the file or constructs an object. Any other call applies a rule. */
  readonly isSetUp: boolean;
  ticks: number;
  spentMs: number;
  lastLook?: number;
}

export class ModGuard {
  /** This is the latest call. Each function of the mod notes it, and so knows in which call its variables were made. */
  call: Call = { isSetUp: true, ticks: 0, spentMs: 0 };
  isInCall = false;
  readonly #now: () => number;
  readonly #allowsOuterState: boolean;

  /** `now` reads a clock, in milliseconds. A Knights view is never undone, so it may keep its state anywhere. */
  constructor(now: () => number, allowsOuterState: boolean) {
    this.#now = now;
    this.#allowsOuterState = allowsOuterState;
    if (!allowsOuterState) SHARED.add(globalThis);
  }

  /** Runs when a function begins. When the function ends, it puts this method's result back into `isInCall`. */
  enter(isSetUp: boolean): boolean {
    const { isInCall } = this;
    if (isInCall) this.tick();
    else this.call = { isSetUp, ticks: 0, spentMs: 0 };
    this.isInCall = true;
    return isInCall;
  }

  /** Runs on each turn of a loop. Once the time is over, every tick throws, so a `catch` can't keep a loop going. */
  tick(): void {
    const { call } = this;
    if (++call.ticks < TICKS_BETWEEN_LOOKS) return;
    const now = this.#now();
    call.spentMs += Math.min(now - (call.lastLook ?? now), LONGEST_GAP_MS);
    call.lastLook = now;
    if (call.spentMs > MOST_SECONDS * 1000)
      throw new RangeError(`this loop or recursion never seems to end: it has run for ${MOST_SECONDS} seconds`);
    call.ticks = 0;
  }

  /** Runs when a function uses variables from outside itself. Those variables were made in the call `origin`. */
  use(origin: Call, values: () => readonly unknown[]): void {
    if (origin === this.call || this.#allowsOuterState) return;
    if (!origin.isSetUp) refuse('this function was made in an earlier move, and remembers values from it');
    for (const value of values()) this.share(value);
  }

  /** Runs before a function assigns to a variable outside itself. The assigned value is passed through the result. */
  assign(origin: Call, name: string): (value: unknown) => unknown {
    if (origin !== this.call && !this.#allowsOuterState) refuse(`the variable ${name} is outside the members`);
    return same;
  }

  /** Runs before a field of an object is set or deleted. `name` is the object as the mod's code spells it. */
  change(name: string, object: unknown): unknown {
    if (isReference(object) && SHARED.has(object)) refuse(`${name} is kept outside the members`);
    if (Array.isArray(object) && object.length > LONGEST_ARRAY)
      throw new RangeError(`this loop never seems to end: ${name} has grown to ten million items`);
    return object;
  }

  /** Runs before a method such as `push` or `add` is called. A mod's own method of that name is guarded inside. */
  changeByMethod(name: string, object: unknown): unknown {
    const isBuiltIn =
      Array.isArray(object) || object instanceof Dice || (isReference(object) && Symbol.toStringTag in object);
    return isBuiltIn ? this.change(name, object) : object;
  }

  /** Marks a value, and everything inside it, as shared by all games. From then on the mod may not change it. */
  share(value: unknown): void {
    if (this.#allowsOuterState || !isReference(value) || SHARED.has(value)) return;
    if (isPartOfBoard(value) && !isPrototype(value)) return;
    SHARED.add(value);
    for (const pair of contentsOf(value)) for (const each of pair) this.share(each);
  }
}

const same = (value: unknown): unknown => value;

function refuse(cause: string): never {
  throw new ModError(`${cause}, so undo, hints and forecasts can't follow it. ${REMEDY}`, undefined);
}
