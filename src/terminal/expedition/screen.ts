import { commandOfKey, type Reply } from '../../core/commands.js';
import { count } from '../../core/text/format.js';
import { wayTo } from '../../expedition/commands.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionEvent } from '../../expedition/model/events.js';
import type { Expedition } from '../../expedition/rules/expedition.js';
import { cavesOf, ordersOf } from '../../expedition/rules/outlook.js';
import { describeGuide, GOAL, rulesOf } from '../../expedition/text/rules.js';
import { sameOrder } from '../../expedition/tunnel/passing.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { legendOf, ruleOf } from '../../games/caves/text/wording.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { type Contents, FullScreen, type Wish } from '../screen/full-screen.js';
import type { Press } from '../screen/key-repeat.js';
import { keysOf } from '../screen/layout.js';
import { CLICK_KEYS, type Point } from '../screen/mouse.js';
import { helpPage, listPage } from '../screen/pages.js';
import { DescentView, PAGE_WIDTH } from './screen-view.js';

/** Maps a key to a place on the floor's map. Pressing the key suggests a walk to that place. */
const GOALS: Readonly<Record<string, string>> = {
  x: 'x',
  y: 'y',
  z: 'z',
  c: 'chest',
  w: 'spring',
  s: 'stair',
  o: 'oil',
};

const OWN_KEYS = [
  ['x y z c w s', 'bring the Adventurer to a lair, the chest, the spring, the stair'],
  ['o', 'send whoever is nearest for a flask'],
  ...CLICK_KEYS,
  ['Enter', 'go ahead, once the price is shown'],
] as const;

export class DescentScreen extends FullScreen<Expedition, object> {
  readonly #view: DescentView;
  /** The digits typed so far, either for a new order of the knights or to choose a card or a trait. */
  #digits = '';
  /** The moves that are drawn on the map while the player is asked to confirm them. */
  #walk: readonly CavesMove[] = [];

  constructor(protected override readonly controller: ExpeditionController) {
    super(controller);
    this.#view = new DescentView(controller);
    if (controller.state.view.moves > 0) this.say(`You are back where you left off. ${controller.lastBattle ?? ''}`);
    else this.say(`${GOAL} Press ? for the rules.`);
  }

  protected get share(): string | undefined {
    return this.controller.share;
  }

  protected contents(): Contents {
    const { title, view, question } = this.controller.state;
    return {
      title: `Expedition: ${title}`,
      standing: this.#view.sheets.standing(view),
      message: this.message.text,
      body: (room) => this.#view.draw(this.#digits, question ? this.#walk : [], room),
    };
  }

  protected override show(reply: Reply<ExpeditionEvent>): void {
    super.show(reply);
    if (!this.controller.state.view.tunnel) this.#digits = '';
  }

  protected act(key: string, press: Press): void {
    const { controller } = this;
    const { view, legal } = controller.state;
    const command = commandOfKey(controller.commands, key);
    const caves = cavesOf(view);
    this.#walk = [];
    if (command === 'help') {
      const shared = keysOf(controller.commands, { detour: 'detour', look: 'what the signs mean', redo: 'redo' });
      const row = [shared.map(([each]) => each).join(', '), shared.map(([, effect]) => effect).join(', ')] as const;
      this.page = helpPage(rulesOf(view), [...OWN_KEYS, row]);
    } else if (key === 'i') this.page = listPage(this.#view.details(this.#digits));
    else if (command === 'look') this.page = caves && listPage(legendOf(caves, FLOOR_RULES).map(ruleOf));
    else if (command === 'new' && press !== 'held') controller.publish(controller.requestAnother());
    else if (command && ['undo', 'redo', ...legal].includes(command)) this.#run(command);
    else if (view.status === 'floor') this.#onFloor(key, press);
    else if (view.tunnel) this.#inTunnel(key);
    else this.#choose(key);
  }

  protected wishAt(point: Point): Wish<Expedition> {
    const place = this.#view.window.placeAt(point);
    const wish = place && this.controller.wishAt(place);
    if (Array.isArray(wish)) this.#walk = wish;
    return wish;
  }

  #run(line: string): void {
    this.#digits = '';
    this.controller.run(line);
  }

  #onFloor(key: string, press: Press): void {
    const { controller } = this;
    const direction = directionOfArrow(key);
    const move = direction && moveOf(controller.state.chosen, direction);
    if (move && press === 'held' && controller.isRisky(move))
      this.say('A held key stops here. Wait a moment, and press it again.', 'gold');
    else if (move) controller.publish(controller.request([move]));
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (GOALS[key]) {
      const way = wayTo(GOALS[key], controller.state.view);
      if (Array.isArray(way)) this.#walk = way;
      controller.publish(Array.isArray(way) ? controller.propose(way) : controller.request(way));
    } else controller.choose(key.toUpperCase());
  }

  #inTunnel(key: string): void {
    const { controller } = this;
    const { view } = controller.state;
    const [move, digits, { length }] = [moveOfArrow(key), this.#digits, view.file];
    if (move) controller.run(move);
    else if (key === 'f' && digits.length % length === 0) controller.run(`follow ${digits || sameOrder(length)}`);
    else if (key === 'o') this.page = listPage(this.#view.sheets.orders(view, PAGE_WIDTH));
    else if (key === 'backspace') this.#digits = digits.slice(0, -1);
    else if (Number(key) >= 1 && Number(key) <= length) {
      const typed = digits.length === length ? key : digits.includes(key) ? digits : digits + key;
      const order = ordersOf(view).find((each) => each.order === typed);
      const cost = order && `${typed} takes ${count(order.moves, 'move')} at best, for ${order.oil} oil.`;
      this.#digits = typed;
      this.say(
        cost
          ? `${cost} Walk it yourself, or press f to follow. ${describeGuide(view.terms)}`
          : `The order, front first: ${typed}`,
      );
    }
  }

  /** When picking knights, a digit adds one. Otherwise one digit picks a card or trait, and the next a knight. */
  #choose(key: string): void {
    const { choice, status } = this.controller.state.view;
    const cards = choice?.type === 'fortune' ? choice.cards.map(({ name }) => name) : [];
    const name = (choice?.type === 'trait' ? choice.traits : cards)[Number(key) - 1];
    if (key === 'backspace' || key === 'escape') this.#digits = '';
    else if (!/^[1-9]$/.test(key)) return;
    else if (status === 'muster') this.#run(`take ${key}`);
    else if (this.#digits) this.#run(`${choice?.type === 'trait' ? 'teach' : 'give'} ${this.#digits} ${key}`);
    else if (name) {
      this.#digits = key;
      this.say(`${name}: to which knight? Backspace chooses again.`, 'gold');
    }
  }
}
