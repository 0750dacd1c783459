import { effect, type Signal, signal } from '@preact/signals';
import { fingerprintOf } from '../../../core/save.js';
import { describeFloor } from '../../../expedition/commands.js';
import type { ExpeditionController } from '../../../expedition/controller.js';
import type { ExpeditionEvent, ExpeditionMove } from '../../../expedition/model/events.js';
import type { Expedition } from '../../../expedition/rules/expedition.js';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { BattleEvent } from '../../../games/knights/model/events.js';
import { ControllerModel } from '../../ui/controller-model.js';
import { keepForTab, keptForTab } from '../../ui/local.js';
import type { Sound } from '../../ui/sound.js';

/** A save does not hold the chosen member or the planned order of knights. The tab stores them here for a reload. */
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

/** This holds the Expedition page's state: a battle to watch, a planned order of knights and a pointed-at cave. */
export class DescentModel extends ControllerModel<Expedition> {
  readonly battle: Signal<FoughtBattle | undefined> = signal();
  readonly pointed: Signal<Place | undefined> = signal();
  /** In a tunnel, this is the order of knights that the player is considering, such as "2134". */
  readonly plannedOrder: Signal<string | undefined> = signal();
  /** This counts the things that the player has asked for. A whole walk counts as one. */
  commands = 0;

  constructor(readonly controller: ExpeditionController) {
    super(controller, soundOf);
    this.say(controller.lastBattle ?? '');
    const moment = (): string => fingerprintOf([this.state.title, this.view]);
    const { chosen, order } = keptForTab<{ chosen: string; order: string }>(PLANS_KEY, moment());
    if (chosen) controller.choose(chosen);
    this.plannedOrder.value = order;
    effect(() => keepForTab(PLANS_KEY, moment(), { chosen: this.state.chosen, order: this.plannedOrder.value }));
    controller.subscribe(({ question }, before) => {
      if (before.question && !question) this.pointed.value = undefined;
    });
    controller.onReply(({ events }) => {
      this.halt();
      this.pointed.value = undefined;
      this.battle.value = battleIn(events);
      if (!this.view.tunnel) this.plannedOrder.value = undefined;
    });
  }

  /** Makes the moves, and stops early at a surprising result. If the moves are costly, the player confirms first. */
  play(...moves: readonly ExpeditionMove[]): void {
    this.halt();
    this.controller.request(moves, () => {
      this.commands++;
      this.walk(moves, (move, index) => {
        const reply = this.controller.play([move], { continues: index > 0 });
        this.controller.publish(reply);
        return reply.ok && !this.controller.isSurprise(reply.events);
      });
      return undefined;
    });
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
