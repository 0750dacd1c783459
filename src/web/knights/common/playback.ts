import { signal } from '@preact/signals';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { type KnightsView, partyOf } from '../../../games/knights/model/rules.js';
import { REACTION_MS } from '../../ui/buttons.js';
import type { BattleSceneProps } from '../scene/battle.js';
import type { LineUp } from '../scene/tableau.js';

/** The rules compute a fight instantly, but the screen shows it slowly. A playback tracks what the player has seen. */
export class Playback {
  readonly events: readonly KnightsEvent[];
  /** This state gives the fighters' names. It also says who is fighting, if there is no 'battle' event. */
  readonly state: KnightsView;
  readonly lineUp: LineUp;
  /** This becomes true when the player skips the fight, or has watched it and its result. */
  readonly done = signal(false);
  readonly #shown = signal(0);
  /** This is the time when the last event was shown, unless the player skipped the fight. */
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

  get over(): boolean {
    return this.done.value || this.#shown.value >= this.events.length;
  }

  /** Says whether the fight ended by itself only a moment ago, so that the player may still be about to press Skip. */
  get hasJustEnded(): boolean {
    return performance.now() - this.#endedAt < REACTION_MS;
  }

  get seen(): readonly KnightsEvent[] {
    return this.over ? this.events : this.events.slice(0, this.#shown.value);
  }

  /** These props make a `BattleScene` play this fight and report its progress. */
  get sceneProps(): Omit<BattleSceneProps, 'controls'> {
    return {
      ...this.lineUp,
      events: this.events,
      skipped: this.done.value,
      onProgress: this.follow,
      onDone: this.skip,
    };
  }

  readonly follow = (shown: number): void => {
    if (!this.over && shown >= this.events.length) this.#endedAt = performance.now();
    this.#shown.value = shown;
  };

  readonly skip = (): void => {
    this.done.value = true;
  };
}
