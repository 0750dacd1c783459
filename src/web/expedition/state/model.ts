import { batch, type Signal, signal } from '@preact/signals';
import { answer } from '../../../expedition/commands.js';
import { type ExpeditionController, type Reply, said } from '../../../expedition/controller.js';
import type { ExpeditionEvent, ExpeditionMove } from '../../../expedition/model/events.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import { playSound, type Sound } from '../../ui/sound.js';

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
  }

  play(move: ExpeditionMove): Reply {
    this.commands++;
    return this.show(this.controller.play([move]));
  }

  /** Step by step, so that it can be seen. Any other move, or a surprise, ends it. */
  walk([move, ...rest]: readonly ExpeditionMove[], continues = false): void {
    if (!continues) this.commands++;
    const { ok, events = [] } = move ? this.show(this.controller.play([move], { continues })) : {};
    if (ok && !this.controller.surprises(events)) this.#stride = setTimeout(() => this.walk(rest, true), STRIDE_MS);
  }

  /** A battle or the stair can't be undone, so a finger, which can't point first, must tap it twice. */
  goTo(place: Place, { sure = false } = {}): void {
    const [wish, pointed] = [this.controller.wishAt(place), this.pointed.peek()];
    if (!wish) return;
    if ('choose' in wish) this.choose(wish.choose);
    else if (!Array.isArray(wish)) this.show({ ...wish, events: [] });
    else if (sure || !this.controller.isFinal(place) || (pointed && samePlace(pointed, place))) this.walk(wish);
    else this.pointed.value = place;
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
