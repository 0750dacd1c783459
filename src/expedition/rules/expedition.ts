// A game has stages. The player picks four knights, crosses a floor of Caves, reorders the knights in a Tunnel, and
// after five floors fights the lord (the final enemy). `Expedition` passes each move to the current stage (stages.ts),
// and the stage changes the state (descent.ts).
import { type GameKind, type LimitedUndoGame, type Outcome, refuse } from '../../core/game.js';
import { checked } from '../../core/schema.js';
import type { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { kindWithMod, type ModIdentity, stampOfMod } from '../../mod-support/identity.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionEvent, ExpeditionMove } from '../model/events.js';
import { type ExpeditionSetup, expeditionSchema } from '../model/setup.js';
import { copyOf, type ExpeditionView, type PassingView } from '../model/view.js';
import { Descent } from './descent.js';
import { drawSetup, type ExpeditionOptions } from './muster.js';
import { STAGES } from './stages.js';

/** A move with one of these events can't be undone, because dice were rolled or something new came into view. */
const FINAL: readonly ExpeditionEvent['type'][] = ['battle', 'marked', 'teleported', 'stair', 'detour', 'ended'];

/** Pass the result to `Session.open` to reopen a game that was played with this mod. Other saves are refused. */
export function expeditionWith(mod: ExpeditionMod | undefined): GameKind<Expedition> {
  const open = (setup: unknown): Expedition => new Expedition(setup as ExpeditionSetup, mod);
  return kindWithMod({ name: 'expedition', rulesVersion: 1, open }, identityOf(mod));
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
  readonly kind: GameKind;
  readonly setup: ExpeditionSetup;
  readonly #descent: Descent;
  #moves = 0;
  /** For each move that can still be undone, this holds the functions that undo the move. */
  #undo: (() => void)[][] = [];

  /** Throws `InputError` if the setup is not valid. */
  constructor(setup: ExpeditionSetup, mod?: ExpeditionMod) {
    const book = bookOf(mod);
    const given = checked(expeditionSchema, setup);
    const stamp = stampOfMod(given, identityOf(mod));
    for (const { trait } of given.monsters) book.get(trait);
    this.kind = book.mod ? expeditionWith(mod) : EXPEDITION;
    this.setup = { ...given, ...stamp };
    this.#descent = new Descent(this.setup, book);
  }

  /** Starts a game that offers the player six random knights to pick from. Throws `InputError` for bad options. */
  static start(options: ExpeditionOptions, mod?: ExpeditionMod): Expedition {
    return new Expedition(drawSetup(options, bookOf(mod)), mod);
  }

  /** @internal */
  get book(): TraitBook {
    return this.#descent.book;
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
    const { status, number, company, floor, tunnel, choice, lord, chronicle } = this.#descent;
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
      tunnel: tunnel && passingOf(tunnel.game, tunnel.lit),
      choice,
      lord,
      difficulty: this.setup.lord,
      chronicle,
    };
    return copyOf({ ...view, score: descentScore(view) });
  }
}

/** Returns the mod's name and fingerprint. A mod with no traits is treated as no mod, and gives an empty object. */
function identityOf(mod: ModIdentity | undefined): ModIdentity {
  const name = bookOf(mod).mod;
  return name ? { name, fingerprint: mod?.fingerprint } : {};
}

function passingOf(tunnel: MineTunnel, lit: number): PassingView {
  const { queue, side, cave, depth, moves } = tunnel.observe();
  return { queue, side, cave, depth, lit: Math.max(0, lit - moves) };
}

const POINTS = { floor: 100, xp: 10, lordsHealth: 300, win: 200, difficulty: 100, healthLeft: 300 };

/** Adds points for floors, XP and damage to the final enemy. A win adds points for difficulty and remaining health. */
function descentScore({ status, floor, xp, lord, difficulty, file }: Omit<ExpeditionView, 'score'>): number {
  const share = (fighters: readonly { hp: number; maxHp: number }[]): number =>
    fighters.reduce((sum, { hp }) => sum + hp, 0) / fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
  const way =
    POINTS.floor * Math.min(FLOORS, floor - 1) + POINTS.xp * xp + POINTS.lordsHealth * (1 - share(lord.monsters));
  const win = POINTS.win + POINTS.difficulty * difficulty + POINTS.healthLeft * share(file);
  return Math.round(way + (status === 'won' ? win : 0));
}
