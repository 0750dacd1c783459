import { doing, fail, show } from '../../../guest/kit.js';
import { spyOn } from '../interface/spy.js';
import { GameController } from '../model/game-controller.js';
import type { Knight } from '../model/knight.js';
import { label } from './compare.js';
import { Game, type KnightState, type Setup } from './game.js';

/** A check of one command judges only its calls, and the check of `exit` judges only what is returned. */
export type Judged = 'calls' | 'result' | 'both';

/** This is what one line should cause. Each call is written as text, such as `showKnight(Osric)`. */
interface Plan {
  readonly calls: readonly string[];
  readonly why: string;
  readonly joins?: Knight;
  readonly leaves?: Knight;
  /** After the calls, a battle follows. */
  readonly fights?: boolean;
  readonly quits?: boolean;
  /** The command has worked, so the controller may also show knights. */
  readonly mayShow?: boolean;
}

const MOST_LISTED = 10;
const WITH_QUERY = /^(show|set active|remove) (.+)/;

/** Writes a call as text. A list of knights may be in any order, so the text has them in the order of their ids. */
function callOf(name: string, ...values: unknown[]): string {
  const byId = (one?: Knight, other?: Knight): number => (one?.getId?.() ?? 0) - (other?.getId?.() ?? 0);
  return `${name}(${values.map((value) => label(Array.isArray(value) ? value.toSorted(byId) : value)).join(', ')})`;
}

const only = (why: string, name: string, ...values: unknown[]): Plan => ({ calls: [callOf(name, ...values)], why });

/** Sends lines to the student's controller, and compares what it does with the rules. */
export class Dialogue {
  readonly game: Game;
  /** Runs each battle. A check may replace it, to watch the battle. */
  runBattle = (run: () => unknown): unknown => this.game.listen(undefined, run);
  readonly #controller: GameController;
  readonly #start: string;
  readonly #sent: string[] = [];
  #isAsking = false;
  #calls: string[] = [];
  #hasWon = false;
  /** This is the first query that the controller has passed to the data for this line. */
  #query: unknown;
  /** This has the knights as they should be now. Only the engine may change their damage, XP and fortunes. */
  #knights: readonly KnightState[] = [];
  #change: string | undefined;

  constructor(setup: Setup) {
    const game = new Game(setup);
    const { data, view, engine } = game;
    this.game = game;
    this.#start = setup.active > 0 ? `the party ${label(data.getActiveKnights())}` : 'nobody active';
    spyOn(engine, ['initialize', 'runBattle', 'clear'], (name, _, run) => {
      if (this.#calls.push(callOf(name)) > 50)
        fail(`expected one battle at most, got battle after battle. Return, and wait for the player's answer.`);
      this.#change ??= game.changeFrom(this.#knights);
      const result = name === 'runBattle' ? this.runBattle(run) : game.listen(undefined, run);
      if (name === 'runBattle') this.#hasWon = Boolean(result);
      this.#knights = game.knightStates();
      return result;
    });
    spyOn(data, ['getKnight', 'getActive'], (_, [query], run) => {
      this.#query ??= query;
      return run();
    });
    doing('The constructor of GameController');
    this.#controller = new GameController(data, view, engine, (text) => this.#calls.push(callOf('store', text)));
  }

  /** Says which lines have been sent, and names the last one as the call that is being judged. */
  get history(): string {
    const earlier = this.#sent.slice(0, -1);
    const lines = [...(earlier.length > MOST_LISTED ? ['...'] : []), ...earlier.slice(-MOST_LISTED)].join(', ');
    return `processCommand(${this.#sent.at(-1)}), with ${this.#start}${lines && ` at first, after ${lines}`}`;
  }

  /** Sends one line. Returns what is wrong, if anything is. */
  send(line: string, judged: Judged = 'both'): string | undefined {
    const { game } = this;
    const command = line.trim().toLowerCase();
    const plan = this.#planFor(command);
    const note = command === line ? '' : ' Case does not matter, nor do spaces around the line.';
    this.#sent.push(show(line));
    this.#calls = [];
    this.#hasWon = false;
    this.#change = undefined;
    this.#query = undefined;
    const party = [...game.data.getActiveKnights(), ...(plan.joins ? [plan.joins] : [])];
    this.#knights = game.knightStates(
      party.filter((knight) => knight !== plan.leaves),
      plan.leaves,
    );
    doing(`GameController.${this.history}`);
    // A student may give the view more values than the specification lists.
    const told = (name: string, values: unknown[]): void =>
      void this.#calls.push(callOf(name, ...values.slice(0, ['listKnights', 'showKnight'].includes(name) ? 1 : 0)));
    const goesOn = game.listen({ told }, () => this.#controller.processCommand(line));

    this.#isAsking = plan.fights ? this.#hasWon : this.#isAsking && command !== 'n';
    if (goesOn !== !plan.quits && (judged !== 'calls' || plan.quits))
      return `expected ${!plan.quits}, got ${show(goesOn)}. ${plan.quits ? plan.why : 'Only "exit" and "bye" return false.'}${note}`;
    if (judged === 'result' && !plan.quits) return undefined;
    const fault = this.#judgeCalls(plan) ?? this.#judgeKnights(plan);
    return fault && fault + this.#clues(command, goesOn === false && !plan.quits) + note;
  }

  /** Says what else the controller did wrong at this line, because that may be the cause. */
  #clues(command: string, hasQuit: boolean): string {
    if (hasQuit) return ' processCommand also returned false, which only "exit" and "bye" should do.';
    const [got, should] = [this.#query, WITH_QUERY.exec(command)?.[2]];
    const isOther = should && got !== undefined && String(got).toLowerCase() !== should;
    return isOther ? ` Your controller searched for ${show(got)} instead.` : '';
  }

  #judgeKnights({ joins, leaves, why }: Plan): string | undefined {
    const change = this.#change ?? this.game.changeFrom(this.#knights);
    return change && `${change} ${joins || leaves ? why : 'At this line, the controller itself changes no knight.'}`;
  }

