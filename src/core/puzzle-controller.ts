import { fingerprint } from './dice.js';
import type { EventOf, MoveOf, Outcome } from './game.js';
import type { Puzzle, PuzzleKit } from './puzzle.js';
import { Session } from './session.js';
import { quote, tidyCommand } from './text.js';

/** The answer to one command. */
export interface Reply<G extends Puzzle> {
  readonly ok: boolean;
  readonly message: string;
  readonly events: readonly EventOf<G>[];
  /** Why it was refused, or why a run of steps stopped short. */
  readonly code?: string;
}

/** What a puzzle needs from the program around it. */
export interface PuzzleHost<G extends Puzzle> {
  /** A seed for `new` when the player gives none. */
  freshSeed?(): string;
  /** Called when `new` has replaced the session, before its first move. */
  adopt?(session: Session<G>): void;
}

const QUIT = new Set(['quit', 'q', 'exit', 'bye', 'goodbye']);

const SHARED_HELP = [
  'undo, redo     take a move back, or make it again',
  'restart        go back to move 0',
  'new [SEED]     start another game',
  'help, quit',
];

export function isQuit(line: string): boolean {
  return QUIT.has(tidyCommand(line));
}

/** Turns commands into moves on a session, and what came of them into words. Every front end goes through it. */
export class PuzzleController<G extends Puzzle> {
  readonly kit: PuzzleKit<G>;
  readonly #host: PuzzleHost<G>;
  #session: Session<G>;

  constructor(kit: PuzzleKit<G>, session: Session<G>, host: PuzzleHost<G> = {}) {
    this.kit = kit;
    this.#session = session;
    this.#host = host;
  }

  get session(): Session<G> {
    return this.#session;
  }

  get title(): string {
    return this.kit.title(this.#session.game.setup);
  }

  /** Carries out one typed line. */
  async execute(line: string): Promise<Reply<G>> {
    const command = tidyCommand(line);
    if (command === 'undo' || command === 'u') return this.undo();
    if (command === 'redo' || command === 'r') return this.redo();
    if (command === 'restart') return this.restart();
    if (command === 'help' || command === '?') return said([...this.kit.help, ...SHARED_HELP].join('\n'));
    // A seed keeps its letter case, so that `new Oak` is the game of `--seed Oak`.
    if (/^new\b(?!\S)/.test(command)) return this.startAnother(line.trim().slice(3).trim() || undefined);
    const moves = this.kit.parseMoves(command);
    if (moves) return this.play(moves);
    const message = `${quote(line.trim())} is not a command. Type help to see them all.`;
    return { ok: false, code: 'unknown-command', message, events: [] };
  }

  /** Makes the moves in order, and stops at a refusal or a surprise. It is `ok` if any was made. */
  play(moves: readonly MoveOf<G>[]): Reply<G> {
    const events: EventOf<G>[] = [];
    for (const move of moves) {
      const outcome = this.#session.play(move);
      if (!outcome.ok) {
        const message = `${this.kit.describe(events)} ${outcome.message}`.trim();
        return { ok: events.length > 0, code: outcome.code, message, events };
      }
      events.push(...outcome.events);
      if (outcome.events.some(this.kit.interrupts)) break;
    }
    return { ok: true, message: this.kit.describe(events), events };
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

  startAnother(seed = this.#host.freshSeed?.() ?? fingerprint(this.#session.save())): Reply<G> {
    this.#session = new Session(this.kit.another(this.#session.game.setup, seed));
    this.#host.adopt?.(this.#session);
    return said(`A new game: ${this.title}.`);
  }

  #reply(outcome: Outcome<EventOf<G>>, message?: string): Reply<G> {
    if (!outcome.ok) return { ...outcome, events: [] };
    return { ...outcome, message: message ?? this.kit.describe(outcome.events) };
  }
}

function said<G extends Puzzle>(message: string): Reply<G> {
  return { ok: true, message, events: [] };
}
