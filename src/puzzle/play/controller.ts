import { fingerprint } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import type { EventOf, MoveOf, Outcome } from '../../core/game.js';
import type { Origin } from '../../core/origin.js';
import { Session } from '../../core/session.js';
import { type Best, type RecordBook, recordKey, totalsOf } from '../../core/storage/records.js';
import { quote, tidyCommand } from '../../core/text/format.js';
import { type Adviser, Coach } from '../coach/coach.js';
import { type Par, parOf, type Review } from '../coach/review.js';
import { describeReview } from '../coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { shareText } from './record-wording.js';

/** The answer to one command. */
export interface Reply<G extends Puzzle> {
  readonly ok: boolean;
  readonly message: string;
  readonly events: readonly EventOf<G>[];
  /** Why it was refused, or why a run of steps stopped short. */
  readonly code?: string;
  /** The answer to `hint`: a move, or null when there is none to give. */
  readonly hint?: string | null;
  /** With a hint: the whole win that it begins. */
  readonly plan?: readonly string[];
  /** With a null hint: how many moves to undo. */
  readonly undo?: number;
  readonly review?: Review;
  /** With the review of a daily that is won: a result to paste. */
  readonly share?: string;
}

/** What a puzzle needs from the program around it. */
export interface PuzzleHost<G extends Puzzle> {
  /** A seed for `new` when the player gives none. */
  freshSeed?(): string;
  /** Called when `new` has replaced the session, before its first move. */
  adopt?(session: Session<G>): void;
  /** @internal Does the long searches, in a worker. Without one they run on the spot. */
  readonly adviser?: Adviser;
  /** @internal */
  readonly records?: RecordBook;
}

const QUIT = new Set(['quit', 'q', 'exit', 'bye', 'goodbye']);

const SHARED_HELP = [
  'undo, redo     take a move back, or make it again',
  'restart        go back to move 0',
  'hint           the next move and its purpose; it costs the third star',
  'look           the position in words',
  'review         your score, and where moves were lost; during play, that is a hint',
  'new [SEED]     start another game; after a level, the next one',
  'level N        start a level of the course',
  'help, quit',
];

const CANCELLED = { ok: false, code: 'cancelled', message: 'The search was cancelled.', events: [] } as const;

/** A few milliseconds: enough for most pars, which then need no worker. */
const QUICK_BUDGET = 30_000;

export function isQuit(line: string): boolean {
  return QUIT.has(tidyCommand(line));
}

