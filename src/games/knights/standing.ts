import type { Standing } from '../../core/game.js';
import type { KnightsRules } from './model/rules.js';

export function standingOf(game: KnightsRules): Standing {
  const { seed, title, lord } = game.setup;
  const { knights, ...decks } = game.data.records;
  const { campaign } = game.observe();
  const service = campaign?.company.flatMap(({ quests, felled, dealt, flights, fellOnDay }) => [
    quests,
    felled,
    dealt,
    flights,
    // Together these two let a knight live longer or fall later on, but never change the day of a fall.
    fellOnDay ?? campaign.day,
    -(fellOnDay ?? Infinity),
  ]);
  return {
    identity: { seed, title, lord, decks, knights: knights.map((knight) => ({ ...knight, xp: 0 })) },
    counts: [...knights.map(({ xp }) => xp), campaign?.day ?? 0, ...(service ?? [])],
  };
}
