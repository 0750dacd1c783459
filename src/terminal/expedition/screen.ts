import { commandOfKey, type Reply } from '../../core/commands.js';
import { capitalize, count } from '../../core/text/format.js';
import { wayTo } from '../../expedition/commands.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import { keyOfTrip, ORDER_KEYS } from '../../expedition/keys.js';
import type { ExpeditionEvent } from '../../expedition/model/events.js';
import type { Expedition } from '../../expedition/rules/expedition.js';
import { cavesOf, ordersOf } from '../../expedition/rules/outlook.js';
import { describeEvents } from '../../expedition/text/events.js';
import { drawRounds } from '../../expedition/text/rounds.js';
import { rulesOf } from '../../expedition/text/rules.js';
import { type CavesMove, directionOfArrow, letterOf, moveOf } from '../../games/caves/rules/moves.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { type Contents, FullScreen, type Wish } from '../screen/full-screen.js';
import type { Press } from '../screen/key-repeat.js';
import { keysOf, keyTable } from '../screen/layout.js';
import { CLICK_KEYS, type Point } from '../screen/mouse.js';
import { listPage } from '../screen/pages.js';
import { roundsPage } from './rounds-page.js';
import { DescentView } from './screen-view.js';

const ARROWS = ['up', 'down', 'left', 'right'];

const OWN_KEYS = [
  ['x y z c w s 1 2', 'make the trip that is listed beside that key'],
  ['o', 'send whoever is nearest for a flask'],
  ['2143', 'in a tunnel, type any order'],
  ...CLICK_KEYS,
  ['Enter', 'go ahead, once the price is shown'],
] as const;

export class DescentScreen extends FullScreen<Expedition, object> {
  readonly #view: DescentView;
  /** The digits typed so far, either for a new order of the knights or to choose a card or a trait. */
  #digits = '';
  /** The moves that are drawn on the map while the player is asked to confirm them. */
  #walk: readonly CavesMove[] = [];
  /** The step of the latest hint. It is drawn on the map until the next key. */
  #hinted: readonly CavesMove[] = [];