/** Turns commands into moves on a session, and what came of them into words. Every front end goes through it. */
export class PuzzleController<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  readonly #host: PuzzleHost<G>;
  readonly #adviser: Adviser;
  #session: Session<G>;
  /** The game that the records already count as played. */
  #counted: G | undefined;

  constructor(definition: PuzzleDefinition<G>, session: Session<G>, host: PuzzleHost<G> = {}) {
    this.definition = definition;
    this.#session = session;
    this.#host = host;
    this.#adviser = host.adviser ?? new Coach(definition);
  }

  get session(): Session<G> {
    return this.#session;
  }

  get title(): string {
    return this.definition.title(this.#session.game.setup);
  }

  /** A level's line of teaching. */
  get guidance(): string | undefined {
    return this.definition.levels[(this.#session.game.setup.level ?? 0) - 1]?.guidance;
  }

  /** Hands over this game's par: at once if it is quick to prove, else when it is ready, and never if it is a secret. */
  async whenParKnown(show: (par: Par) => void): Promise<void> {
    const session = this.#session;
    const { setup } = session.game;
    if (!this.definition.analyst.showsPar(setup)) return;
    const quick = parOf(this.definition.analyst.solveSetup(setup, { steps: QUICK_BUDGET }));
    const par = quick.proven ? quick : await this.#adviser.par(session.save());
    if (par && session === this.#session) show(par);
  }

  /** Returns a test of whether the game still stands as it does now, for answers that arrive late. */
  bookmark(): () => boolean {
    const session = this.#session;
    const recorded = session.entries.length;
    return () => session === this.#session && recorded === session.entries.length;
  }

  /** Carries out one typed line. */
  async execute(line: string): Promise<Reply<G>> {
    const command = tidyCommand(line);
    if (command === 'undo' || command === 'u') return this.undo();
    if (command === 'redo' || command === 'r') return this.redo();
    if (command === 'restart') return this.restart();
    if (command === 'hint' || command === 'h') return this.hint();
    if (command === 'look') return said(this.definition.look(this.#session.observe()));
    if (command === 'review') return this.review();
    if (command === 'help' || command === '?') return said([...this.definition.help, ...SHARED_HELP].join('\n'));
    // A seed keeps its letter case, so that `new Oak` is the game of `--seed Oak`.
    if (/^new\b(?!\S)/.test(command)) return this.startAnother(line.trim().slice(3).trim() || undefined);
    if (/^level \d+$/.test(command)) return this.startLevel(Number(command.slice(6)));
    const moves = this.definition.parseMoves(command);
    if (moves) return this.play(moves);
    const message = `${quote(line.trim())} is not a command. Type help to see them all.`;
    return { ok: false, code: 'unknown-command', message, events: [] };
  }

  /** Makes the moves in order, and stops at a refusal or a surprise. It is `ok` if any was made. */
  play(moves: readonly MoveOf<G>[]): Reply<G> {
    const reply = this.#run(moves);
    if (reply.ok) this.#noteProgress();
    return reply;
  }

  undo(): Reply<G> {
    return this.#reply(this.#session.undo(), 'The last move is taken back.');
  }

  redo(): Reply<G> {
    return this.#reply(this.#session.redo());
  }

  restart(): Reply<G> {
    return this.#reply(this.#session.restart(), 'Back to the start.');
  }

  /** A hint that arrives after the player has moved on is dropped, and costs nothing. */
  async hint(): Promise<Reply<G>> {
    const unchanged = this.bookmark();
    const hint = await this.#adviser.hint(this.#session.save());
    if (!hint || !unchanged()) return CANCELLED;
    const { move, ...advice } = hint;
    const noted = this.#session.observe().status === 'playing' ? this.#session.noteHint(move) : undefined;
    return noted?.ok === false ? this.#reply(noted) : { ok: true, ...advice, events: [], hint: move };
  }

  /** Going over a win settles its stars in the records. During play, being shown a better move counts as a hint. */
  async review(): Promise<Reply<G>> {
    const { setup } = this.#session.game;
    const unchanged = this.bookmark();
    const review = await this.#adviser.review(this.#session.save());
    if (!review || (review.status === 'playing' && !unchanged())) return CANCELLED;
    if (review.status === 'playing' && review.turns.some(({ better }) => better)) this.#session.noteHint(null);
    const reply = { ...said<G>(describeReview(review).join('\n')), review };
    if (review.status !== 'won') return reply;
    this.#note(setup, review);
    if (!setup.daily) return reply;
    const { name } = this.definition.kind;
    const { streak } = totalsOf(this.#host.records?.read() ?? {}, name, setup.daily);
    return { ...reply, share: shareText(name, setup.daily, review, streak) };
  }

  /** With no seed, a level is followed by the next. */
  startAnother(seed?: string): Reply<G> {
    const { setup } = this.#session.game;
    if (seed === undefined && setup.level && setup.level < this.definition.levels.length)
      return this.startLevel(setup.level + 1);
    return this.#start(
      this.definition.another(setup, seed ?? this.#host.freshSeed?.() ?? fingerprint(this.#session.save())),
    );
  }

  startLevel(number: number): Reply<G> {
    try {
      return this.#start(this.definition.level(number));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ok: false, code: 'no-such-level', message: error.message, events: [] };
    }
  }

  #start(game: G): Reply<G> {
    this.#session = new Session(game);
    this.#host.adopt?.(this.#session);
    return said(`A new game: ${this.title}. ${this.guidance ?? ''}`.trim());
  }

  #run(moves: readonly MoveOf<G>[]): Reply<G> {
    const events: EventOf<G>[] = [];
    for (const move of moves) {
      const outcome = this.#session.play(move);
      if (!outcome.ok) {
        const message = `${this.definition.describe(events)} ${outcome.message}`.trim();
        return { ok: events.length > 0, code: outcome.code, message, events };
      }
      events.push(...outcome.events);
      if (outcome.events.some(this.definition.interrupts)) break;
    }
    return { ok: true, message: this.definition.describe(events), events };
  }

  /** A win is noted at once with the one star that it is sure of, in case the player leaves before it is scored. */
  #noteProgress(): void {
    const { game, finished, moves } = this.#session;
    if (finished) this.#note(game.setup, { stars: 1, moves: moves.length });
    else if (this.#counted !== game) this.#note(game.setup, { stars: 0, moves: null });
    this.#counted = game;
  }

  #note(setup: Origin, { stars, moves }: Best): void {
    this.#host.records?.merge({ [recordKey(this.definition.kind.name, setup)]: { stars, moves } });
  }

  #reply(outcome: Outcome<EventOf<G>>, message?: string): Reply<G> {
    if (!outcome.ok) return { ...outcome, events: [] };
    return { ...outcome, message: message ?? this.definition.describe(outcome.events) };
  }
}

function said<G extends Puzzle>(message: string): Reply<G> {
  return { ok: true, message, events: [] };
}
