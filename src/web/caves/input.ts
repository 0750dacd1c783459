import type { Reply } from '../../core/commands.js';
import { type Direction, type Place, placeName } from '../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesGame, CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, moveOf } from '../../games/caves/rules/moves.js';
import { describeMachinery, describeRows, describeSurroundings } from '../../games/caves/text/wording.js';
import { placeOf, pointAt } from '../../games/caves/walk.js';
import type { PuzzleModel } from '../puzzle/model.js';
import { rules } from './board/rules.js';
import { solverForWarning } from './warning.js';

/** Turns keys and taps into moves of the chosen team member. A tap on a distant cave walks there one step at a time. */
export class CavesInput {
  #lookedAt: CavesView | undefined;

  constructor(readonly model: PuzzleModel<CavesGame>) {}

  get chosen(): string {
    return this.model.state.chosen;
  }

  /** Chooses the member with this letter, or else the next member, and says where that member is. */
  choose(wanted?: string): void {
    this.model.halt();
    if (wanted) this.model.controller.choose(wanted);
    else this.model.controller.chooseNext();
    const letter = wanted ?? this.chosen;
    // If the hint names this member, the hint stays on screen in place of a new message.
    if (this.model.state.hinted[0]?.startsWith(letter)) return;
    const at = placeOf(this.model.view, letter);
    if (at) this.model.say(`The ${rules.nameOf(letter)} is chosen, at ${placeName(at)}.`);
    else this.model.say(`The ${rules.nameOf(letter)} is not on the board.`, 'refusal');
  }

  /** Describes what is around the chosen member. A second call before any move reads out a small board row by row. */
  look(): void {
    const { view } = this.model;
    const rows = this.#lookedAt === view ? describeRows(view, rules) : [];
    this.#lookedAt = rows.length > 0 ? undefined : view;
    const around = [describeSurroundings(view, this.chosen, rules), ...describeMachinery(view, rules)];
    this.model.say((rows.length > 0 ? rows : around).join(' '));
  }

  step(direction: Direction, held = false): void {
    this.model.halt();
    this.#play(moveOf(this.chosen, direction), held);
  }

  tap(place: Place): void {
    this.model.halt();
    const meant = pointAt(this.model.view, this.chosen, place, rules);
    if (Array.isArray(meant)) this.model.walk(meant, (move) => this.#play(move));
    else if ('choose' in meant) this.choose(meant.choose);
    else this.model.say(meant.message, 'refusal');
  }

  /** Makes a move. Returns false if a walk should stop, because the move was refused or had a surprising result. */
  #play(move: CavesMove, held = false): boolean {
    const before = this.model.view;
    const reply = this.model.play(move, held);
    if (!reply?.ok) return false;
    void this.#warnIfLost(before, reply);
    return !reply.events.some(this.model.controller.definition.interrupts);
  }

  /** If the player wants to know, this says that the last move left no safe win, and stops any walk. */
  async #warnIfLost(before: CavesView, { events, message }: Reply<CavesEvent>): Promise<void> {
    const after = this.model.view;
    const solver = await solverForWarning();
    if (after !== this.model.view || !solver?.leavesNoWin(before, events, after, rules)) return;
    this.model.halt();
    this.model.say(`${message} No safe win is left.`, 'refusal');
  }
}