  constructor(protected override readonly controller: ExpeditionController) {
    super(controller);
    this.#view = new DescentView(controller);
    if (controller.state.view.moves > 0) this.say(`You are back where you left off. ${controller.lastBattle ?? ''}`);
    else this.say('Press ? for the rules.');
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
      body: (room) => this.#view.draw(question ? this.#walk : this.#hinted, room),
    };
  }

  protected override show(reply: Reply<ExpeditionEvent>): void {
    const { isOver, state } = this.controller;
    super.show(reply);
    [this.#digits, this.#hinted] = ['', []];
    // The ending already says what decided the last battle, and it needs the room.
    const events = reply.events.filter(({ type }) => type !== 'tally');
    if (isOver && events.length > 0) this.say(describeEvents(events, state.view));
    const rounds = drawRounds(events, state.view.file);
    if (rounds.length > 0) this.page = roundsPage(rounds, () => this.redraw());
  }

  protected act(key: string, press: Press): void {
    const { controller } = this;
    const { view } = controller.state;
    const command = commandOfKey(controller.commands, key);
    const caves = cavesOf(view);
    [this.#walk, this.#hinted] = [[], []];
    if (command === 'help') {
      const shared = keysOf(controller.commands, { detour: 'detour', look: 'what the signs mean', redo: 'redo' });
      const row = [shared.map(([each]) => each).join(', '), shared.map(([, effect]) => effect).join(', ')] as const;
      this.page = listPage([...rulesOf(view), '', ...keyTable([...OWN_KEYS, row])]);
    } else if (key === 'i') this.page = listPage(this.#view.details());
    else if (command === 'look') this.page = caves && listPage(this.#view.map(caves));
    else if (command === 'new' && press !== 'held') controller.publish(controller.requestAnother());
    else if (command === 'hint') this.#hint();
    else if (command && this.#isOffered(command)) this.#run(command);
    else if (view.status === 'floor') this.#onFloor(key, press);
    else if (view.tunnel) this.#inTunnel(key);
    else this.#choose(key);
  }

  protected wishAt(point: Point): Wish<Expedition> {
    const place = this.#view.placeAt(point);
    const wish = place && this.controller.wishAt(place);
    if (Array.isArray(wish)) this.#walk = wish;
    return wish;
  }

  #isOffered(command: string): boolean {
    const { view, legal } = this.controller.state;
    return ['undo', 'redo', ...legal].includes(command) || (command === 'keep' && view.tunnel !== undefined);
  }

  /** Gives a hint in terms of keys. On a floor, it also chooses the member who should step, and draws the step. */
  #hint(): void {
    const { controller } = this;
    const { hint = [], state } = controller;
    const [move] = hint;
    const arrow = ARROWS.find((key) => moveOfArrow(key) === move || moveOfKey(move?.[0] ?? 'A', key) === move);
    const left = `${count(hint.length, 'move')} to go`;
    if (!move || !arrow) this.#run('hint');
    else if (state.view.tunnel) this.say(`Press ${capitalize(arrow)}: ${left}.`);
    else {
      const step = move as CavesMove;
      controller.choose(letterOf(step));
      this.#hinted = [step];
      this.say(`Press ${capitalize(arrow)} to move the ${FLOOR_RULES.nameOf(letterOf(step))}: ${left}.`);
    }
  }

  #run(line: string): void {
    this.#digits = '';
    this.controller.run(line);
  }

  #onFloor(key: string, press: Press): void {
    const { controller } = this;
    const { trips, state } = controller;
    const move = moveOfKey(state.chosen, key);
    const way = key === 'o' ? wayTo('oil', state.view) : trips.find((trip) => keyOfTrip(trip, trips) === key)?.moves;
    if (move && press === 'held' && controller.isRisky(move))
      this.say('A held key stops here. Wait a moment, and press it again.', 'gold');
    else if (move) controller.publish(controller.request([move]));
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (way && 'code' in way) controller.publish(controller.request(way));
    else if (way) {
      this.#walk = way;
      controller.publish(controller.propose(way));
    } else if (!controller.choose(key.toUpperCase()) && /^[a-z\d]$/.test(key)) this.say(`No trip has the key ${key}.`);
  }

  /** In a tunnel, the player first chooses an order, and then walks to it or follows the miner. */
  #inTunnel(key: string): void {
    const { controller } = this;
    const { view, aim } = controller.state;
    const [move, place] = [moveOfArrow(key), ORDER_KEYS.indexOf(key)];
    const listed = !aim && place > 0 && controller.goodOrders[place];
    if (listed) this.#aimAt(listed.order);
    else if (key === 'backspace' || key === 'escape') this.#aimAt(undefined);
    else if (Number(key) >= 1 && Number(key) <= view.file.length) {
      if (!this.#digits.includes(key)) this.#digits += key;
      if (this.#digits.length === view.file.length) this.#aimAt(this.#digits);
      else this.say(`The order, front first: ${this.#digits}`);
    } else if (!aim && (move || key === 'f')) this.say('First choose an order by its key, or type one, such as 2143.');
    else if (move) controller.run(move);
    else if (key === 'f') controller.run(`follow ${aim}`);
  }

  #aimAt(order: string | undefined): void {
    const way = ordersOf(this.controller.state.view).find((each) => each.order === order);
    this.#digits = '';
    this.controller.aimAt(way?.order);
    this.say(way ? `${way.order} takes ${count(way.moves, 'move')} at best, for ${way.oil} oil.` : '');
  }

  /** When picking knights, a digit adds one. Otherwise one digit picks a card or trait, and the next a knight. */
  #choose(key: string): void {
    const { choice, status } = this.controller.state.view;
    const cards = choice?.type === 'fortune' ? choice.cards.map(({ name }) => name) : [];
    const name = (choice?.type === 'trait' ? choice.traits : cards)[Number(key) - 1];
    if (key === 'backspace' || key === 'escape') {
      this.#digits = '';
      this.say('');
    } else if (!/^[1-9]$/.test(key)) return;
    else if (status === 'muster') this.#run(`take ${key}`);
    else if (this.#digits) this.#run(`${choice?.type === 'trait' ? 'teach' : 'give'} ${this.#digits} ${key}`);
    else if (name) {
      this.#digits = key;
      this.say(`${name}: to which knight? Backspace chooses again.`, 'gold');
    }
  }
}

function moveOfKey(member: string, key: string): CavesMove | undefined {
  const direction = directionOfArrow(key);
  return direction && moveOf(member, direction);
}
