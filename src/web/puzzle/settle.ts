import { PUZZLE_NAMES } from '../../catalog.js';
import { Scorekeeper } from '../../puzzle/play/scorekeeper.js';
import { scores } from '../storage/scores.js';
import { startCoach } from '../worker/start-coach.js';

/** Computes the scores of wins that had no score yet when the player last closed the page. */
export async function settleScores(): Promise<void> {
  for (const name of PUZZLE_NAMES) {
    const coach = startCoach(name, false);
    await new Scorekeeper(name, scores).settleEarlierWins((save) => coach.review(save));
    coach.stop();
  }
}
