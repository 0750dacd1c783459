import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import { type CoachReply, type Result, withDeadEnd } from '../../puzzle/play/state.js';

/** Makes the JSON object that a bot gets after a command. If the game is over, this waits for the score. */
export async function puzzleLine<G extends Puzzle>(controller: PuzzleController<G>, { line, ...reply }: CoachReply<G>) {
  const { review, share } = reply;
  const result = review ? { review, share } : await controller.settled();
  const { view, legal, par = null } = controller.state;
  const { set } = controller.progression;
  const progress = set && { number: set.number, boards: set.boards.length, stars: set.stars };
  const message = withDeadEnd(reply.message, controller.state);
  return { ...reply, message, ...view, legal, par, score: result ? scoreOf(result) : null, set: progress };
}

function scoreOf({ review: { turns, lessons, ...figures }, share }: Result) {
  return { ...figures, share };
}
