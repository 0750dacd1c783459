import { expected } from '../../../core/errors.js';
import { DIRECTION_NAMES, type Place, placeName, samePlace } from '../rules/directions.js';
import type { CavesEvent } from '../rules/events.js';
import { CavesGame, type CavesView } from '../rules/game.js';
import { type CavesMove, type Letter, MEMBER_NAMES } from '../rules/moves.js';

/** Says what a plan's first move is for, by playing the plan through and watching who needs what. */
export function explainPlan(view: CavesView, plan: readonly CavesMove[]): string {
  const game = CavesGame.from(view);
  const events = plan.flatMap((move) => {
    const outcome = game.play(move);
    return outcome.ok ? outcome.events : [];
  });
  const first = expected(events.find((event) => event.type === 'stepped'));
  const { member } = first;
  const [who, way] = [`The ${nameOf(first)}`, DIRECTION_NAMES[first.direction]];
  const visitorTo = (place: Place, among: readonly CavesEvent[]): CavesEvent | undefined =>
    among.find((event) => event.type === 'stepped' && event.member !== member && samePlace(event.to, place));

  const deed = events.find((event) => event.member === member && (event.type === 'cleared' || event.type === 'won'));
  const untilDeed = deed ? events.slice(0, events.indexOf(deed)) : events;
  const passer = visitorTo(first.from, untilDeed);
  if (passer) return `${who} should step ${way}, to let the ${nameOf(passer)} pass.`;

  if (deed?.type === 'cleared') {
    const work = `${deed.obstacle === 'rock' ? 'open the rock' : 'fill the pit'} at ${placeName(deed.at)}`;
    const user = visitorTo(deed.at, events);
    return `${who} should head ${way} to ${work}${user ? `, for the ${nameOf(user)}` : ', which is in his way'}.`;
  }
  if (deed?.type !== 'won') return `${who} should step ${way}, out of the way.`;
  if (plan.length === 1) return `${who} should step ${way} and take the treasure.`;
  return `${who} should head ${way}, on her way to the treasure at ${placeName(deed.at)}.`;
}

function nameOf({ member }: CavesEvent): string {
  return MEMBER_NAMES[member as Letter];
}
