import type { Par, Score } from '../../puzzle/coach/review.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { isQuit, type PuzzleController, type Reply } from '../../puzzle/play/controller.js';
import { eachLine } from '../io/input.js';
import { writeJSON } from '../io/output.js';
import { briefly } from './adviser.js';

/** A puzzle for bots: one line of JSON at the start, and one for each command. */
export async function playJSON<G extends Puzzle>(controller: PuzzleController<G>): Promise<void> {
  let par: Par | null = null;
  let score: (Score & { share?: string }) | null = null;

  const findPar = (): void => {
    par = null;
    void controller.whenParKnown((known) => {
      par = known;
    });
  };
  const findScore = async (): Promise<void> => {
    const unchanged = controller.bookmark();
    const { review, share } = await controller.review();
    if (!review || !unchanged()) return;
    const { turns, lessons, ...figures } = review;
    score = { ...figures, share };
  };
  const answer = async (reply: Reply<G>, moved: boolean): Promise<void> => {
    const { session } = controller;
    const view = session.observe();
    if (moved) score = null;
    if (moved && view.status === 'won') await briefly(findScore());
    writeJSON({ ...reply, ...view, legal: session.game.legalMoves(), par, score });
  };

  findPar();
  await answer({ ok: true, message: `${controller.title}.`, events: [] }, true);
  await eachLine(async (line) => {
    if (isQuit(line)) return false;
    if (line.trim() === '') return true;
    const { session } = controller;
    const unchanged = controller.bookmark();
    const reply = await controller.execute(line);
    if (session !== controller.session) findPar();
    await answer(reply, !unchanged());
    return true;
  });
}
