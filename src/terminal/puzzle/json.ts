import { isQuit } from '../../core/text/format.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { execute } from '../../puzzle/play/commands.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import { type Reply, type Result, said, withDeadEnd } from '../../puzzle/play/state.js';
import { eachLine } from '../io/input.js';
import { writeJSON } from '../io/output.js';

/** A puzzle for bots: one line of JSON at the start, and one for each command. */
export async function playJSON<G extends Puzzle>(controller: PuzzleController<G>): Promise<void> {
  const answer = async (reply: Reply<G>): Promise<void> => writeJSON(await puzzleLine(controller, reply));

  controller.start();
  await answer(said(`${controller.title}.`));
  await eachLine(async (line) => {
    if (isQuit(line)) return false;
    if (line.trim() !== '') await answer(await execute(controller, line));
    return true;
  });
}

/** What a bot is told after a command. */
export async function puzzleLine<G extends Puzzle>(controller: PuzzleController<G>, { line, ...reply }: Reply<G>) {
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
