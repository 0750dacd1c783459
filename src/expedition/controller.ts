import { type Answer, type Reply, refused, said } from '../core/commands.js';
import { Controller, type Host, type Playable, type Question } from '../core/controller.js';
import type { Session } from '../core/session.js';
import type { RecordBook } from '../core/storage/records.js';
import { beside, type Place, samePlace } from '../games/caves/rules/directions.js';
import { type CavesMove, directionOf, letterOf } from '../games/caves/rules/moves.js';
import { placeOf, pointAt, riskOf } from '../games/caves/walk.js';
import { MAX_LORD } from '../games/knights/model/attributes.js';
import { type Bonuses, bonusesOf } from './battle/bonuses.js';
import { EXPEDITION_COMMANDS, parseRun } from './commands.js';
import { cleverWay } from './floor/clever-way.js';
import { FLOOR_RULES, HERS } from './floor/terrain.js';
import { wayFor } from './floor/way.js';
import type { ExpeditionEvent, ExpeditionMove } from './model/events.js';
import type { ExpeditionView } from './model/view.js';
import { keyOf, recordsOf } from './records.js';
import { type Account, accountOf } from './review/account.js';
import type { Expedition } from './rules/expedition.js';
import { type Forecasts, forecastLairs, forecastWith } from './rules/forecasts.js';
import { type GoodOrder, goodOrdersWith } from './rules/orders.js';
import { cavesOf, lineIn } from './rules/outlook.js';
import { Price } from './rules/price.js';
import { type Gain, gainsOf, type Prospect, prospectOf } from './rules/prospect.js';
import { type Trip, tripsWith } from './rules/trips.js';
import { describeEvents } from './text/events.js';
import { questionAboutOrder, questionAboutPrice } from './text/question.js';
import { shareOf, titleOf } from './text/summary.js';
import { waysThrough } from './tunnel/passing.js';

/** A series of moves stops early after one of these events, so that the player can decide again. */
const SURPRISES = new Set<ExpeditionEvent['type']>([
  'marked',
  'teleported',
  'fell',
  'battle',
  'chest',
  'stair',
  'floor',
  'ended',
]);

const PLAYABLE: Playable<Expedition> = {
  title: titleOf,
  describe: describeEvents,
  parseMoves: parseRun,
  interrupts: ({ type }) => SURPRISES.has(type),
  joinsRun: (move) => !move.startsWith('take'),
  team: {
    members: FLOOR_RULES.letters,
    isPresent: ({ team = [] }, member) => team.some(({ letter, at }) => letter === member && at),
  },
};

interface Known {
  readonly trips: readonly Trip[];
  readonly orders: readonly GoodOrder[];
  readonly account: Account;
  readonly prospect: Prospect | undefined;
  readonly gains: readonly Gain[];
}

interface Aim {
  /** In a tunnel, this is the order that the player has chosen to walk to, such as '2143'. */
  readonly aim?: string;
}

/** This controller extends the shared `Controller`. It forecasts battles, warns of costly moves, and records scores. */
export class ExpeditionController extends Controller<Expedition, Aim> {
  readonly commands = EXPEDITION_COMMANDS;
  readonly #records: RecordBook | undefined;
  /** These results are slow to make, so each is kept for as long as its view is the current one. */
  readonly #known = new WeakMap<ExpeditionView, Partial<Known>>();
  /** The player had this aim when the knights left the last tunnel. An undo brings it back. */
  #lastAim: string | undefined;

  constructor(session: Session<Expedition>, host: Host<Expedition> & { readonly records?: RecordBook } = {}) {
    super(PLAYABLE, session, host, {});
    this.#records = host.records;
    this.#record();
  }

  get book(): Expedition['book'] {
    return this.session.game.book;
  }

  get isOver(): boolean {
    return ['won', 'lost'].includes(this.state.view.status);
  }

  /** When the game is over, this returns a short summary that the player can copy and share. */
  get share(): string | undefined {
    return this.isOver ? shareOf(this.session.game.setup, this.state.view) : undefined;
  }

  /** Returns the best recorded score for this daily challenge or this difficulty, if there is one. */
  get best(): number | undefined {
    const key = keyOf(this.session.game.setup);
    return key ? this.#records?.read()[key]?.score : undefined;
  }

  /** After a win, this returns the next rung, if there is a higher one. A daily counts for no rung. */
  get nextLord(): number | undefined {
    const { status, difficulty } = this.state.view;
    return status === 'won' && difficulty < MAX_LORD && !this.session.game.setup.daily ? difficulty + 1 : undefined;
  }

  /** If the last move fought a battle, this returns the result as text, so that a reopened game can show it again. */
  get lastBattle(): string | undefined {
    const events = this.session.latestEvents;
    return events.some(({ type }) => type === 'battle') ? describeEvents(events, this.state.view) : undefined;
  }

  /** Returns the forecasts that the screens show. On a floor, they show the prospect in place of the lord's forecast. */
  forecast(order?: string): Forecasts {
    const { view } = this.state;
    const isOnFloor = view.board && (view.status === 'floor' || view.choice);
    return isOnFloor ? forecastLairs(this.book, view, lineIn(view, order)) : forecastWith(this.book, view, order);
  }

