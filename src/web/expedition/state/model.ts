import { batch, effect, type Signal, signal } from '@preact/signals';
import { answer } from '../../../expedition/commands.js';
import { type ExpeditionController, type Reply, said } from '../../../expedition/controller.js';
import type { ExpeditionEvent, ExpeditionMove } from '../../../expedition/model/events.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import { showQuestion } from '../../ui/question.js';
import { playSound, type Sound } from '../../ui/sound.js';
import { keepPlans, keptPlans } from './plans.js';

const STRIDE_MS = 85;

/** The last of a move's events that has a sound is heard. */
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

/** A battle that has been fought, and is still to be watched. */
export interface FoughtBattle {
  readonly lineUp: Extract<BattleEvent, { type: 'battle' }>;
  readonly events: readonly BattleEvent[];
}

/** The controller as signals, with what only the screen needs: a walk under way, a battle to show, and what is pointed at. */
export class DescentModel {
  readonly controller: ExpeditionController;
  readonly view: Signal<ExpeditionView>;
  readonly chosen: Signal<string> = signal('A');
  readonly reply: Signal<Reply | undefined> = signal();
  readonly battle: Signal<FoughtBattle | undefined> = signal();
  readonly pointed: Signal<Place | undefined> = signal();
  /** In a tunnel, the order that the player is weighing. */
  readonly plannedOrder: Signal<string | undefined> = signal();
  /** How many things the player has asked for. A walk is one. */
  commands = 0;
  #stride: ReturnType<typeof setTimeout> | undefined;

  constructor(controller: ExpeditionController) {
    this.controller = controller;
    this.view = signal(controller.view);
    const { lastBattle } = controller;
    if (lastBattle) this.reply.value = said(lastBattle);
    const { chosen, order } = keptPlans(controller);
    if (chosen) controller.choose(chosen);
    this.chosen.value = controller.chosen;
    this.plannedOrder.value = order;
    effect(() => keepPlans(controller, this.view.value, { chosen: this.chosen.value, order: this.plannedOrder.value }));
  }

  /** Makes the moves, or asks first if the controller says so. */
  play(...moves: readonly ExpeditionMove[]): void {
    this.halt();
    this.controller.request(moves, () => {
      this.commands++;
      return this.#walk(moves);
    });
    showQuestion(this.controller.guard);
  }

  /** Step by step, so that it can be seen. Any other move, or a surprise, ends it. */
  #walk(moves: readonly ExpeditionMove[], continues = false): Reply {
    const reply = this.show(this.controller.play(moves.slice(0, 1), { continues }));
    if (moves.length > 1 && reply.ok && !this.controller.surprises(reply.events))
      this.#stride = setTimeout(() => this.#walk(moves.slice(1), true), STRIDE_MS);
    return reply;
  }

  goTo(place: Place): void {
    const wish = this.controller.wishAt(place);
    if (!wish) return;
    if ('choose' in wish) this.choose(wish.choose);
    else if (!Array.isArray(wish)) this.show({ ...wish, events: [] });
    else {
      // The way stays drawn for as long as the walk has not begun.
      this.pointed.value = place;
      this.play(...wish);
    }
  }

  choose(letter?: string): void {
    this.halt();
    if (letter) this.controller.choose(letter);
    else this.controller.chooseNext();
    const { chosen } = this.controller;
    this.chosen.value = chosen;
    this.reply.value = said(DUTIES[chosen] ?? '');
  }

  look(): void {
    // What is pointed at would be described in the answer's place.
    this.pointed.value = undefined;
    this.reply.value = answer(this.controller, 'look');
  }

  halt(): void {
    clearTimeout(this.#stride);
  }

  show(reply: Reply): Reply {
    const { view, chosen } = this.controller;
    const start = reply.events.findIndex(({ type }) => type === 'battle');
    const events = reply.events.slice(
      start,
      reply.events.findIndex(({ type }) => type === 'battle-ended') + 1,
    ) as BattleEvent[];
    const [lineUp] = events;
    this.halt();
    batch(() => {
      [this.view.value, this.chosen.value, this.reply.value] = [view, chosen, reply];
      this.pointed.value = undefined;
      this.battle.value = lineUp?.type === 'battle' ? { lineUp, events } : undefined;
      if (!view.tunnel) this.plannedOrder.value = undefined;
    });
    if (start < 0)
      playSound(reply.ok ? (reply.events.map(({ type }) => SOUNDS[type]).findLast(Boolean) ?? 'step') : 'refuse');
    return reply;
  }
}
