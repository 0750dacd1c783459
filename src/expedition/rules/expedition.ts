// A game has stages. The player picks four knights, crosses five floors of Caves, reorders the knights in a Tunnel on
// the way, and fights the lord (the final enemy). `Expedition` passes each move to the current stage (stages.ts), and
// the stage changes the state (descent.ts).
import { checkOptions } from '../../core/arguments.js';
import { InputError } from '../../core/errors.js';
import { type GameKind, type LimitedUndoGame, type Outcome, refuse } from '../../core/game.js';
import { checked } from '../../core/schema.js';
import type { GameData } from '../../games/knights/model/game-data.js';
import { kindWithMod, type ModIdentity, stampOfMod } from '../../mod-support/identity.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import { EDITIONS, RULES_VERSION, rulesVersionOf } from '../edition/editions.js';
import { DEEP_FLOOR } from '../model/constants.js';
import type { ExpeditionEvent, ExpeditionMove } from '../model/events.js';
import { type ExpeditionSetup, expeditionSchema } from '../model/setup.js';
import { checkExpeditionView, copyOf, type ExpeditionView } from '../model/view.js';
import { Descent } from './descent.js';
import { imagineDescent } from './imagine.js';
import { drawSetup, type ExpeditionOptions } from './muster.js';
import { scoreOf } from './score.js';
import { STAGES } from './stages.js';

/** A move with one of these events can't be undone, because dice were rolled or something new came into view. */
const FINAL: readonly ExpeditionEvent['type'][] = ['battle', 'marked', 'teleported', 'stair', 'detour', 'ended'];

/** Pass the result to `Session.open` to reopen a game that was played with this mod. Other saves are refused. */
export function expeditionWith(mod: ExpeditionMod | undefined): GameKind<Expedition> {
  const open = (setup: unknown, version?: number): Expedition => new Expedition(setup as ExpeditionSetup, mod, version);
  return kindWithMod({ name: 'expedition', rulesVersion: RULES_VERSION, open }, identityOf(mod));
}

/** Pass this to `Session.open` to reopen a saved Expedition. */
export const EXPEDITION: GameKind<Expedition> = expeditionWith(undefined);

/**
 * An Expedition is one whole game, from picking the knights to fighting the lord (the final enemy).
 *
 * @example
 * ```js
 * import { Expedition, forecast } from 'underhall/expedition';
 *
 * const game = Expedition.start({ seed: 'oak' });
 * for (const id of [1, 2, 3, 4]) game.play(`take ${id}`);
 * // This prints the health that lair X is likely to cost.
 * console.log(forecast(game.observe()).X.health);
 * ```
 */
export class Expedition implements LimitedUndoGame<ExpeditionMove, ExpeditionEvent, ExpeditionView> {
  readonly history = 'limited-undo';
  readonly kind: GameKind<Expedition>;
  readonly setup: ExpeditionSetup;
  /** @internal An imagined game begins after this many moves. Any other game has no such number. */
  readonly imaginedAt: number | undefined;
  readonly #descent: Descent;
  #moves = 0;
  /** For each move that can still be undone, this holds the functions that undo the move. */
  #undo: (() => void)[][] = [];

  /** Throws `InputError` if the setup is not valid. Only a stored descent needs `rulesVersion`. */
  constructor(setup: ExpeditionSetup, mod?: ExpeditionMod, rulesVersion?: number);
  /** @internal */
  constructor(setup: ExpeditionSetup, mod: ExpeditionMod | undefined, rulesVersion: number, seen: ExpeditionView);
  constructor(setup: ExpeditionSetup, mod?: ExpeditionMod, rulesVersion = RULES_VERSION, seen?: ExpeditionView) {
    const edition = EDITIONS.get(rulesVersion);
    if (!edition) throw new InputError(`the Expedition has no rules of version ${rulesVersion}.`);
    const book = bookOf(mod, edition.seesEveryFall);
    book.reserve(edition.ownTraits);
    const given = checked(expeditionSchema, setup);
    const stamp = stampOfMod(given, identityOf(mod));
    for (const { trait } of given.monsters) book.get(trait);
    this.kind = { ...expeditionWith(mod), rulesVersion };
    this.setup = { ...given, ...stamp };
    this.#descent = seen ? imagineDescent(this.setup, book, edition, seen) : new Descent(this.setup, book, edition);
    this.imaginedAt = seen?.moves;
    this.#moves = seen?.moves ?? 0;
  }

