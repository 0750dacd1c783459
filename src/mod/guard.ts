// The compiler of mods (`terminal/mod/instrument.ts`) inserts calls to `ModGuard` into a mod's code. The guard stops
// code that never ends. It also refuses changes to state outside the board, such as a variable at the top of the file.
// Undo can't restore such state, and all the boards in a search would share it.
// The guard refuses `Math.random` and the clock too, because a saved game must play the same way when it is reopened.

import { Dice } from '../core/dice.js';
import { contentsOf, isPrototype, isReference, SHARED } from '../games/caves/rules/contents.js';
import { isPartOfBoard } from '../games/caves/rules/memory.js';
import { ModError } from '../mod-support/checks.js';

const MOST_SECONDS = 5;
const TICKS_BETWEEN_LOOKS = 64;
/** The most time counted between two clock readings. A longer gap means computer sleep or a debugger's pause. */
const LONGEST_GAP_MS = 1000;
/** Arrays have a size limit, because an endless loop that fills one would run out of memory before the time limit. */
const LONGEST_ARRAY = 10_000_000;

/** These built-in objects and modules can give a different answer each time. */
export const UNREPEATABLE = /^(node:)?(Math|Date|performance|perf_hooks|crypto)$/;

const REMEDY = 'Keep what changes in a field of a member, such as this.count. A trait can keep nothing.';

/** A call lasts from when the game calls one of the mod's functions until that function returns. */
interface Call {
  /** This is true if the call loads the mod's file or constructs an object, and false if it applies a game rule. */
  readonly isSetUp: boolean;
  ticks: number;
  spentMs: number;
  lastLook?: number;
}

export class ModGuard {
  /** The latest call into the mod. Each mod function stores it, to record which call created its variables. */
  call: Call = { isSetUp: true, ticks: 0, spentMs: 0 };
  isInCall = false;
  readonly #now: () => number;
  readonly #allowsOuterState: boolean;

  /** `now` gives the time in milliseconds. `allowsOuterState` is true for a Knights view, which is never undone. */
  constructor(now: () => number, allowsOuterState: boolean) {
    this.#now = now;
    this.#allowsOuterState = allowsOuterState;
    if (!allowsOuterState) SHARED.add(globalThis);
  }

  /** Runs when a mod's function begins. Returns the old `isInCall`, which that function restores when it ends. */
  enter(isSetUp: boolean): boolean {
    const { isInCall } = this;
    if (isInCall) this.tick();
    else this.call = { isSetUp, ticks: 0, spentMs: 0 };
    this.isInCall = true;
    return isInCall;
  }

  /** Runs on each pass of a mod's loop. After the time limit it throws every time, so `catch` can't keep it going. */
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

  /** Runs when a mod's function uses variables declared outside it. `origin` is the call that created them. */
  use(origin: Call, values: () => readonly unknown[]): void {
    if (origin === this.call || this.#allowsOuterState) return;
    if (!origin.isSetUp) refuse('this function was made in an earlier move, and remembers values from it');
    for (const value of values()) this.share(value);
  }

  /** Runs before a mod assigns to a variable outside its function. Returns a function that returns its argument. */
  assign(origin: Call, name: string): (value: unknown) => unknown {
    if (origin !== this.call && !this.#allowsOuterState) refuse(`the variable ${name} is outside the members`);
    return same;
  }

  /** Runs before a mod sets or deletes a field of `object`. `name` is what the mod's code calls the object. */
  change(name: string, object: unknown): unknown {
    if (isReference(object) && SHARED.has(object)) refuse(`${name} is kept outside the members`);
    if (Array.isArray(object) && object.length > LONGEST_ARRAY)
      throw new RangeError(`this loop never seems to end: ${name} has grown to ten million items`);
    return object;
  }

  /** Runs before a call such as `push` or `add` on a built-in object. A mod's own methods are checked as they run. */
  changeByMethod(name: string, object: unknown): unknown {
    const isBuiltIn =
      Array.isArray(object) || object instanceof Dice || (isReference(object) && Symbol.toStringTag in object);
    return isBuiltIn ? this.change(name, object) : object;
  }

  /** Returns what a mod gets in place of the built-in object `real`. Using chance or the clock then throws an error. */
  standIn(name: string, real: object): object {
    if (this.#allowsOuterState || !UNREPEATABLE.test(name)) return real;
    const stop = (): never => {
      const cause = `${real === Math ? 'Math.random' : name} can give a different answer each time`;
      throw new ModError(`${cause}, so a save could not be reopened. Use Dice with a fixed seed instead.`, undefined);
    };
    if (real === Math) return Object.create(Math, { random: { value: stop } });
    return new Proxy(real, { get: stop, apply: stop, construct: stop });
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
