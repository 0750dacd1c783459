import { effect, type Signal, signal } from '@preact/signals';
import type { Reply } from '../../../core/commands.js';
import { describeFloor } from '../../../expedition/commands.js';
import type { ExpeditionController } from '../../../expedition/controller.js';
import type { ExpeditionEvent, ExpeditionMove } from '../../../expedition/model/events.js';
import type { Expedition } from '../../../expedition/rules/expedition.js';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import { ControllerModel } from '../../ui/controller-model.js';
import type { Sound } from '../../ui/sound.js';
import { keepPlans, keptPlans } from './plans.js';

const STRIDE_MS = 85;

const SOUNDS: Readonly<Partial<Record<ExpeditionEvent['type'], Sound>>> = {
  cleared: 'dig',
  pushed: 'push',
  pressed: 'plate',
  marked: 'jump',
  jumped: 'jump',
  fell: 'fall',
  dark: 'hit',
  oil: 'star',
  spring: 'star',
  chest: 'card',
  given: 'card',
  mustered: 'card',
  taught: 'level',
};

const DUTIES: Readonly<Record<string, string>> = {
  A: 'The Adventurer leads the knights. The helpers dig her way.',
  M: 'The Miner clears rock, and can take a flask or hold a plate.',
  F: 'The Filler fills pits, and can take a flask or hold a plate.',
};

/** The rules have fought this battle, but the player has still to watch it. */
export interface FoughtBattle {
  readonly lineUp: Extract<BattleEvent, { type: 'battle' }>;
  readonly events: readonly BattleEvent[];
}

/** Adds what only the Expedition's page needs: a walk under way, a battle to watch, and the cave that is pointed at. */
export class DescentModel extends ControllerModel<Expedition> {
  readonly battle: Signal<FoughtBattle | undefined> = signal();
  readonly pointed: Signal<Place | undefined> = signal();
  /** In a tunnel, the player is thinking about this order. */
  readonly plannedOrder: Signal<string | undefined> = signal();
  /** This counts the things that the player has asked for. A whole walk counts as one. */
  commands = 0;
  #stride: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly controller: ExpeditionController) {
    super(controller, soundOf);
    this.say(controller.lastBattle ?? '');
    const { chosen, order } = keptPlans(this.state);
    if (chosen) controller.choose(chosen);
    this.plannedOrder.value = order;
    effect(() => keepPlans(this.state, this.plannedOrder.value));
    controller.onReply(({ events }) => {
      this.halt();
      this.pointed.value = undefined;
      this.battle.value = battleIn(events);
      if (!this.view.tunnel) this.plannedOrder.value = undefined;
    });
  }

  /** Makes the moves, but asks first if they are costly. */
  play(...moves: readonly ExpeditionMove[]): void {
    this.halt();
    this.controller.request(moves, () => {
      this.commands++;
      return this.#walk(moves);
    });
  }

  /** Makes one step at a time, so that the player can see the walk. Any other move, or a surprise, ends it. */
  #walk(moves: readonly ExpeditionMove[], continues = false): Reply<ExpeditionEvent> {
    const reply = this.controller.play(moves.slice(0, 1), { continues });
    this.controller.publish(reply);
    if (moves.length > 1 && reply.ok && !this.controller.isSurprise(reply.events))
      this.#stride = setTimeout(() => this.#walk(moves.slice(1), true), STRIDE_MS);
    return reply;
  }

  goTo(place: Place): void {
    const wish = this.controller.wishAt(place);
    if (!wish) return;
    if ('choose' in wish) this.choose(wish.choose);
    else if (!Array.isArray(wish)) this.controller.publish({ ...wish, events: [] });
    else {
      // The way stays drawn until the walk begins.
      this.pointed.value = place;
      this.play(...wish);
    }
  }

  /** Chooses the member with this letter. Without a letter, it chooses the next member. */
  choose(letter?: string): void {
    this.halt();
    if (letter) this.controller.choose(letter);
    else this.controller.chooseNext();
    this.say(DUTIES[this.state.chosen] ?? '');
  }

  undo(): void {
    this.controller.publish(this.controller.undo());
  }

  look(): void {
    // Otherwise the page would describe the cave that is pointed at, in place of this message.
    this.pointed.value = undefined;
    this.say(describeFloor(this.view));
  }

  halt(): void {
    clearTimeout(this.#stride);
  }
}

/** The last event that has a sound is heard. A battle makes its own sounds as it is shown. */
function soundOf(events: readonly ExpeditionEvent[]): Sound | undefined {
  return battleIn(events) ? undefined : (events.map(({ type }) => SOUNDS[type]).findLast(Boolean) ?? 'step');
}

function battleIn(all: readonly ExpeditionEvent[]): FoughtBattle | undefined {
  const indexOf = (wanted: BattleEvent['type']): number => all.findIndex(({ type }) => type === wanted);
  const events = all.slice(indexOf('battle'), indexOf('battle-ended') + 1) as BattleEvent[];
  const [lineUp] = events;
  return lineUp?.type === 'battle' ? { lineUp, events } : undefined;
}
