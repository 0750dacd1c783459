import { InputError } from '../../core/errors.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { startGame } from '../../games/knights/kind.js';
import type { KnightsOrigin, KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { titleOfFiles } from '../csv/own-files.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf, parametersOf } from '../ui/router.js';
import { latestFiles } from './earlier-files.js';

/** Only a seed names one game. Without it, `rules` and `lord` ask for the latest game that has them. */
export const PARAMETERS = ['seed'];

const rulesOf = (query: Query): RulesName | undefined => query.choice('rules', ['classic', 'campaign']);

/**
 * A seed alone means what it means in the terminal. A player who asks for nothing is offered the campaign. A link
 * with a seed gives everyone the same game, and a link without one goes on with the player's own files.
 */
export async function gameOfLink(query: Query): Promise<KnightsRules> {
  const [seed, lord] = [query.text('seed'), query.number('lord')];
  const rules = rulesOf(query) ?? (query.hasAny(['seed', 'lord']) ? 'classic' : 'campaign');
  if (lord !== undefined && rules !== 'campaign') throw new InputError("The link's lord goes with rules=campaign.");
  const files = seed === undefined ? await latestFiles() : {};
  return startGame(rules, CSVGameData.parse(files), { seed: seed ?? anySeed(), title: titleOfFiles(files), lord });
}

export function resumes(query: Query, link: string): boolean {
  const [rules, lord] = [rulesOf(query), query.number('lord')];
  const stored = parametersOf(link);
  if (lord !== undefined) return rules === 'campaign' && stored.get('lord') === String(lord);
  return !rules || rules === (stored.get('rules') ?? 'classic');
}

/** A game from the player's own files has a title, and no link can start it. */
export function linkOf({ seed, title, rules, lord }: KnightsOrigin): string {
  return hashOf('knights', title ? { rules: rules ?? 'classic' } : { rules, lord, seed });
}
