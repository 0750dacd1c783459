import { type Signal, signal } from '@preact/signals';
import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { LineOfPlay } from '../../puzzle/coach/lines.js';
import { observeTurns, readPlayedGame } from '../../puzzle/coach/played-game.js';
import type { Review } from '../../puzzle/coach/review.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';

export interface Frame<G extends Puzzle> {
  readonly view: ViewOf<G>;
  readonly events: readonly EventOf<G>[];
  readonly caption: string;
  /** These moves are drawn on the board. They are a better way to play, or the rest of a solution. */
  readonly line: readonly MoveOf<G>[];
}

/** A long game's frames would fill the memory, so only the latest are kept. */
const MOST_FRAMES = 2000;

/** A replay lets the player step through positions. It makes frames as they are needed, because a game may be very long. */
export class Replay<G extends Puzzle> {
  readonly position: Signal<number> = signal(0);
  readonly running: Signal<boolean>;
  /** This is the number of the last frame, and so the number of moves. */
  readonly last: number;
  readonly review: Review | undefined;
  readonly #fromStart: () => Iterator<Frame<G>, undefined>;
  #source: Iterator<Frame<G>, undefined>;
  #made = 0;
  /** This list holds at most MOST_FRAMES frames. When it is full, each new frame replaces the oldest. */
  readonly #frames: Frame<G>[] = [];

  constructor(fromStart: () => Iterator<Frame<G>, undefined>, last: number, review?: Review) {
    this.#fromStart = fromStart;
    this.#source = fromStart();
    this.last = last;
    this.review = review;
    this.running = signal(!review);
  }

  get frame(): Frame<G> {
    const wanted = this.position.value;
    if (wanted < this.#made - MOST_FRAMES) [this.#source, this.#made] = [this.#fromStart(), 0];
    while (this.#made <= wanted) this.#frames[this.#made++ % MOST_FRAMES] = this.#source.next().value as Frame<G>;
    return this.#frames[wanted % MOST_FRAMES] as Frame<G>;
  }

  seek(position: number, running = false): void {
    this.position.value = Math.max(0, Math.min(this.last, position));
    this.running.value = running && position < this.last;
  }

  toggle(): void {
    this.seek(this.position.value === this.last ? 0 : this.position.value, !this.running.value);
  }
}

export function lineReplay<G extends Puzzle>(
  definition: PuzzleBasics<G>,
  { from, plan, caption }: LineOfPlay<G>,
): Replay<G> {
  function* frames(): Generator<Frame<G>, undefined> {
    const game = definition.solver.imagine(from);
    yield { view: from, events: [], caption: `${caption} Your own game waits where it is.`, line: plan };
    for (const [index, move] of plan.entries()) {
      const outcome = game.play(move);
      const events = (outcome.ok ? outcome.events : []) as EventOf<G>[];
      const view = game.observe() as ViewOf<G>;
      yield { view, events, caption: definition.describe(events, view), line: plan.slice(index + 1) };
    }
  }
  return new Replay(frames, plan.length);
}

/** Makes a replay of the player's game. Each frame shows the board before a move, with a remark about that move. */
export function reviewReplay<G extends Puzzle>(definition: PuzzleBasics<G>, save: string, review: Review): Replay<G> {
  function* frames(): Generator<Frame<G>, undefined> {
    const history = readPlayedGame(definition, save);
    let events: readonly EventOf<G>[] = [];
    let index = 0;
    for (const { turn, before, events: caused } of observeTurns(definition, history)) {
      const { remark, line = [] } = review.turns[index++] ?? {};
      const caption = `Move ${index}: ${remark || `${definition.solver.nameMove(turn.move)} wasted nothing.`}`;
      yield { view: before, events, caption, line };
      events = caused;
    }
    yield { view: history.view, events, caption: describeScore(review), line: [] };
  }
  const replay = new Replay(frames, review.turns.length, review);
  replay.seek((review.lessons[0]?.number ?? 1) - 1);
  return replay;
}
