// This folder plays a student's classes. A game is only a seed and a list of calls into the sandbox. The same seed and
// calls always give the same game, so `Replayer` can bring the sandbox back to any moment by making the calls again.
// That one idea gives undo, recovery from an error, and changing the code in the middle of a game.
//
// `StudentPuzzle` and `StudentController` play Caves and Tunnel on the real screens. `Dialogue` passes typed lines to
// the student's own menu or controller.

import * as v from 'valibot';
import { catchInputError, InputError, problemIn } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import type { Assignment } from '../assignment.js';
import type { CodePlace, Files } from '../files.js';
import { describeMishap, tamed } from '../sandbox/mishap.js';
import { type Machine, Sandbox } from '../sandbox/sandbox.js';

/** A call is the name of one of the interface's functions, and the values that it is given. */
export type Call = readonly [name: string, ...values: unknown[]];

/** Every reply to the player may have these fields. */
export interface Asides {
  /** The student's code printed these lines with `console.log`. */
  readonly printed?: readonly string[];
  /** This is the line of the student's code that failed. */
  readonly place?: CodePlace;
}

export const CODE_CHANGED = 'Your changed code has played the game again from its start.';

export class Replayer {
  /** This number grows whenever the student's files have changed. */
  edition = 0;
  #files = '';
  /** If there is no sandbox that works, this holds the reason. */
  #sandbox: Sandbox | InputError = new InputError('Call refresh first.');
  /** This is what the sandbox has done since its restart. It is undefined if a fault has left a call half done. */
  #done: { readonly seed: string; readonly calls: readonly Call[] } | undefined;
  #asides: Asides = {};

  /** `readFiles` returns the student's files as they are now. It may throw `InputError`. */
  constructor(
    private readonly machine: Machine,
    private readonly assignment: Assignment,
    private readonly readFiles: () => Files,
  ) {}

  /** Call this before each command. It opens a new sandbox if the files have changed, or if the old one is broken. */
  async refresh(): Promise<void> {
    const read = catchInputError(
      () => ({ files: this.readFiles() }),
      (error) => ({ error }),
    );
    if ('error' in read) {
      this.#sandbox = read.error;
      return;
    }
    const text = JSON.stringify(read.files);
    if (text !== this.#files) this.edition++;
    else if (this.#sandbox instanceof Sandbox) return;
    this.#files = text;
    this.#sandbox = await Sandbox.open(this.machine, this.assignment, read.files);
    this.#done = undefined;
  }

  /** Returns the answer to the last of `calls`, after checking it against `schema`. Throws `InputError`. */
  run<Value>(seed: string, calls: readonly Call[], schema: v.GenericSchema<unknown, Value>): Value {
    const earlier = calls.slice(0, -1);
    const done = this.#done;
    const isThere = done?.seed === seed && done.calls.length === earlier.length;
    if (!isThere || done.calls.some((call, index) => call !== earlier[index])) {
      this.#ready().restart(seed);
      for (const call of earlier) this.#call(call, false);
    }
    const { success, output, issues } = v.safeParse(schema, this.#call(calls.at(-1) as Call, true));
    if (!success)
      throw new InputError(`Your classes gave an answer that can't be shown. ${tamed(issues[0].message, 300)}`);
    this.#done = { seed, calls };
    return output;
  }

  /** Makes a call that changes nothing, just after a `run`. Returns undefined if it fails. */
  peek(name: string): unknown {
    const [done, asides] = [this.#done, this.#asides];
    const answer = catchInputError(() => this.#call([name], false));
    if (answer !== undefined) this.#done = done;
    this.#asides = asides;
    return answer;
  }

  /** Returns what was printed, and the place of any fault, since this method was last called. */
  takeAsides(): Asides {
    const asides = this.#asides;
    this.#asides = {};
    return asides;
  }

  #ready(): Sandbox {
    if (this.#sandbox instanceof InputError) throw this.#sandbox;
    return this.#sandbox;
  }

  /** The player has already seen what a repeated call prints, so only a new call's lines are kept. */
  #call([name, ...values]: Call, isNew: boolean): unknown {
    const sandbox = this.#ready();
    this.#done = undefined;
    const run = sandbox.call(name, ...values);
    if (isNew && run.printed.length > 0) this.#asides = { printed: [...(this.#asides.printed ?? []), ...run.printed] };
    if (!run.mishap) return run.value;
    const [place] = run.mishap.places;
    const text = describeMishap(run.mishap);
    const fault = new InputError(place ? problemIn(printable(place.file), { line: place.line, text }) : text);
    this.#asides = { ...this.#asides, place };
    if (sandbox.isBroken) this.#sandbox = fault;
    throw fault;
  }
}
