import { type GameKind, type LimitedUndoGame, type Outcome, refuse } from '../../core/game.js';
import { checked } from '../../core/schema.js';
import type { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { kindWithMod, type ModIdentity, stampOfMod } from '../../mod-support/identity.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import { copyOf } from '../model/copy.js';
import type { ExpeditionEvent, ExpeditionMove } from '../model/events.js';
import { type ExpeditionSetup, expeditionSchema } from '../model/setup.js';
import type { ExpeditionView, PassingView } from '../model/view.js';
import { Descent } from './descent.js';
import { drawSetup, type ExpeditionOptions } from './muster.js';
import { descentScore } from './score.js';
import { STAGES } from './stages.js';

/** After these a move stays made: something was rolled, or has come into view. */
const FINAL: readonly ExpeditionEvent['type'][] = ['battle', 'marked', 'teleported', 'stair', 'detour', 'ended'];

/** Names the Expedition with a mod to `Session.open`. It opens the saves of that mod, and no others. */
export function expeditionWith(mod: ExpeditionMod | undefined): GameKind<Expedition> {
  const open = (setup: unknown): Expedition => new Expedition(setup as ExpeditionSetup, mod);
  return kindWithMod({ name: 'expedition', rulesVersion: 1, open }, identityOf(mod));
}

/** Names the Expedition to `Session.open`. */
export const EXPEDITION: GameKind<Expedition> = expeditionWith(undefined);

/** One descent, from the muster to the lord. */
export class Expedition implements LimitedUndoGame<ExpeditionMove, ExpeditionEvent, ExpeditionView> {
  readonly history = 'limited-undo';
  readonly kind: GameKind;
  readonly setup: ExpeditionSetup;
  readonly #descent: Descent;
  #moves = 0;
  /** For each move since the last final one, what takes it back. */
  #undo: (() => void)[][] = [];

  /** Throws `InputError`. */
  constructor(setup: ExpeditionSetup, mod?: ExpeditionMod) {
    const book = bookOf(mod);
    const given = checked(expeditionSchema, setup);
    const stamp = stampOfMod(given, identityOf(mod));
    for (const { trait } of given.monsters) book.get(trait);
    this.kind = book.mod ? expeditionWith(mod) : EXPEDITION;
    this.setup = { ...given, ...stamp };
    this.#descent = new Descent(this.setup, book);
  }

  /** Draws six knights and starts at their muster. Throws `InputError`. */
  static start(options: ExpeditionOptions, mod?: ExpeditionMod): Expedition {
    return new Expedition(drawSetup(options, bookOf(mod)), mod);
  }

  /** @internal */
  get book(): TraitBook {
    return this.#descent.book;
  }

  /** If a mod's trait throws, the move is taken back before the error is passed on. */
  play(move: ExpeditionMove): Outcome<ExpeditionEvent> {
    const descent = this.#descent;
    const { status } = descent;
    if (status === 'won' || status === 'lost') return refuse('game-over', 'The descent is over. Start a new one.');
    const undo = [descent.remember()];
    let outcome: Outcome<ExpeditionEvent> | undefined;
    try {
      outcome = STAGES[status].play(descent, String(move), (takeBack) => undo.push(takeBack));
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

  /** Whether nothing has been rolled or found since before the last move. */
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
      file: company.file.map((knight) => knight.observe()),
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

/** A mod with no traits counts as no mod. */
function identityOf(mod: ModIdentity | undefined): ModIdentity {
  const name = bookOf(mod).mod;
  return name ? { name, fingerprint: mod?.fingerprint } : {};
}

function passingOf(tunnel: MineTunnel, lit: number): PassingView {
  const { queue, side, cave, depth, moves } = tunnel.observe();
  return { queue, side, cave, depth, lit: Math.max(0, lit - moves) };
}
