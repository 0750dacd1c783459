import { checkArgument } from '../../core/arguments.js';
import { InputError } from '../../core/errors.js';
import type { Refusal } from '../../core/game.js';
import { Guard } from '../../core/guard.js';
import { Session } from '../../core/session.js';
import { isQuit, printable, quote, tidyCommand } from '../../core/text/format.js';
import { forecast } from './campaign/forecast.js';
import { nextLord } from './campaign/situation.js';
import { stopsOf } from './campaign/stops.js';
import { KnightsGame } from './classic/game.js';
import { nextBattle } from './classic/matchup.js';
import type { KnightsEvent } from './model/events.js';
import { decksOf, type GameData } from './model/game-data.js';
import type { Knight } from './model/knight.js';
import { KNIGHTS_FORMAT, type KnightsRules } from './model/rules.js';
import { estimateOdds } from './odds/estimate.js';
import { noSuchKnight, partyMoves, takeMoves } from './shorthand.js';
import { COMMAND_SETS, type CommandSet, parseCommand } from './text/commands.js';
import type { GameView, Report } from './text/game-view.js';
import { questionOf } from './text/question.js';
import { didYouMean, suggestCommand } from './text/suggest.js';

export const DEFAULT_ROSTER_FILE = 'saveData.csv';

const NO_NEXT_LORD = 'A win over any lord but the last opens the way to the next. Type new to start afresh.';

/** What Knights needs from the program around it. */
export interface KnightsHost {
  /** Stores the roster for `save`, and may return a remark. It throws `InputError` if it can't. */
  saveRoster?(file: string, text: string): string | undefined;
  /**
   * Starts another game under the same rules, for `new` and `next`, which are refused without it. With no `seed` the
   * host picks one. `lord` is given in a campaign.
   */
  startGame?(origin: { readonly seed?: string; readonly lord?: number }): Session<KnightsRules>;
}

/** Carries out Knights commands, typed, piped or tapped, and shows each result on a view. */
export class GameController {
  #session: Session<KnightsRules>;
  readonly #view: GameView;
  readonly #host: KnightsHost;
  readonly #commands: CommandSet;
  /** @internal Holds the command that `request` has asked about. */
  readonly guard: Guard<boolean> = new Guard();

  constructor(session: Session<KnightsRules>, view: GameView, host: KnightsHost = {}) {
    checkArgument(
      session?.game?.kind.name === KNIGHTS_FORMAT.name,
      'A GameController takes a Session of Knights: new Session(game).',
    );
    checkArgument(typeof view?.show === 'function', 'A GameController takes a view with a show method.');
    this.#session = session;
    this.#view = view;
    this.#host = host;
    this.#commands = COMMAND_SETS[session.game.setup.rules ?? 'classic'];
  }

  /** The short way in: a controller for a fresh game on `data`. */
  static newGame(data: GameData, view: GameView, options: { readonly seed: string } & KnightsHost): GameController {
    return new GameController(new Session(new KnightsGame(data, options)), view, options);
  }

  /** The game in play, which `new` replaces. */
  get session(): Session<KnightsRules> {
    return this.#session;
  }

  /** Shows the opening. */
  start(): void {
    this.#view.show({ type: 'opening' }, this.session.observe());
  }

  /** @internal The same as `execute` for a person, who is asked first about a move that gives something up. */
  request(line: string): boolean {
    const move = this.#moveOf(line);
    const question = move ? questionOf(move, this.session.observe()) : undefined;
    return this.guard.request(question, () => this.execute(line)) ?? true;
  }

  /** Carries out one line at once. Returns false when the player quits. */
  execute(line: string): boolean {
    this.guard.drop();
    if (isQuit(line)) return false;
    if (line.trim() === '') return true;
    this.#view.show(this.#answer(line.trim()), this.session.observe());
    return true;
  }

  /** In a campaign, the legal move that a line asks for, if any. */
  #moveOf(line: string): string | undefined {
    const { game } = this.session;
    const command = game.setup.rules && parseCommand(tidyCommand(line), this.#commands, () => this.session.observe());
    if (!command) return undefined;
    const { word, takes, argument } = command;
    const move = takes?.knights && argument ? `${word} ${game.data.findKnight(argument)?.id}` : word;
    return game.legalMoves().find((legal) => legal === move);
  }

