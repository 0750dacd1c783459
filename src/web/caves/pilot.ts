import { solveView } from '../../games/caves/analyst.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import {
  beside,
  DIRECTIONS,
  type Direction,
  type Place,
  placeName,
  samePlace,
} from '../../games/caves/rules/directions.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import { type CavesMove, moveOf } from '../../games/caves/rules/moves.js';
import { describeSurroundings, nameOf } from '../../games/caves/text/wording.js';
import { harmlessWalk, placeOf } from '../../games/caves/walk.js';
import type { PuzzleModel } from '../puzzle/model.js';
import { settings } from '../ui/settings.js';

const STRIDE_MS = 85;

/** Turns keys and taps into moves of the chosen member, and paces a walk. */
export class Pilot {
  readonly model: PuzzleModel<CavesGame>;
  #stride: ReturnType<typeof setTimeout> | undefined;

  constructor(model: PuzzleModel<CavesGame>) {
    this.model = model;
  }

  get chosen(): string {
    return this.model.state.chosen;
  }

  choose(letter: string): void {
    this.model.controller.choose(letter);
    this.#announce(letter);
  }

  chooseNext(): void {
    this.model.controller.chooseNext();
    this.#announce(this.chosen);
  }

  look(): void {
    this.model.say(describeSurroundings(this.model.view, this.chosen));
  }

  step(direction: Direction, held = false): void {
    this.halt();
    this.#play(moveOf(this.chosen, direction), held);
  }

  /** A tap chooses a member, steps to a neighbouring cave whatever it holds, or walks to a far one. */
  tap(place: Place): void {
    const { view } = this.model;
    const member = view.team.find(({ at }) => at && samePlace(at, place));
    const from = placeOf(view, this.chosen);
    const direction = from && DIRECTIONS.find((each) => samePlace(beside(from, each), place));
    if (member) this.choose(member.letter);
    else if (direction) this.step(direction);
    else this.#walkTo(place);
  }

  /** Ends a walk. */
  halt(): void {
    clearTimeout(this.#stride);
  }

  #announce(letter: string): void {
    this.halt();
    // Choosing the member that a hint names should not wipe the hint.
    if (this.model.state.hinted[0]?.startsWith(letter)) return;
    const at = placeOf(this.model.view, letter);
    if (at) this.model.say(`The ${nameOf(letter)} is chosen, at ${placeName(at)}.`);
    else this.model.say(`The ${nameOf(letter)} is not on the board.`, 'refusal');
  }

  #walkTo(place: Place): void {
    this.halt();
    const moves = harmlessWalk(this.model.view, this.chosen, place);
    if (moves) this.#walk(moves);
    else this.model.say(`The ${nameOf(this.chosen)} has no harmless way to ${placeName(place)}.`, 'refusal');
  }

  #walk([move, ...rest]: readonly CavesMove[]): void {
    if (!move || !this.#play(move)) return;
    const { view } = this.model;
    this.#stride = setTimeout(() => view === this.model.view && this.#walk(rest), STRIDE_MS);
  }

  /** Says whether all went as expected. */
  #play(move: CavesMove, held = false): boolean {
    const reply = this.model.play(move, held);
    if (!reply?.ok) return false;
    if (!reply.events.some(cavesDefinition.interrupts)) return true;
    const { view } = this.model;
    const warns = settings.value.warnWhenLost && view.status === 'playing';
    if (warns && solveView(view, { steps: 0 }).status === 'unwinnable')
      this.model.say(`${reply.message} No safe win is left.`, 'refusal');
    return false;
  }
}