  get trips(): readonly Trip[] {
    return this.#once('trips', () => tripsWith(this.book, this.state.view));
  }

  get goodOrders(): readonly GoodOrder[] {
    return this.#once('orders', () => goodOrdersWith(this.book, this.state.view));
  }

  get prospect(): Prospect | undefined {
    return this.#once('prospect', () => prospectOf(this.book, this.state.view));
  }

  get gains(): readonly Gain[] {
    return this.#once('gains', () => gainsOf(this.book, this.state.view));
  }

  get account(): Account {
    return this.#once('account', () => accountOf(this.session));
  }

  /** Returns the knights' figures with their traits' bonuses, and the links between them, in an order or as they are. */
  bonuses(order?: string): Bonuses {
    const { view } = this.state;
    return bonusesOf(lineIn(view, order), this.book, view.offered);
  }

  /** Returns the fewest moves to the chosen order in a tunnel, or to the prize of the floor's trick. */
  get hint(): readonly ExpeditionMove[] | undefined {
    const { view, aim } = this.state;
    if (view.tunnel) return aim ? waysThrough(view.tunnel).get(aim) : undefined;
    const caves = view.status === 'floor' && cavesOf(view);
    return caves && view.trick ? cleverWay(caves, view.trick.at) : undefined;
  }

  /** Chooses the order to walk to in a tunnel, or with no argument, drops the choice. */
  aimAt(aim?: string): void {
    this.update({ aim });
  }

  /** Asks the player to confirm the moves, even cheap ones, because the player has not yet seen where they lead. */
  propose(moves: readonly ExpeditionMove[]): Answer<ExpeditionEvent> {
    const { view } = this.state;
    return this.guard(questionAboutPrice(new Price(view, moves), view, this.book), () => this.play(moves));
  }

  override undo(): Reply {
    const { canUndo, view } = this.state;
    if (canUndo || view.moves === 0) return super.undo('That is taken back.');
    return refused('nothing-to-undo', 'Undo goes back only as far as the last roll or discovery.');
  }

  /** Returns whether a step would cost health or do more than move someone. Holding a key never repeats such a step. */
  isRisky(move: CavesMove): boolean {
    const caves = cavesOf(this.state.view);
    const from = caves && placeOf(caves, letterOf(move));
    if (!from || this.state.view.oil === 0) return true;
    const { row, column } = beside(from, directionOf(move));
    return HERS.includes(caves.board[row]?.[column] ?? '.') || riskOf(caves, move, FLOOR_RULES) !== 'harmless';
  }

  /** Returns what a tap on a cave means: select the team member in the cave, push a boulder, or walk to the cave. */
  wishAt(place: Place): ReturnType<typeof pointAt> | undefined {
    const { view, chosen } = this.state;
    const caves = view.status === 'floor' && cavesOf(view);
    if (!caves) return undefined;
    const hasMember = caves.team.some(({ at }) => at && samePlace(at, place));
    const isSolid = /[@=]/.test(caves.board[place.row]?.[place.column] ?? '=');
    return hasMember || isSolid ? pointAt(caves, chosen, place, FLOOR_RULES) : wayFor(caves, chosen, place);
  }

  startAnother(seed?: string, lord: number = this.state.view.difficulty): Reply {
    const reply = this.startGame({ seed, lord });
    if (reply.ok) this.aimAt();
    return reply.ok ? said(`A new descent: ${this.state.title}.`) : reply;
  }

  /** Starts a new game. If the current game is not over, it first asks the player to confirm. */
  requestAnother(): Answer<ExpeditionEvent> {
    const question = { price: 'This descent is not over. It is kept.', action: 'Start another' };
    return this.guard(this.isOver ? undefined : question, () => this.startAnother(undefined, this.nextLord));
  }

  protected override questionAbout(moves: readonly ExpeditionMove[]): Question | undefined {
    const { view, aim } = this.state;
    const price = new Price(view, moves);
    if (aim && price.order && price.order !== aim && !price.endsDescent) return questionAboutOrder(price, view, aim);
    return price.isFinal || price.isHigh ? questionAboutPrice(price, view, this.book) : undefined;
  }

  protected override moved(events: readonly ExpeditionEvent[], isNewMove: boolean): void {
    const choosesAdventurer = events.some(({ type }) => type === 'floor' || type === 'acted');
    const position = this.position(events);
    if (this.state.view.tunnel) this.#lastAim = this.state.aim;
    else if (isNewMove && position.view.tunnel) this.#lastAim = undefined;
    const aim = position.view.tunnel && this.#lastAim;
    this.update({ ...position, chosen: choosesAdventurer ? 'A' : this.state.chosen, aim });
    this.#record();
  }

  #record(): void {
    const records = recordsOf(this.session.game.setup, this.state.view);
    if (records) this.#records?.merge(records);
  }

  #once<Key extends keyof Known>(key: Key, make: () => Known[Key]): Known[Key] {
    const known = this.#known.get(this.state.view) ?? {};
    const result = (known[key] as Known[Key] | undefined) ?? make();
    this.#known.set(this.state.view, { ...known, [key]: result });
    return result;
  }
}