  #answer(line: string): Report {
    const command = parseCommand(tidyCommand(line), this.#commands, () => this.session.observe());
    // `execute` has already answered quit.
    if (!command || command.does === 'quit') {
      const guess = didYouMean(suggestCommand(tidyCommand(line), this.#commands));
      return refused('unknown-command', `${quote(line)} is not a command. ${guess}Type help to see them all.`);
    }
    const { does, word, move = word, takes, argument } = command;
    // From the line as typed: a seed or a file's name keeps its case and its spaces.
    const verbatim = unquoted(line.slice(word.length).trim());
    switch (does) {
      case 'play':
        if (takes?.knights) return this.#withKnight(word, argument, ({ id }) => this.#play(`${move} ${id}`));
        return this.#play(takes ? `${move} ${argument}` : move);
      case 'party':
        if (!argument) return { type: 'party' };
        return this.#playAll(partyMoves(argument, this.session.game.data, this.session.observe()));
      case 'take':
        return this.#playAll(takeMoves(argument, this.session.observe()));
      case 'new':
        return this.#startGame(verbatim, this.session.game.setup.lord);
      case 'next': {
        const lord = nextLord(this.session.observe());
        return lord ? this.#startGame(verbatim, lord) : refused('no-next-lord', NO_NEXT_LORD);
      }
      case 'card':
        return this.#withKnight(word, argument, (knight) => ({ type: 'card', knight: knight.observe() }));
      case 'odds':
        return this.#odds();
      case 'forecast':
        return { type: 'forecast', forecast: forecast(this.session.observe(), this.session.game.data.fortunes) };
      case 'save':
        return this.#save(verbatim);
      case 'refuse-save':
        return refused('cannot-save', 'A campaign saves itself, and never changes a roster file.');
      default:
        return { type: does };
    }
  }

  #withKnight(word: string, name: string, answer: (knight: Knight) => Report): Report {
    if (!name) return refused('no-such-knight', `Say which knight, by id or name: ${word} 1`);
    const { data } = this.session.game;
    const knight = data.findKnight(name);
    if (knight) return answer(knight);
    const { code, message } = noSuchKnight(name, data);
    return refused(code, message);
  }

  #play(entry: string): Report {
    return this.#playAll([entry]);
  }

  #playAll(entries: readonly string[] | Refusal): Report {
    if ('code' in entries) return refused(entries.code, entries.message);
    // The party that was asked for is the party already.
    if (entries.length === 0) return { type: 'party' };
    let events: readonly KnightsEvent[] = [];
    for (const entry of entries) {
      const outcome = this.session.replay(entry);
      if (!outcome.ok) return refused(outcome.code, outcome.message);
      events = events.concat(outcome.events);
    }
    // Observing a classic roster of thousands is not free, and it has no stops.
    const state = this.session.game.setup.rules && this.session.observe();
    return { type: 'played', events, ...(state?.status === 'battle' && { stops: stopsOf(events, state) }) };
  }

  #startGame(seed: string, lord: number | undefined): Report {
    if (!this.#host.startGame) return refused('no-new-game', 'Another game cannot be started here.');
    this.#session = this.#host.startGame({ seed: seed || undefined, lord });
    return { type: 'opening' };
  }

  /** The simulation has dice of its own, so asking changes nothing. */
  #odds(): Report {
    const matchup = nextBattle(this.session.observe(), decksOf(this.session.game.data));
    if (!matchup) return refused('party-empty', 'Nobody is in the party, so there are no odds to tell.');
    return { type: 'odds', odds: estimateOdds(matchup) };
  }

  #save(named: string): Report {
    if (!this.#host.saveRoster) return refused('cannot-save', 'There is nowhere to save the roster here.');
    const file = named || DEFAULT_ROSTER_FILE;
    try {
      const remark = this.#host.saveRoster(file, this.session.game.data.serialize());
      return { type: 'saved', file, message: `The roster is saved in ${printable(file)}. ${remark ?? ''}`.trim() };
    } catch (error) {
      if (error instanceof InputError) return refused('cannot-save', error.message);
      throw error;
    }
  }
}

function refused(code: string, message: string): Report {
  return { type: 'refused', code, message };
}

function unquoted(text: string): string {
  return text.replace(/^(["'])(.+)\1$/, '$2');
}
