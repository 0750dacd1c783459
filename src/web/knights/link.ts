import { InputError } from '../../core/errors.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { startGame } from '../../games/knights/definition.js';
import type { KnightsOrigin, KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { titleOfFiles } from '../csv/own-files.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf, parametersOf } from '../ui/router.js';
import { latestFiles } from './earlier-files.js';

/** Only a seed names one exact game. A link with just `rules` or `lord` opens the latest saved game that matches. */
export const PARAMETERS = ['seed'];

const rulesOf = (query: Query): RulesName | undefined => query.choice('rules', ['classic', 'campaign']);

/**
 * A link without `rules` starts classic quests, as in the terminal.
 * A link with a seed gives everyone the same game, so only a link without a seed uses the player's own files.
 */
export async function gameOfLink(query: Query): Promise<KnightsRules> {
  const [seed, lord] = [query.text('seed'), query.number('lord')];
  const rules = rulesOf(query) ?? 'classic';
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

/** A game with a `title` uses the player's CSV files, which a link can't hold, so its link gets no seed. */
export function linkOf({ seed, title, rules, lord }: KnightsOrigin): string {
  return hashOf('knights', title ? { rules: rules ?? 'classic' } : { rules, lord, seed });
}
