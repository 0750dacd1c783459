import { InputError } from '../../core/errors.js';
import { Campaign } from '../../games/knights/campaign/campaign.js';
import { KnightsGame } from '../../games/knights/classic/game.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import type { KnightsOrigin, KnightsRules } from '../../games/knights/model/rules.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf } from '../ui/router.js';

/** `rules` is not among them: alone, it asks for the latest game under those rules. */
export const PARAMETERS = ['seed', 'lord'];

/** The lord's level for each. */
export const DIFFICULTIES: Readonly<Record<string, string>> = { 4: 'Gentle', 5: 'Fair', 6: 'Hard', 7: 'Grim' };

const rulesOf = (query: Query): string | undefined => query.choice('rules', ['classic', 'campaign']);

/** A seed alone means what it means in the terminal. A player who asks for nothing is offered the campaign. */
export function gameOfLink(query: Query): KnightsRules {
  const [seed, lord] = [query.text('seed'), query.number('lord')];
  const rules = rulesOf(query) ?? (query.hasAny(PARAMETERS) ? 'classic' : 'campaign');
  const origin = { seed: seed ?? anySeed() };
  if (rules === 'campaign') return new Campaign(CSVGameData.parse(), { ...origin, lord });
  if (lord !== undefined) throw new InputError("The link's lord goes with rules=campaign.");
  return new KnightsGame(CSVGameData.parse(), origin);
}

export function resumes(query: Query, link: string): boolean {
  const rules = rulesOf(query);
  return !rules || link.includes('?rules=campaign') === (rules === 'campaign');
}

/** A game from the player's own files has a title, and no link can start it. */
export function linkOf({ seed, title, rules, lord }: KnightsOrigin): string {
  return hashOf('knights', title ? { rules: rules ?? 'classic' } : { rules, lord, seed });
}
