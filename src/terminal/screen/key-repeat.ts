// A terminal sends a held key as one press, a pause, and many presses. Only the timing shows that the key is held.

/** Few people tap faster than this, and keyboards usually repeat a held key every 30 to 90 ms. */
const QUICK_REPEAT_MS = 150;
/** This is longer than the slowest key repeat that Windows offers. */
export const SLOW_REPEAT_MS = 600;
/** This is longer than any usual pause before a held key begins to repeat. */
const FIRST_DELAY_MS = 2000;

/**
 * `held`: the key is surely held down. `fresh`: it surely is not. `close`: a slow key repeat, or fast tapping. `first`:
 * perhaps the first repeat of a held key. If so, another press follows within `SLOW_REPEAT_MS`.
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
