// Breadth-first search interleaves the members' moves at random. Hints read better when each move has a purpose at hand.
import { isUnsafe } from '../rules/events.js';
import type { CavesGame } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';

/** The same moves, with each put off until the next piece of work needs it, and each member's kept together. */
export function inReadableOrder(game: CavesGame, plan: readonly CavesMove[]): readonly CavesMove[] {
  let best = plan;
  /** Moves one step of the plan, if the plan still wins. It never passes a step of the same member. */
  const shift = (from: number, to: number): boolean => {
    const move = best[from] as CavesMove;
    const passed = from < to ? best.slice(from + 1, to + 1) : best.slice(to, from);
    const trial = best.toSpliced(from, 1).toSpliced(to, 0, move);
    if (passed.some((other) => letterOf(other) === letterOf(move)) || !workIn(game, trial)) return false;
    best = trial;
    return true;
  };
  for (let start = 0; start < best.length; ) {
    let work = workIn(game, best)?.indexOf(true, start) ?? best.length;
    for (let index = work - 1; index >= start; index--) if (shift(index, work)) work--;
    for (let index = start + 1; index < work; index++) {
      const mover = letterOf(best[index - 1] as CavesMove);
      const next = best.findIndex((move, at) => at >= index && letterOf(move) === mover);
      if (next > index && next < work) shift(next, index);
    }
    start = work + 1;
  }
  return best;
}

/** For each move, whether it does more than walk; or nothing, if the plan is no safe win. */
function workIn(game: CavesGame, plan: readonly CavesMove[]): boolean[] | undefined {
  const work: boolean[] = [];
  let [safe, won] = [true, false];
  for (const move of plan) {
    const outcome = game.play(move);
    if (!outcome.ok) break;
    work.push(outcome.events.length > 1);
    safe &&= !outcome.events.some(isUnsafe);
    won = outcome.events.at(-1)?.type === 'won';
  }
  for (const _ of work) game.takeBack();
  return safe && won && work.length === plan.length ? work : undefined;
}
