import { checkArgument } from '../../core/arguments.js';
import { type CommandTable, type Reply, refused, said } from '../../core/commands.js';
import { Controller, type Host, type Playable, type Question } from '../../core/controller.js';
import { InputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { isQuit, printable } from '../../core/text/format.js';
import { forecast } from './campaign/forecast.js';
import { nextLord, stopsOf } from './campaign/situation.js';
import { KnightsGame, nextBattle } from './classic/game.js';
import { titleOf } from './definition.js';
import type { KnightsEvent } from './model/events.js';
import { decksOf, type GameData } from './model/game-data.js';
import { KNIGHTS_FORMAT, type KnightsMove, type KnightsRules, type KnightsView } from './model/rules.js';
import { estimateOdds } from './odds/estimate.js';
import { questionOf } from './text/campaign-wording.js';
import { KNIGHTS_COMMANDS } from './text/commands.js';
import type { GameView, Report } from './text/game-view.js';
import { numberMoves } from './text/shorthand.js';
import { describeReport } from './text/wording.js';

export const DEFAULT_ROSTER_FILE = 'saveData.csv';

const NO_NEXT_LORD = 'A win over any lord but the last opens the way to the next. Type new to start afresh.';

/** The program that runs Knights supplies these functions. Without `startGame`, `new` and `next` are refused. */
export interface KnightsHost extends Host<KnightsRules> {
  /** Writes the knights' CSV text for the `save` command. It may return a note to show, or throw `InputError`. */
  saveRoster?(file: string, text: string): string | undefined;
}

/** A KnightsReply adds `report`: the data to display for a command that only shows something, such as `ls`. */
interface KnightsReply extends Reply<KnightsEvent> {
  readonly report?: Report;
}

const PLAYABLE: Playable<KnightsRules> = {
  title: titleOf,
  describe: (events, view) => describeReport(reportOf({ ...said(''), events }, view), view),
  parseMoves: numberMoves,
  interrupts: () => false,
};

/**
 * A GameController runs the player's commands in a game of Knights, and sends each result to a `GameView`.
 *
 * @example
 * ```js
 * import { ConsoleView, CSVGameData, GameController } from 'underhall/knights';
 *
 * const controller = GameController.newGame(CSVGameData.parse(), new ConsoleView(console.log), { seed: 'oak' });
 * controller.execute('party 1 2 3 4');
 * controller.execute('quest');
 * ```
 */
export class GameController extends Controller<KnightsRules> {
  /** @internal */
  readonly commands: CommandTable<GameController, KnightsEvent>;
  readonly #host: KnightsHost;

  constructor(session: Session<KnightsRules>, view: GameView, host: KnightsHost = {}) {
    const isKnights = session?.game?.kind.name === KNIGHTS_FORMAT.name;
    checkArgument(isKnights, 'A GameController takes a Session of Knights: new Session(game).');
    checkArgument(typeof view?.show === 'function', 'A GameController takes a view with a show method.');
    super(PLAYABLE, session, host, {});
    this.commands = KNIGHTS_COMMANDS[session.game.setup.rules ?? 'classic'];
    this.#host = host;
    this.onReply((reply) => view.show(reportOf(reply, this.state.view), this.state.view));
  }

  /** Makes a controller for a new classic game, with the knights and monsters in `data`. */
  static newGame(data: GameData, view: GameView, options: { readonly seed: string } & KnightsHost): GameController {
    return new GameController(new Session(new KnightsGame(data, options)), view, options);
  }

  /** This is the current game's session. The command `new` replaces it. */
  override get session(): Session<KnightsRules> {
    return super.session;
  }

  /** @internal */
  get data(): GameData {
    return this.session.game.data;
  }

  /** Shows the text that introduces the game. */
  start(): void {
    this.update(this.position([]));
    this.publish(this.report({ type: 'opening' }));
  }

  /** Runs one line of input immediately. Returns false when the player quits. */
  execute(line: string): boolean {
    if (isQuit(line)) return false;
    // Refresh the state first, because other code may have played moves through `session` since the last command.
    this.update(this.position([]));
    if (line.trim() !== '') this.run(line);
    return true;
  }

  /** @internal Wraps a report in a Reply, whose message is the report as text. */
  report(report: Report): Reply & { readonly report: Report } {
    return { ...said(describeReport(report, this.state.view)), report };
  }

  /** @internal Reports the chance of winning. The simulation uses separate dice, so it does not change the game. */
  tellOdds(): Reply {
    const { view } = this.state;
    if (view.campaign) return this.report({ type: 'forecast', forecast: forecast(view, this.data.fortunes) });
    const matchup = nextBattle(view, decksOf(this.data));
    if (!matchup) return refused('party-empty', 'Nobody is in the party, so there are no odds to tell.');
    return this.report({ type: 'odds', odds: estimateOdds(matchup) });
  }

  /** @internal */
  saveRoster(named: string): Reply {
    if (!this.#host.saveRoster) return refused('cannot-save', 'There is nowhere to save the roster here.');
    const file = unquoted(named) || DEFAULT_ROSTER_FILE;
    try {
      const remark = this.#host.saveRoster(file, this.data.serialize());
      const message = `The roster is saved in ${printable(file)}. ${remark ?? ''}`.trim();
      return this.report({ type: 'saved', file, message });
    } catch (error) {
      if (error instanceof InputError) return refused('cannot-save', error.message);
      throw error;
    }
  }

  /** @internal */
  startAnother(seed: string, lord: number | undefined = this.session.game.setup.lord): Reply {
    const reply = this.startGame({ seed: unquoted(seed) || undefined, lord });
    return reply.ok ? this.report({ type: 'opening' }) : reply;
  }

  /** @internal */
  startNext(seed: string): Reply {
    const lord = nextLord(this.state.view);
    return lord ? this.startAnother(seed, lord) : refused('no-next-lord', NO_NEXT_LORD);
  }

  /** @internal */
  protected override questionAbout([move]: readonly KnightsMove[]): Question | undefined {
    return move && this.state.legal.includes(move) ? questionOf(move, this.state.view) : undefined;
  }
}

/** Converts a command's reply into the `Report` that `GameView.show` receives. */
export function reportOf({ report, code, message, events }: KnightsReply, view: KnightsView): Report {
  if (report) return report;
  if (code) return { type: 'refused', code, message };
  return { type: 'played', events, ...(view.status === 'battle' && { stops: stopsOf(events, view) }) };
}

function unquoted(text: string): string {
  return text.replace(/^(["'])(.+)\1$/, '$2');
}
