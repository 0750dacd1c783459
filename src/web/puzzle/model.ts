import { batch, type Signal, signal } from '@preact/signals';
import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { RemoteAdviser } from '../../puzzle/coach/remote-adviser.js';
import type { Par, Review } from '../../puzzle/coach/review.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { PuzzleController, type Reply } from '../../puzzle/play/controller.js';
import { recordBook } from '../storage/records.js';
import { playSound, type Sound } from '../ui/sound.js';
import { startWorker } from '../worker/start-worker.js';
import { type Replay, reviewReplay, solutionReplay } from './replay.js';

/** A position, with what has just led to it. */
export interface Moment<G extends Puzzle> {
  readonly view: ViewOf<G>;
  readonly events: readonly EventOf<G>[];
}

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'refusal' | 'hint';
}

/** A puzzle as the page shows it. Every move changes it at once; animation only follows, so no key has to wait. */
export class PuzzleModel<G extends Puzzle> {
  readonly controller: PuzzleController<G>;
  readonly now: Signal<Moment<G>>;
  readonly message: Signal<Message | undefined> = signal();
  /** The plan of the hint that is on the board. */
  readonly hinted: Signal<readonly MoveOf<G>[]> = signal([]);
  readonly par: Signal<Par | undefined> = signal();
  /** The score of a game that is over, once it is ready. */
  readonly result: Signal<Review | undefined> = signal();
  /** For a daily that is won: its result, to paste. */
  readonly share: Signal<string | undefined> = signal();
  /** A replay that has taken the board's place. */
  readonly replay: Signal<Replay<G> | undefined> = signal();
  readonly thinking: Signal<boolean> = signal(false);
  readonly #adviser: RemoteAdviser;
  readonly #soundOf: (events: readonly EventOf<G>[]) => Sound;

  constructor(
    name: 'caves' | 'tunnel',
    definition: PuzzleDefinition<G>,
    session: Session<G>,
    soundOf: (events: readonly EventOf<G>[]) => Sound,
  ) {
    this.#adviser = new RemoteAdviser(() => startWorker(name));
    this.#soundOf = soundOf;
    this.controller = new PuzzleController(definition, session, { adviser: this.#adviser, records: recordBook });
    this.now = signal({ view: session.observe(), events: [] });
    void this.controller.whenParKnown((par) => {
      this.par.value = par;
    });
    void this.#score();
  }

  get view(): ViewOf<G> {
    return this.now.value.view;
  }

  play(move: MoveOf<G>): Reply<G> {
    return this.#show(this.controller.play([move]));
  }

  rewind(how: 'undo' | 'redo' | 'restart'): void {
    this.#show(this.controller[how]());
  }

  say(text: string, tone: Message['tone'] = 'plain'): void {
    this.message.value = { text, tone };
  }

  /** Asking again while the search runs cancels it. */
  async hint(): Promise<readonly MoveOf<G>[]> {
    if (this.thinking.value) {
      this.#stopThinking();
      return [];
    }
    const { ok, message, plan = [] } = await this.#think(this.controller.hint());
    if (ok) {
      this.say(message, 'hint');
      this.hinted.value = plan;
    }
    return plan;
  }

  /** Plays a win on a copy of the game. It counts as one hint. */
  async watchSolution(): Promise<void> {
    const plan = await this.hint();
    if (plan.length > 0) this.replay.value = solutionReplay(this.controller.definition, this.view, plan);
  }

  async watchReview(): Promise<void> {
    const unchanged = this.controller.bookmark();
    const { review, share } = this.result.value
      ? { review: this.result.value, share: this.share.value }
      : await this.#think(this.controller.review());
    // The controller itself drops a late review of a game in play.
    if (!review || (review.status !== 'playing' && !unchanged())) return;
    if (review.status !== 'playing') [this.result.value, this.share.value] = [review, share];
    this.replay.value = reviewReplay(this.controller.definition, this.controller.session.save(), review);
  }

  dispose(): void {
    if (this.view.status === 'won') void this.#adviser.retire();
    else this.#adviser.dismiss();
  }

  #show(reply: Reply<G>): Reply<G> {
    batch(() => {
      this.say(reply.message, reply.ok ? 'plain' : 'refusal');
      if (!reply.ok) return;
      this.#stopThinking();
      this.now.value = { view: this.controller.session.observe(), events: reply.events };
      this.hinted.value = [];
      this.result.value = this.replay.value = undefined;
      void this.#score();
    });
    playSound(reply.ok ? this.#soundOf(reply.events) : 'refuse');
    return reply;
  }

  async #score(): Promise<void> {
    if (this.view.status === 'playing') return;
    const unchanged = this.controller.bookmark();
    const { review, share } = await this.controller.review();
    if (!review || !unchanged()) return;
    this.share.value = share;
    this.result.value = review;
    this.say(`${this.message.value?.text ?? ''} ${describeScore(review)}`);
  }

  async #think<T>(search: Promise<T>): Promise<T> {
    this.thinking.value = true;
    try {
      return await search;
    } finally {
      this.thinking.value = false;
    }
  }

  #stopThinking(): void {
    this.#adviser.hints.cancel();
    this.#adviser.reviews.cancel();
  }
}
