// A terminal sends a held key as a press, a pause, and a run of presses. Only the timing tells that from tapping.

/** Few people tap faster than this, and keyboards usually repeat a held key every 30 to 90 ms. */
const QUICK_REPEAT_MS = 150;
/** This is longer than the slowest repeat that Windows offers. */
export const SLOW_REPEAT_MS = 600;
/** This is longer than any usual pause before a held key begins to repeat. */
const FIRST_DELAY_MS = 2000;

/**
 * `held` is surely a repeat, and `fresh` surely is not. `close` is a slow repeat or a quick finger. `first` may be the
 * first repeat of a held key, in which case another press follows within `SLOW_REPEAT_MS`.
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
