import { InputError } from '../core/errors.js';
import type { Refusal } from '../core/game.js';
import { Guard } from '../core/guard.js';
import type { Session } from '../core/session.js';
import type { RecordBook } from '../core/storage/records.js';
import { beside, type Place, samePlace } from '../games/caves/rules/directions.js';
import { type CavesMove, directionOf, letterOf } from '../games/caves/rules/moves.js';
import { placeOf, pointAt, riskOf } from '../games/caves/walk.js';
import { FLOOR_RULES, HERS } from './floor/terrain.js';
import { wayFor } from './floor/way.js';
import { MAX_LORD } from './model/constants.js';
import type { ExpeditionEvent, ExpeditionMove } from './model/events.js';
import type { ExpeditionView } from './model/view.js';
import { keyOf } from './records.js';
import type { Expedition } from './rules/expedition.js';
import { cavesOf, type Forecasts, forecastWith } from './rules/outlook.js';
import { Price } from './rules/price.js';
import { questionOf } from './text/question.js';
import { describeEvents, shareOf, titleOf } from './text/wording.js';

/** After these a run of steps stops, so that the player can think again. */
const SURPRISES: readonly ExpeditionEvent['type'][] = [
  'marked',
  'teleported',
  'fell',
  'battle',
  'chest',
  'stair',
  'floor',
  'ended',
];

/** What the Expedition needs from the program around it. */
export interface ExpeditionHost {
  readonly records?: RecordBook;
  /** Makes another descent with the same files. With no seed the host picks one. Throws `InputError`. */
  another?(origin: { readonly seed?: string; readonly lord: number }): Session<Expedition>;
}

/** The answer to one command. */
export interface Reply {
  readonly ok: boolean;
  readonly message: string;
  readonly events: readonly ExpeditionEvent[];
  readonly code?: string;
}

export const said = (message: string): Reply => ({ ok: true, message, events: [] });
export const refused = (code: string, message: string): Reply => ({ ok: false, code, message, events: [] });

/** The middle of the Expedition: it makes the moves, keeps the chosen member, and records the score. */
export class ExpeditionController {
  readonly #host: ExpeditionHost;
  #session: Session<Expedition>;
  #view: ExpeditionView;
  /** Holds what `request` and its like have asked about. */
  readonly guard: Guard<Reply> = new Guard();
  /** The member whom the arrows move. */
  chosen = 'A';

  constructor(session: Session<Expedition>, host: ExpeditionHost = {}) {
    this.#session = session;
    this.#host = host;
    this.#view = session.observe();
    this.#record();
  }

  get view(): ExpeditionView {
    return this.#view;
  }

