import { splitLines } from '../../core/text/format.js';
import type { CodePlace } from '../files.js';
import { describeThrown, type Mishap, placesOf, RUNAWAYS, tamed } from './mishap.js';

/**
 * QuickJS makes one tick for every 10,000 calls and jumps. The limits count ticks and not seconds, so a slow computer
 * gives the same marks as a fast one.
 */
const TICKS_PER_STEP = 100;
const TICKS_PER_CALL = 4000;

/** A loop can be slow with few ticks, if each turn fills a huge array. Only such a loop meets this limit of time. */
const MILLISECONDS_PER_STEP = 1500;

const MOST_PRINTED_LINES = 20;

/** Watches one call into the sandbox. It stops code that runs too long, and keeps what is needed to explain a mishap. */
export class Watch {
  readonly printed: string[] = [];
  /** This is the most ticks that any step has used, as a share of the limit. */
  load = 0;
  readonly #now: () => number;
  #doing = '';
  #member = '';
  #ticks = 0;
  #stepTicks = 0;
  #stepStart: number;
  /** The oldest loop that has reported in this step is the one most likely to be endless. */
  #oldestLoop: { place: CodePlace; age: number } | undefined;
  #stopped: 'endless' | 'slow' | undefined;
  #failure: Mishap | undefined;

  constructor(now: () => number) {
    this.#now = now;
    this.#stepStart = now();
  }

  step(doing: string, member: string): void {
    if (this.#stopped) return;
    this.#doing = doing;
    this.#member = member;
    this.#stepTicks = 0;
    this.#stepStart = this.#now();
    this.#oldestLoop = undefined;
  }

  /** Counts one tick. Returns whether the code may go on. */
  tick(): boolean {
    this.load = Math.max(this.load, ++this.#stepTicks / TICKS_PER_STEP);
    if (this.#stepTicks > TICKS_PER_STEP || ++this.#ticks > TICKS_PER_CALL) this.#stopped ??= 'endless';
    return this.#mayGoOn();
  }

  /** Notes that a loop is still running. Returns whether the code may go on. */
  turn(place: CodePlace, age: number): boolean {
    if (age >= (this.#oldestLoop?.age ?? 0)) this.#oldestLoop = { place, age };
    return this.#mayGoOn();
  }

  /** Keeps what the code printed. Returns false when no more lines will be kept. */
  print(text: string): boolean {
    for (const line of splitLines(text, MOST_PRINTED_LINES + 1)) this.printed.push(tamed(line, 200));
    if (this.printed.length <= MOST_PRINTED_LINES) return true;
    this.printed.splice(MOST_PRINTED_LINES, Infinity, '(More was printed, and is not shown.)');
    return false;
  }

  /** Records a failure. Only the first one counts, since the others follow from it. */
  fail({ kind, cause, places = [], scene }: Pick<Mishap, 'kind' | 'cause'> & Partial<Mishap>): void {
    if (this.#stopped) return;
    const doing = kind === 'incomplete' ? '' : tamed(this.#doing, 600);
    this.#failure ??= { kind, doing, cause: tamed(cause, 800), places, scene, member: this.#member };
  }

  /** Returns what went wrong, if anything did. `thrown` holds the value that ended the call, if there was one. */
  mishap(thrown: { error: unknown } | undefined, files: readonly string[]): Mishap | undefined {
    const kind = this.#stopped ?? (thrown && kindOf(thrown.error));
    if (this.#failure || !kind) return this.#failure;
    const loop = this.#oldestLoop?.place;
    const blamesLoop = loop && files.includes(loop.file) && kind !== 'thrown' && kind !== 'recursion';
    const places = placesOf(thrown?.error, files);
    // The stack may run out on any line of a method, but only the line that calls the method again is repeated.
    const repeated = places.filter((place, index) =>
      places.slice(index + 1).some(({ file, line }) => file === place.file && line === place.line),
    );
    return {
      kind,
      doing: tamed(this.#doing, 600),
      cause: kind === 'thrown' ? tamed(describeThrown(thrown?.error), 400) : RUNAWAYS[kind],
      places: [...(blamesLoop ? [loop] : []), ...(kind === 'recursion' ? repeated : []), ...places],
    };
  }

  #mayGoOn(): boolean {
    if (this.#now() - this.#stepStart > MILLISECONDS_PER_STEP) this.#stopped ??= 'slow';
    return !this.#stopped;
  }
}

function kindOf(error: unknown): 'memory' | 'recursion' | 'thrown' {
  // If QuickJS has no memory left even for an error, it throws null. Then even copying the value may give no text.
  if (error === null || error === '') return 'memory';
  const { message } = Object(error);
  if (message === 'out of memory' || message === 'string too long') return 'memory';
  return message === 'stack overflow' ? 'recursion' : 'thrown';
}
