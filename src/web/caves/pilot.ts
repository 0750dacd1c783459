import { effect, type Signal, signal } from '@preact/signals';
import type { Session } from '../../core/session.js';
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
import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import { type CavesMove, type Letter, letterOf, MEMBER_NAMES } from '../../games/caves/rules/moves.js';
import { describeSurroundings } from '../../games/caves/text/wording.js';
import { harmlessWalk, memberAfter, placeOf, prospectOf } from '../../games/caves/walk.js';
import { PuzzleModel } from '../puzzle/model.js';
import { settings } from '../ui/settings.js';
import type { Sound } from '../ui/sound.js';

const STRIDE_MS = 85;
const SOUNDS: Readonly<Record<CavesEvent['type'], Sound>> = {
  stepped: 'step',
  cleared: 'dig',
  marked: 'jump',
  teleported: 'jump',
  fell: 'fall',
  won: 'win',
};

/** Turns keys and taps into moves of the chosen member. */
export class Pilot {
  readonly model: PuzzleModel<CavesGame>;
  readonly #chosen: Signal<Letter> = signal('A');
  readonly #stopFollowingHints: () => void;
  #stride: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session<CavesGame>) {
    this.model = new PuzzleModel(
      'caves',
      cavesDefinition,
      session,
      (events) => SOUNDS[events.at(-1)?.type ?? 'stepped'],
    );
    this.#stopFollowingHints = effect(() => {
      const [hint] = this.model.hinted.value;
      if (hint) this.#chosen.value = letterOf(hint);
    });
  }

  /** It stays with a member who is lost, so that the next key press can't walk someone else into harm. */
  get chosen(): Letter {
    return this.#chosen.value;
  }

  choose(letter: Letter): void {
    clearTimeout(this.#stride);
    const at = placeOf(this.model.view, letter);
    if (at) this.#chosen.value = letter;
    // Choosing the member that a hint names should not wipe the hint.
    if (this.model.hinted.value[0]?.startsWith(letter)) return;
    if (at) this.model.say(`The ${MEMBER_NAMES[letter]} is chosen, at ${placeName(at)}.`);
    else this.model.say(`The ${MEMBER_NAMES[letter]} is not on the board.`, 'refusal');
  }

  chooseNext(): void {
    this.choose(memberAfter(this.model.view, this.chosen));
  }

  look(): void {
    this.model.say(describeSurroundings(this.model.view, this.chosen));
  }

  /** A held key stops short of harm, and after a surprise. A fresh press goes on. */
  step(direction: Direction, held = false): void {
    clearTimeout(this.#stride);
    const move: CavesMove = `${this.chosen}${direction}`;
    const startled = this.model.now.value.events.some(cavesDefinition.interrupts);
    if (held && (startled || prospectOf(this.model.view, move) !== 'harmless')) return;
    this.#play(move);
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

  dispose(): void {
    clearTimeout(this.#stride);
    this.#stopFollowingHints();
  }

  #walkTo(place: Place): void {
    clearTimeout(this.#stride);
    const moves = harmlessWalk(this.model.view, this.chosen, place);
    if (moves) this.#walk(moves);
    else this.model.say(`The ${MEMBER_NAMES[this.chosen]} has no harmless way to ${placeName(place)}.`, 'refusal');
  }

  #walk([move, ...rest]: readonly CavesMove[]): void {
    if (!move || !this.#play(move)) return;
    const unchanged = this.model.controller.bookmark();
    this.#stride = setTimeout(() => unchanged() && this.#walk(rest), STRIDE_MS);
  }

  /** Says whether all went as expected. */
  #play(move: CavesMove): boolean {
    const { ok, message, events } = this.model.play(move);
    const surprised = events.some(cavesDefinition.interrupts);
    const { view } = this.model;
    if (
      surprised &&
      settings.value.warnWhenLost &&
      view.status === 'playing' &&
      solveView(view, { steps: 0 }).status === 'unwinnable'
    ) {
      this.model.say(`${message} No safe win is left.`, 'refusal');
    }
    return ok && !surprised;
  }
}
