import { effect, type Signal, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { fingerprintOf } from '../../../core/save.js';
import { count } from '../../../core/text/format.js';
import type { Forecast } from '../../../expedition/battle/forecast.js';
import { describeFloor, wayTo } from '../../../expedition/commands.js';
import type { ExpeditionController } from '../../../expedition/controller.js';
import { FLOOR_RULES } from '../../../expedition/floor/terrain.js';
import type { ExpeditionEvent, ExpeditionMove } from '../../../expedition/model/events.js';
import type { Expedition } from '../../../expedition/rules/expedition.js';
import { Price } from '../../../expedition/rules/price.js';
import type { Trip } from '../../../expedition/rules/trips.js';
import { describeEvents } from '../../../expedition/text/events.js';
import { describeTrick } from '../../../expedition/text/rules.js';
import { sameOrder } from '../../../expedition/tunnel/passing.js';
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';
import { EVENT_TYPES } from '../../../games/caves/rules/events.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import type { TunnelMove } from '../../../games/tunnel/rules/mine-tunnel.js';
import { ControllerModel, STRIDE_MS } from '../../ui/controller-model.js';
import { keepForTab, keptForTab } from '../../ui/local.js';
import type { Sound } from '../../ui/sound.js';

/** A save does not hold the chosen member or the order that the player aims at. The tab stores them here for a reload. */
const PLANS_KEY = 'underhall/expedition-plans';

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

/** The game has computed this battle, but the player has not watched it yet. */
export interface FoughtBattle {
  readonly lineUp: Extract<BattleEvent, { type: 'battle' }>;
  readonly events: readonly BattleEvent[];
}

/** This holds the Expedition page's state: a battle to watch, a pointed-at cave, a hint and a half-made choice. */
export class DescentModel extends ControllerModel<Expedition, { readonly aim?: string }> {
  readonly battle: Signal<FoughtBattle | undefined> = signal();
  readonly pointed: Signal<Place | undefined> = signal();
  /** This is the move of the last hint. The next move clears it. */
  readonly hinted: Signal<ExpeditionMove | undefined> = signal();
  /** These digits begin a choice: the number of a card or a trait, or the first knights of an order. */
  readonly typed: Signal<string> = signal('');
  /** Pricing the trips is slow, so during a walk these keep their last prices until the team stands still. */
  readonly trips: Signal<readonly Trip[]> = signal([]);
  #pricing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly controller: ExpeditionController,
    illustrate: (model: DescentModel) => ComponentChildren,
  ) {
    super(controller, soundOf, () => illustrate(this));
    this.say(controller.lastBattle ?? '');
    const moment = (): string => fingerprintOf([this.state.title, this.view]);
    const { chosen, order } = keptForTab<{ chosen: string; order: string }>(PLANS_KEY, moment());
    if (chosen) controller.choose(chosen);
    controller.aimAt(order);
    effect(() => keepForTab(PLANS_KEY, moment(), { chosen: this.state.chosen, order: this.state.aim }));
    this.#price();
    controller.subscribe(({ question, view, events }, before) => {
      if (view !== before.view)
        this.#price(events.every(({ type }) => type in EVENT_TYPES || type === 'oil' || type === 'dark'));
      if (before.question && !question) this.pointed.value = undefined;
    });
    controller.onReply(({ events }) => {
      this.halt();
      this.pointed.value = undefined;
      this.hinted.value = undefined;
      this.typed.value = '';
      this.battle.value = battleIn(events);
      // The words on a battle or on a finished floor matter more than the last step, so that step is left out.
      const news = events.filter(({ type }) => !(type in EVENT_TYPES));
      if (news.some(({ type }) => type === 'battle' || type === 'stair')) this.say(describeEvents(news, this.view));
    });
  }

  /** Returns the forecast of the battle that the player is looking at: a pointed-at lair, or the lord when he is next. */
  get threat(): Forecast | undefined {
    const place = this.pointed.value;
    if (!this.view.board) return this.controller.forecast(this.state.aim).lord;
    return place && this.controller.trips.find(({ at }) => samePlace(at, place))?.forecast;
  }

  /** Makes the moves, and stops early at a surprising result. If the moves are costly, the player confirms first. */
  play(...moves: readonly ExpeditionMove[]): void {
    this.halt();
    const goal = this.view.status === 'floor' && new Price(this.view, moves).signs.at(-1);
    const lair = this.view.lairs.find(({ sign }) => sign === goal);
    if (lair) this.pointed.value = lair.at;
    this.controller.request(moves, () => void this.#stepThrough(moves));
  }

  /** Makes the trip to a goal of the `go` command, such as `chest`. */
  go(goal: string): void {
    const way = wayTo(goal, this.view);
    if (Array.isArray(way)) this.play(...way);
    else this.controller.publish({ ...way, events: [] });
  }

  /** Gives the picked card or trait to the knight in this place, counted from 1. */
  giveTo(place: number): void {
    const [option, isCard] = [Number(this.typed.value), this.view.choice?.type === 'fortune'];
    if (option) this.play(`${isCard ? 'give' : 'teach'} ${option} ${place}`);
    else this.say(`First pick ${isCard ? 'a card' : 'a trait'}.`, 'refusal');
  }

  /** Chooses the order to walk to in a tunnel. Without an order, it goes back to the list of good orders. */
  aimAt(order?: string): void {
    this.hinted.value = undefined;
    this.typed.value = '';
    this.controller.aimAt(order);
    this.say('');
  }

  /** Adds a knight's number to the order that the player is making. When the order is whole, it becomes the aim. */
  spell(digit: string): void {
    const order = this.typed.value.replace(digit, '') + digit;
    this.typed.value = order;
    if (order.length === this.view.file.length) this.aimAt(order);
    else this.say(`The order, from the front: ${[...order].join(' ')} …`);
  }

  /** Makes one move in a tunnel. A player who has chosen no order walks toward the present one. */
  pace(move: TunnelMove): void {
    if (!this.state.aim) this.aimAt(sameOrder(this.view.file.length));
    this.play(move);
  }

  /** Shows the next move toward the chosen order, or toward the prize of the floor's trick. */
  hint(): void {
    const { trick, tunnel } = this.view;
    const moves = this.controller.hint ?? [];
    const [move] = moves;
    if (!move || tunnel) this.controller.run('hint');
    else if (trick) {
      this.choose(move.charAt(0));
      const step = `Move the ${FLOOR_RULES.nameOf(move.charAt(0))} to the arrow. ${count(moves.length, 'move')} to go.`;
      this.say(`${step} ${describeTrick(this.view)}`, 'hint');
    }
    this.pointed.value = undefined;
    this.hinted.value = move;
  }

  goTo(place: Place): void {
    const wish = this.controller.wishAt(place);
    if (!wish) return;
    if ('choose' in wish) this.choose(wish.choose);
    else if (!Array.isArray(wish)) this.controller.publish({ ...wish, events: [] });
    else {
      // This keeps the route drawn while the player is asked to confirm it.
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
    // `pointed` is cleared, or the page would describe that cave instead of showing the message below.
    this.pointed.value = undefined;
    this.say(describeFloor(this.view));
  }

  /**
   * Plays the moves one at a time, so that the player sees each step. A step with no oil costs health, and causes a
   * `dark` event. Those events are collected, so that the last step's message can give the total loss.
   */
  #stepThrough(moves: readonly ExpeditionMove[]): void {
    const dark: ExpeditionEvent[] = [];
    this.walk(moves, (move, index) => {
      const reply = this.controller.play([move], { continues: index > 0 });
      const goesOn = reply.ok && index < moves.length - 1 && !this.controller.isSurprise(reply.events);
      const events = [...dark, ...reply.events];
      const sumsUp = reply.ok && !goesOn && dark.length > 0;
      this.controller.publish(sumsUp ? { ...reply, events, message: describeEvents(events, this.view) } : reply);
      dark.push(...reply.events.filter(({ type }) => type === 'dark'));
      return goesOn;
    });
  }

  #price(isWalking = false): void {
    clearTimeout(this.#pricing);
    if (isWalking) this.#pricing = setTimeout(() => this.#price(), 2 * STRIDE_MS);
    else this.trips.value = this.controller.trips;
  }
}

/** Returns the sound of the last event that has one. A battle gets none here, because its animation plays sounds. */
function soundOf(events: readonly ExpeditionEvent[]): Sound | undefined {
  return battleIn(events) ? undefined : (events.map(({ type }) => SOUNDS[type]).findLast(Boolean) ?? 'step');
}

function battleIn(all: readonly ExpeditionEvent[]): FoughtBattle | undefined {
  const indexOf = (wanted: BattleEvent['type']): number => all.findIndex(({ type }) => type === wanted);
  const events = all.slice(indexOf('battle'), indexOf('battle-ended') + 1) as BattleEvent[];
  const [lineUp] = events;
  return lineUp?.type === 'battle' ? { lineUp, events } : undefined;
}
