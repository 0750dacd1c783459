import { InputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { isQuit, printable, quote, tidyCommand } from '../../core/text/format.js';
import { forecast } from './campaign/forecast.js';
import { KnightsGame } from './classic/game.js';
import type { GameData } from './model/game-data.js';
import type { KnightsMove, KnightsRules } from './model/rules.js';
import { estimateOdds } from './odds/estimate.js';
import type { GameView, Report } from './text/game-view.js';
import { suggestCommand, suggestName } from './text/suggest.js';

export const DEFAULT_ROSTER_FILE = 'saveData.csv';

/** What Knights needs from the program around it. */
export interface KnightsHost {
  /** Stores the roster for `save`, and may return a remark. It throws `InputError` if it can't. */
  saveRoster?(file: string, text: string): string | undefined;
}

const LOOKS: ReadonlyMap<string, 'roster' | 'party' | 'help'> = new Map([
  ['ls', 'roster'],
  ['list', 'roster'],
  ['list all', 'roster'],
  ['list active', 'party'],
  ['party', 'party'],
  ['help', 'help'],
  ['?', 'help'],
]);

const SYNONYMS: ReadonlyMap<string, KnightsMove> = new Map([
  ['quest', 'quest'],
  ['explore', 'quest'],
  ['adventure', 'quest'],
  ['y', 'y'],
  ['yes', 'y'],
  ['n', 'n'],
  ['no', 'n'],
]);

const NUMBERED: Readonly<Record<string, string>> = { fortune: 'take', road: 'road', battle: 'attack' };

/** Carries out Knights commands, typed, piped or tapped, and shows each result on a view. It never waits or asks. */
export class GameController {
  readonly session: Session<KnightsRules>;
  readonly #view: GameView;
  readonly #host: KnightsHost;

  constructor(session: Session<KnightsRules>, view: GameView, host: KnightsHost = {}) {
    this.session = session;
    this.#view = view;
    this.#host = host;
  }

  /** The short way in: a controller for a fresh game on `data`. */
  static newGame(data: GameData, view: GameView, options: { readonly seed: string } & KnightsHost): GameController {
    return new GameController(new Session(new KnightsGame(data, options)), view, options);
  }

  /** Shows the opening. */
  start(): void {
    this.#view.show({ type: 'opening' }, this.session.observe());
  }

  /** Carries out one line. Returns false when the player quits. */
  execute(line: string): boolean {
    if (isQuit(line)) return false;
    if (line.trim() === '') return true;
    const report = this.#answer(line.trim());
    this.#view.show(report, this.session.observe());
    return true;
  }

  #answer(line: string): Report {
    const command = tidyCommand(line);
    const move = SYNONYMS.get(command);
    if (move) return this.#play(move);
    if (command === 'odds') return this.#odds();
    if (command === 'undo' || command === 'redo' || command === 'restart') return this.#play(command);

    const ofCampaign = this.#campaignAnswer(command);
    if (ofCampaign) return ofCampaign;

    const [, verb, name = ''] = /^(show|set active|remove active|remove|save)(?: (.*))?$/.exec(command) ?? [];
    // A file's name keeps its case and its spaces.
    if (verb === 'save')
      return this.#save(
        line
          .slice(verb.length)
          .trim()
          .replace(/^(["'])(.+)\1$/, '$2'),
      );
    if (verb) return this.#withKnight(verb, name);
    const type = LOOKS.get(command);
    return type
      ? { type }
      : refused(
          'unknown-command',
          `${quote(line)} is not a command. ${didYouMean(suggestCommand(command, this.session.game.setup.rules))}Type help to see them all.`,
        );
  }

  #campaignAnswer(command: string): Report | undefined {
    if (this.session.game.setup.rules !== 'campaign') return undefined;
    if (/^(rest|fight|flee all|(take|road|attack) \d+)$/.test(command)) return this.#play(command);
    if (/^flee\b/.test(command)) return this.#withKnight('flee', command.slice('flee '.length));
    if (command === 'roads' || command === 'map') return { type: 'roads' };
    if (/^save\b/.test(command))
      return refused('cannot-save', 'A campaign saves itself, and never changes a roster file.');
    // A bare number picks from whatever is on offer.
    const verb = NUMBERED[this.session.observe().status];
    return verb && /^\d+$/.test(command) ? this.#play(`${verb} ${command}`) : undefined;
  }

  #withKnight(verb: string, name: string): Report {
    if (!name) return refused('no-such-knight', `Say which knight, by id or name: ${verb} 1`);
    const { data } = this.session.game;
    const knight = data.findKnight(name);
    if (!knight) {
      const guess = didYouMean(suggestName(name, data.knights));
      return refused('no-such-knight', `No knight is called ${quote(name)}. ${guess}Type ls to see them all.`);
    }
    if (verb === 'show') return { type: 'card', knight: knight.observe() };
    return this.#play(`${verb === 'remove active' ? 'remove' : verb} ${knight.id}`);
  }

  #play(entry: string): Report {
    const outcome = this.session.replay(entry);
    return outcome.ok ? { type: 'played', events: outcome.events } : refused(outcome.code, outcome.message);
  }

  /** The simulation has dice of its own, so asking changes nothing. */
  #odds(): Report {
    const { game } = this.session;
    if (!(game instanceof KnightsGame))
      return { type: 'forecast', forecast: forecast(game.observe(), game.data.fortunes) };
    const matchup = game.nextBattle();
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

function didYouMean(guess: string | undefined): string {
  return guess ? `Did you mean "${guess}"? ` : '';
}
