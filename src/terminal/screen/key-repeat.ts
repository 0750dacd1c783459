// A terminal sends a held key as one press, a pause, and then a run of presses. Only their timing tells it from tapping.

/** Faster than most fingers, and slower than the repeat that keyboards come set to (30 to 90 ms). */
const QUICK_REPEAT_MS = 150;
/** Longer than the slowest repeat that Windows offers. */
export const SLOW_REPEAT_MS = 600;
/** Longer than any usual pause before the first repeat. */
const FIRST_DELAY_MS = 2000;

/**
 * `held` is surely a repeat. `close` is a slow repeat or a quick finger. `first` may be a first repeat, in which case
 * another follows within `SLOW_REPEAT_MS`.
 */
export type Press = 'held' | 'close' | 'first' | 'fresh';

export class KeyRepeat {
  #last = { key: '', time: 0 };

  classify(key: string, time: number): Press {
    const pause = key === this.#last.key ? time - this.#last.time : Infinity;
    this.#last = { key, time };
    if (pause < QUICK_REPEAT_MS) return 'held';
    if (pause < SLOW_REPEAT_MS) return 'close';
    return pause < FIRST_DELAY_MS ? 'first' : 'fresh';
  }
}
