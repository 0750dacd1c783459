import { signal } from '@preact/signals';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { REACTION_MS } from '../../ui/fresh-button.js';
import type { LineUp } from './tableau.js';

/** How far the player has watched some fighting, which the rules have already settled. */
export class Playback {
  readonly events: readonly KnightsEvent[];
  /** The game that names the fighters, and lines them up if no event does. */
  readonly state: KnightsView;
  readonly lineUp: LineUp;
  /** Whether it has been skipped, or watched to the end of its result. */
  readonly done = signal(false);
  readonly #shown = signal(0);
  /** When the last event was shown, unless the player had skipped it. */
  #endedAt = -Infinity;

  constructor(events: readonly KnightsEvent[], state: KnightsView) {
    this.events = events;
    this.state = state;
    const { knights, monsters } = events.find((event) => event.type === 'battle') ?? {
      ...state,
      knights: partyOf(state),
    };
    this.lineUp = { knights, monsters };
    if (!events.some(({ type }) => type === 'attack')) this.skip();
  }

  /** Whether there is nothing left to give away. */
  get over(): boolean {
    return this.done.value || this.#shown.value >= this.events.length;
  }

  /** Whether it ran out by itself so lately that the player may still be reaching for Skip. */
  get hasJustEnded(): boolean {
    return performance.now() - this.#endedAt < REACTION_MS;
  }

  get seen(): readonly KnightsEvent[] {
    return this.over ? this.events : this.events.slice(0, this.#shown.value);
  }

  readonly follow = (shown: number): void => {
    if (!this.over && shown >= this.events.length) this.#endedAt = performance.now();
    this.#shown.value = shown;
  };

  readonly skip = (): void => {
    this.done.value = true;
  };
}
