import { type Signal, signal } from '@preact/signals';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import type { Tableau } from '../common/field.js';

/** Steps through a battle's events at the viewer's pace. */
export class Playback {
  readonly events: readonly KnightsEvent[];
  /** The game after the battle, which names the fighters. */
  readonly state: KnightsView;
  readonly tableau: Signal<Tableau>;
  /** Whether the fortunes are still on the table, before the first blow. */
  readonly drawing: Signal<boolean>;

  constructor(events: readonly KnightsEvent[], state: KnightsView) {
    this.events = events;
    this.state = state;
    const start = events.findIndex(({ type }) => type === 'battle');
    const lineUp = events[start];
    const sides = lineUp?.type === 'battle' ? lineUp : { knights: partyOf(state), monsters: state.monsters };
    this.tableau = signal({ knights: sides.knights, monsters: sides.monsters, shown: start + 1 });
    this.drawing = signal(events.some(({ type }) => type === 'fortune'));
  }

  get over(): boolean {
    return !this.drawing.value && this.tableau.value.shown >= this.events.length;
  }

  /** Shows the next attack, with whatever it brings about. */
  advance(): void {
    this.#showUntil(this.events.findIndex(({ type }, index) => index > this.tableau.value.shown && type === 'attack'));
  }

  skip(): void {
    this.drawing.value = false;
    this.#showUntil(-1);
  }

  #showUntil(end: number): void {
    let { knights, monsters, shown } = this.tableau.value;
    const attacks = this.events.slice(shown, end < 0 ? undefined : end).filter((event) => event.type === 'attack');
    for (const { by, knight, monster, hp } of attacks) {
      if (by === 'knight') monsters = monsters.map((each, index) => (index === monster ? { ...each, hp } : each));
      else knights = knights.map((each) => (each.id === knight ? { ...each, hp } : each));
    }
    shown = end < 0 ? this.events.length : end;
    this.tableau.value = { knights, monsters, shown, attack: attacks.length === 1 ? attacks[0] : undefined };
  }
}
