import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PuzzleName } from '../../catalog.js';
import type { Reply } from '../../core/commands.js';
import type { EventOf, MoveOf } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';
import { PuzzleController } from '../../puzzle/play/controller.js';
import type { CoachState } from '../../puzzle/play/state.js';
import { enter, enterBoard } from '../storage/open.js';
import { scores } from '../storage/scores.js';
import { ControllerModel } from '../ui/controller-model.js';
import type { WebGame } from '../ui/games.js';
import { arrivalHere } from '../ui/late.js';
import { keepForTab, keptForTab } from '../ui/local.js';
import { anySeed } from '../ui/query.js';
import { go } from '../ui/router.js';
import type { Sound } from '../ui/sound.js';
import { notifyProblems } from '../ui/transfer.js';
import { type LateCoach, lateCoach } from '../worker/late-coach.js';
import type { Replay } from './replay.js';

/** The tab stores the chosen team member under this key, so that after a reload the arrow keys move the same member. */
const CHOICE_KEY = 'underhall/chosen';

/** This adds to `WebGame` what the page of a puzzle (Caves or the Tunnel) needs. */
export interface WebPuzzle<G extends Puzzle> extends WebGame<G> {
  readonly name: PuzzleName;
  readonly definition: PuzzleBasics<G>;
  /** Returns the link to a game's whole set of boards, if that link is short enough to share. */
  linkOfSet?(setup: G['setup']): string | undefined;
  soundOf(event: EventOf<G> | undefined): Sound;
}

/** This holds a puzzle page's links, hints and replays. The page reaches its game only through this class. */
export class PuzzleModel<G extends Puzzle> extends ControllerModel<G, CoachState<G>> {
  readonly controller: PuzzleController<G>;
  readonly link: string;
  readonly setLink: string | undefined;
  /** While there is a replay, it is drawn in place of the game. */
  readonly replay: Signal<Replay<G> | undefined> = signal();
  /** These are the remaining moves of a better plan that the player is trying. Making any other move clears them. */
  readonly line: Signal<readonly MoveOf<G>[]> = signal([]);
  /** This is true after a hint has given general advice. The next hint then gives the exact move. */
  readonly ideaGiven: Signal<boolean> = signal(false);
  readonly #puzzle: WebPuzzle<G>;
  readonly #coach: LateCoach;

  constructor(puzzle: WebPuzzle<G>, session: Session<G>) {
    const coach = lateCoach(puzzle.name);
    const controller = new PuzzleController(puzzle.definition, session, coach, { scores, freshSeed: anySeed });
    super(controller, (events) => puzzle.soundOf(events.at(-1)));
    this.controller = controller;
    this.#puzzle = puzzle;
    this.#coach = coach;
    this.link = puzzle.linkOf(session.game);
    this.setLink = puzzle.linkOfSet?.(session.game.setup);
    const { chosen } = keptForTab<{ chosen: string }>(CHOICE_KEY, this.#place);
    if (chosen) this.controller.choose(chosen);
  }

  /** This text identifies the game and its move count. The stored chosen member is used only if the text matches. */
  get #place(): string {
    return `${this.link} ${this.controller.state.view.moves}`;
  }

  /** Starts the solver's background searches, and returns a function that stops them. */
  start(): () => void {
    this.controller.subscribe(({ view, chosen, result }, before) => {
      keepForTab(CHOICE_KEY, this.#place, { chosen });
      if (view !== before.view) {
        this.replay.value = undefined;
        this.line.value = [];
        this.ideaGiven.value = false;
      }
      if (result && result !== before.result)
        this.say(`${this.message.value?.text ?? ''} ${describeScore(result.review)}`);
    });
    this.controller.start();
    return () => (this.view.status === 'won' ? void this.#coach.finish() : this.#coach.stop());
  }

  play(move: MoveOf<G>, held = false): Reply<EventOf<G>> | undefined {
    const [next, ...rest] = this.line.value;
    const reply = this.controller.press(move, held);
    this.controller.publish(reply);
    if (reply?.ok && move === next) this.line.value = rest;
    return reply;
  }

  /** Takes the game back to the position that `replay` shows, so that the player can try the better moves. */
  tryFrom(replay: Replay<G>): void {
    const { line } = replay.frame;
    const reply = this.controller.tryFrom(replay.position.value + 1, line);
    this.controller.publish(reply);
    if (reply.ok) this.line.value = line;
  }

  rewind(how: 'undo' | 'redo' | 'restart'): void {
    this.controller.publish(this.controller[how]());
  }

  async goOn(): Promise<void> {
    const { nextBoard } = this.controller.progression;
    if (nextBoard) return this.startBoard(nextBoard);
    const game = await arrivalHere(this.controller.following()).catch(notifyProblems);
    if (game) go(this.#puzzle.linkOf(game));
  }

  /** Starts another board of the set. The whole set may not fit in a link, so the game is stored and then opened. */
  startBoard(number: number): void {
    try {
      void enterBoard(this.#puzzle, this.controller.progression.boardOfSet(number));
    } catch (error) {
      notifyProblems(error);
    }
  }

  retry(): void {
    enter(this.#puzzle, new Session(this.controller.progression.sameAgain()));
  }

  /** Shows a hint. If the solver is still searching for a hint, this cancels the search instead. */
  async hint(): Promise<void> {
    if (this.state.thinking) return this.controller.cancel();
    const { ok, message, idea } = await this.controller.hint();
    if (!ok) return;
    this.say(message, 'hint');
    // The hint may follow a different plan, so this clears the moves that the player was trying.
    this.line.value = [];
    this.ideaGiven.value = idea !== undefined && this.state.hinted.length === 0;
  }

  async watchSolution(): Promise<void> {
    const replays = await fetchReplays();
    if (!replays) return;
    const { ok, message, line } = await this.controller.solution();
    if (line) this.replay.value = replays.lineReplay(this.#puzzle.definition, line);
    else if (ok) this.say(message, 'hint');
  }

  async watchReview(): Promise<void> {
    const replays = await fetchReplays();
    if (!replays) return;
    const { review } = await this.controller.review();
    if (review) this.replay.value = replays.reviewReplay(this.#puzzle.definition, this.controller.save(), review);
  }
}

/** A replay may count as a hint. Its code is fetched first, so a player never pays for a replay that can't be shown. */
function fetchReplays(): Promise<typeof import('./replay.js') | undefined> {
  return arrivalHere(import('./replay.js')).catch(notifyProblems);
}

export function usePuzzle<G extends Puzzle>(puzzle: WebPuzzle<G>, session: Session<G>): PuzzleModel<G> {
  const model = useMemo(() => new PuzzleModel(puzzle, session), [session]);
  // This must be a layout effect. `useEffect` does not run if the player leaves before the page is painted, so the
  // page's worker threads would never stop.
  useLayoutEffect(() => model.start(), [model]);
  return model;
}