  /** Starts a game that offers the player six random knights to pick from. Throws `InputError` for bad options. */
  static start(options: ExpeditionOptions, mod?: ExpeditionMod): Expedition {
    return new Expedition(drawSetup(options, bookOf(mod)), mod);
  }

  /**
   * Starts a game that looks like the observation `view`, so that a bot can try moves on it. All rolls and later floors
   * come from the bot's own seed. Pass `data` if the real game has its own CSV files. The game can't be given to a
   * `Session`. Throws `InputError`.
   *
   * @example
   * ```js
   * import { Expedition } from 'underhall/expedition';
   *
   * const view = Expedition.start({ seed: 'secret' }).observe();
   * const guess = Expedition.imagine(view, { seed: 'mine' });
   * for (const id of [1, 2, 3, 4]) guess.play(`take ${id}`);
   * console.log(guess.observe().status); // floor
   * ```
   */
  static imagine(view: ExpeditionView, options: { seed: string; data?: GameData }, mod?: ExpeditionMod): Expedition {
    checkExpeditionView(view);
    checkOptions(options, "{ seed: 'oak' }");
    const setup = drawSetup({ seed: options.seed, data: options.data, lord: view.difficulty }, bookOf(mod));
    return new Expedition(setup, mod, rulesVersionOf(view), copyOf(view));
  }

  /** @internal */
  get book(): TraitBook {
    return this.#descent.book;
  }

  /** @internal When no move can be undone, the number of moves can only go up, so that number is enough. */
  get moment(): unknown {
    return this.#undo.at(-1) ?? this.#moves;
  }

  /** Plays a move. If a mod's trait throws an error, this method undoes the move and throws the error again. */
  play(move: ExpeditionMove): Outcome<ExpeditionEvent> {
    const descent = this.#descent;
    const { status } = descent;
    if (status === 'won' || status === 'lost') return refuse('game-over', 'The descent is over. Start a new one.');
    descent.beginMove();
    const undo = descent.undoSteps;
    let outcome: Outcome<ExpeditionEvent> | undefined;
    try {
      outcome = STAGES[status].play(descent, String(move));
    } catch (error) {
      for (const step of undo) step();
      throw error;
    }
    if (!outcome) return refuse('not-now', STAGES[status].prompt(descent, String(move)));
    if (!outcome.ok) return outcome;
    this.#moves++;
    if (outcome.events.some(({ type }) => FINAL.includes(type))) this.#undo = [];
    else this.#undo.push(undo);
    return outcome;
  }

  /** Returns whether the last move can be undone. A move that rolled dice or revealed something can't be undone. */
  canTakeBack(): boolean {
    return this.#undo.length > 0;
  }

  takeBack(): void {
    const undo = this.#undo.pop();
    if (!undo) return;
    this.#moves--;
    for (const step of undo) step();
  }

  legalMoves(): ExpeditionMove[] {
    const { status } = this.#descent;
    return status === 'won' || status === 'lost' ? [] : STAGES[status].moves(this.#descent);
  }

  observe(): ExpeditionView {
    const { status, number, company, floor, choice, lord, chronicle, edition, terms } = this.#descent;
    const view = {
      status,
      moves: this.#moves,
      floor: number,
      oil: company.oil,
      level: company.level,
      xp: company.xp,
      file: company.line.map((knight) => knight.observe()),
      offered: status === 'muster' ? company.offered.map((knight) => knight.observe()) : undefined,
      ...(floor?.observe() ?? { lairs: [], chest: [] }),
      tunnel: this.#descent.observeTunnel(),
      choice,
      deepTrait: number >= DEEP_FLOOR ? this.#descent.deepTrait : undefined,
      lord,
      difficulty: this.setup.lord,
      rungRules: edition.rungRules(this.setup.lord),
      terms,
      chronicle,
    };
    return copyOf({ ...view, score: scoreOf(view) });
  }
}

/** Returns the mod's name and fingerprint. A mod with no traits is treated as no mod, and gives an empty object. */
function identityOf(mod: ModIdentity | undefined): ModIdentity {
  const name = bookOf(mod).mod;
  return name ? { name, fingerprint: mod?.fingerprint } : {};
}
