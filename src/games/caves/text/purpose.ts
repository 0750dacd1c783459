import { expected } from '../../../core/errors.js';
import { DIRECTION_NAMES, type Place, placeName, samePlace } from '../rules/directions.js';
import type { CavesEvent } from '../rules/events.js';
import { CavesGame, type CavesView } from '../rules/game.js';
import type { CavesMove } from '../rules/moves.js';
import { nameOf } from './wording.js';

/** Says what a plan's first move is for, by playing the plan through and watching who needs what. */
export function explainPlan(view: CavesView, plan: readonly CavesMove[]): string {
  const game = CavesGame.from(view);
  const events = plan.flatMap((move) => {
    const outcome = game.play(move);
    return outcome.ok ? outcome.events : [];
  });
  const first = expected(events.find((event) => event.type === 'stepped'));
  const { member } = first;
  const [who, way] = [`The ${nameOf(member)}`, DIRECTION_NAMES[first.direction]];
  const visitorTo = (place: Place, among: readonly CavesEvent[]): CavesEvent | undefined =>
    among.find((event) => event.type === 'stepped' && event.member !== member && samePlace(event.to, place));

  const goal = events.find((event) => event.member === member && (event.type === 'cleared' || event.type === 'won'));
  const untilGoal = goal ? events.slice(0, events.indexOf(goal)) : events;
  const passer = visitorTo(first.from, untilGoal);
  if (passer) return `${who} should step ${way}, to let the ${nameOf(passer.member)} pass.`;

  if (goal?.type === 'cleared') {
    const work = `${goal.obstacle === 'rock' ? 'open the rock' : 'fill the pit'} at ${placeName(goal.at)}`;
    const user = visitorTo(goal.at, events);
    return `${who} should head ${way} to ${work}${user ? `, for the ${nameOf(user.member)}` : ', which is in his way'}.`;
  }
  if (goal?.type !== 'won') return `${who} should step ${way}, out of the way.`;
  if (plan.length === 1) return `${who} should step ${way} and take the treasure.`;
  return `${who} should head ${way}, on her way to the treasure at ${placeName(goal.at)}.`;
}