  #judgeCalls({ calls, why, fights, quits, mayShow }: Plan): string | undefined {
    const isFree = (call: string): boolean =>
      Boolean((mayShow && /^(listKnights|showKnight)\(/.test(call)) || (quits && call === 'clear()'));
    // The two calls after a defeat may come in either order.
    const got = this.#calls
      .filter((call) => !isFree(call))
      .join(' then ')
      .replace('clear() then printDefeated()', 'printDefeated() then clear()');
    const hasFought = fights && this.#calls.includes('runBattle()');
    const ending = this.#hasWon ? ['askToContinue()'] : ['printDefeated()', 'clear()'];
    const should = [...calls, ...(fights ? ['runBattle()'] : []), ...(hasFought ? ending : [])].join(' then ');
    if (got === should) return undefined;
    const outcome = hasFought ? ` This battle was ${this.#hasWon ? 'won' : 'lost'}.` : '';
    return `expected ${should || 'no call of the view'}, got ${got || 'no call'}. ${why}${outcome}`;
  }

  #planFor(command: string): Plan {
    if (command === 'exit' || command === 'bye')
      return {
        calls: [],
        why: '"exit" and "bye" end the game at any time, and do nothing else.',
        quits: true,
        mayShow: true,
      };
    if (this.#isAsking) {
      const asked = 'The last battle was won, so this line is an answer.';
      if (command === 'y')
        return {
          calls: [],
          why: `${asked} "y" fights one more battle, with the same fortunes.`,
          fights: true,
          mayShow: true,
        };
      if (command === 'n') return { ...only(`${asked} "n" ends the quest.`, 'clear'), mayShow: true };
      return only(`${asked} It is not "y" or "n", so ask again.`, 'askToContinue');
    }
    const plan = this.#planForCommand(command);
    const wasAsked = this.#sent.includes('"quest"') ? ' No question is waiting, so this line is not an answer.' : '';
    return { ...plan, why: plan.why + wasAsked };
  }

  #planForCommand(command: string): Plan {
    const { data } = this.game;
    const party = data.getActiveKnights();
    if (command === 'ls') return only('"ls" lists every knight.', 'listKnights', data.getKnights());
    if (command === 'list active') return only('"list active" lists the party.', 'listKnights', party);
    if (command === 'save')
      return { ...only('"save" passes the text of data.save() to store.', 'store', data.save()), mayShow: true };
    if (command === 'quest' && party.length === 0) return only('A quest needs an active knight.', 'printHelp');
    if (command === 'quest')
      return { ...only('A quest draws fortunes, and fights one battle.', 'initialize'), fights: true, mayShow: true };
    const [, verb, query = ''] = WITH_QUERY.exec(command) ?? [];
    if (!verb) return only('The whole line must be a command, and this line is not.', 'printHelp');
    const knight = verb === 'remove' ? data.getActive(query) : data.getKnight(query);
    const searched = `${verb === 'remove' ? 'getActive' : 'getKnight'}(${show(query)})`;
    if (!knight) return only(`${searched} finds nobody.`, 'knightNotFound');
    const finds = `${searched} finds ${label(knight)}`;
    if (verb === 'show') return only(`${finds}.`, 'showKnight', knight);
    if (verb === 'remove')
      return { calls: [], why: `${finds}, so call removeActive for him.`, leaves: knight, mayShow: true };
    if (party.includes(knight)) return only(`${finds}, who is in the party already.`, 'setActiveFailed');
    if (party.length === 4) return only(`${finds}, but the party is full.`, 'setActiveFailed');
    return { calls: [], why: `${finds}, and one call of setActive adds him.`, joins: knight, mayShow: true };
  }
}