  get title(): string {
    return titleOf(this.#session.game.setup);
  }

  get book(): Expedition['book'] {
    return this.#session.game.book;
  }

  get legal(): readonly ExpeditionMove[] {
    return this.#session.game.legalMoves();
  }

  get canUndo(): boolean {
    return this.#session.canUndo;
  }

  get isOver(): boolean {
    return this.#view.status === 'won' || this.#view.status === 'lost';
  }

  /** Once it is over, the line to paste. */
  get share(): string | undefined {
    return this.isOver ? shareOf(this.#session.game.setup, this.#view) : undefined;
  }

  /** The best score so far at this daily or this difficulty, if such games are recorded. */
  get best(): number | undefined {
    const key = keyOf(this.#session.game.setup);
    return key ? this.#host.records?.read()[key]?.score : undefined;
  }

  /** The difficulty that a win opens. */
  get nextLord(): number | undefined {
    const { status, difficulty } = this.#view;
    return status === 'won' && difficulty < MAX_LORD ? difficulty + 1 : undefined;
  }

  /** The result of the battle that has just been fought, if any. A game that is reopened tells it again. */
  get lastBattle(): string | undefined {
    const events = this.#session.latestEvents;
    return events.some(({ type }) => type === 'battle') ? describeEvents(events, this.#view) : undefined;
  }

  forecast(order?: string): Forecasts {
    return forecastWith(this.book, this.#view, order);
  }

  save(): string {
    return this.#session.save();
  }

  /**
   * Plays a person's moves, unless they can't be undone or their price is high. Then they wait in the guard, and there
   * is no reply. `make` may play them in another way, such as one at a time.
   */
  request(moves: readonly ExpeditionMove[], make = (): Reply => this.play(moves)): Reply | undefined {
    const price = new Price(this.#view, moves);
    return this.guard.request(
      price.isFinal || price.isHigh ? questionOf(price, this.#view, this.book) : undefined,
      make,
    );
  }

  /** Puts a walk in the guard whatever its price, for a player who has not seen where it leads. */
  propose(moves: readonly ExpeditionMove[]): void {
    this.guard.request(questionOf(new Price(this.#view, moves), this.#view, this.book), () => this.play(moves));
  }

  /** Starts the next descent, but asks first if this one is not over. */
  requestAnother(): Reply | undefined {
    const question = { price: 'This descent is not over. It is kept.', action: 'Start another' };
    return this.guard.request(this.isOver ? undefined : question, () => this.startAnother(undefined, this.nextLord));
  }

  /** Makes the moves in order, and stops at a refusal or a surprise. It is `ok` if any was made. */
  play(moves: readonly ExpeditionMove[], { continues = false } = {}): Reply {
    const events: ExpeditionEvent[] = [];
    let refusal: Refusal | undefined;
    for (const move of moves) {
      const isMidWalk = (continues || events.length > 0) && !move.startsWith('take');
      const outcome = isMidWalk ? this.#session.playJoined(move) : this.#session.play(move);
      if (!outcome.ok) {
        refusal = outcome;
        break;
      }
      events.push(...outcome.events);
      if (this.surprises(outcome.events)) break;
    }
    if (events.length > 0) this.#moved(events);
    const message = [describeEvents(events, this.#view), refusal?.message].filter(Boolean).join(' ');
    return { ok: events.length > 0, code: refusal?.code, message, events };
  }

  /** Whether a walk should stop here. */
  surprises(events: readonly ExpeditionEvent[]): boolean {
    return events.some(({ type }) => SURPRISES.includes(type));
  }

  undo(): Reply {
    const session = this.#session;
    if (!session.canUndo) {
      const why =
        this.#view.moves > 0
          ? 'Undo goes back only as far as the last roll or discovery.'
          : 'There is nothing to undo.';
      return refused('nothing-to-undo', why);
    }
    const first = session.undo();
    if (!first.ok) return refused(first.code, first.message);
    while (session.isRedoJoined && session.undo().ok);
    this.#moved([]);
    return said('That is taken back.');
  }

  redo(): Reply {
    const session = this.#session;
    const first = session.redo();
    if (!first.ok) return refused(first.code, first.message);
    const events = [...first.events];
    while (session.isRedoJoined) {
      const next = session.redo();
      if (!next.ok) break;
      events.push(...next.events);
    }
    this.#moved(events);
    return { ok: true, message: describeEvents(events, this.#view), events };
  }

  /** Says whether he could be chosen. */
  choose(letter: string): boolean {
    const present = this.#view.team?.some((member) => member.letter === letter && member.at) ?? false;
    if (present) this.chosen = letter;
    return present;
  }

  chooseNext(): void {
    const { letters } = FLOOR_RULES;
    const next = letters.indexOf(this.chosen) + 1;
    [...letters.slice(next), ...letters.slice(0, next)].some((letter) => this.choose(letter));
  }

  /** Whether a step would do more than move someone, or cost health. A held key stops short of such a one. */
  isRisky(move: CavesMove): boolean {
    const caves = cavesOf(this.#view);
    const { row, column } = this.#targetOf(move);
    if (!caves || this.#view.oil === 0) return true;
    return HERS.includes(caves.board[row]?.[column] ?? '.') || riskOf(caves, move, FLOOR_RULES) !== 'harmless';
  }

  /** The cave that a step leads to, which may be off the board. */
  #targetOf(move: CavesMove): Place {
    const caves = cavesOf(this.#view);
    const from = caves && placeOf(caves, letterOf(move));
    return from ? beside(from, directionOf(move)) : { row: -1, column: -1 };
  }

  /** What a tap on a cave asks for: to choose who is there, to push a boulder next door, or to go there. */
  wishAt(place: Place): ReturnType<typeof pointAt> | undefined {
    const caves = this.#view.status === 'floor' ? cavesOf(this.#view) : undefined;
    if (!caves) return undefined;
    const isPlain =
      caves.team.some(({ at }) => at && samePlace(at, place)) ||
      /[@=]/.test(caves.board[place.row]?.[place.column] ?? '=');
    if (isPlain) return pointAt(caves, this.chosen, place, FLOOR_RULES);
    return wayFor(caves, this.chosen, place);
  }

  startAnother(seed?: string, lord: number = this.#view.difficulty): Reply {
    if (!this.#host.another) return refused('no-new-game', 'Another descent cannot be started here.');
    try {
      this.#session = this.#host.another({ seed, lord });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refused('no-new-game', error.message);
    }
    this.#view = this.#session.observe();
    this.guard.drop();
    return said(`A new descent: ${this.title}.`);
  }

  #moved(events: readonly ExpeditionEvent[]): void {
    this.guard.drop();
    this.#view = this.#session.observe();
    if (events.some(({ type }) => type === 'floor' || type === 'acted')) this.chosen = 'A';
    this.#record();
  }

  #record(): void {
    const key = this.isOver && keyOf(this.#session.game.setup);
    const { status, moves, score } = this.#view;
    if (key)
      this.#host.records?.merge({
        [key]: status === 'won' ? { stars: 1, moves, score } : { stars: 0, moves: null, score },
      });
  }
}
