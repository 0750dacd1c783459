import { InputError } from '../../core/errors.js';
import type { GameDefinition, GameKind } from '../../core/game.js';
import { LATER_RELEASE } from '../../core/save.js';
import { printable } from '../../core/text/format.js';
import { Campaign } from './campaign/campaign.js';
import { KnightsGame } from './classic/game.js';
import type { GameData } from './model/game-data.js';
import { KNIGHTS_FORMAT, type KnightsOrigin, type KnightsRules, type RulesName } from './model/rules.js';
import { progressOf } from './text/wording.js';

const RULES = { classic: KnightsGame, campaign: Campaign } satisfies Record<RulesName, unknown>;

/** Pass this to `Session.open` to reopen a saved game of Knights. */
export const KNIGHTS: GameKind<KnightsRules> = { ...KNIGHTS_FORMAT, open };

/** Starts a game under the given rules. Only a campaign uses `origin.lord`, the difficulty. Throws `InputError`. */
export function startGame(rules: RulesName, data: GameData, origin: Omit<KnightsOrigin, 'rules'>): KnightsRules {
  return new RULES[rules](data, origin);
}

/** Reopens a saved game, unless its rules are newer. Only one version exists, so `rulesVersion` is not passed on. */
function open(setup: unknown, rulesVersion = KNIGHTS_FORMAT.rulesVersion): KnightsRules {
  if (rulesVersion > KNIGHTS_FORMAT.rulesVersion) throw new InputError(LATER_RELEASE);
  const isCampaign = typeof setup === 'object' && setup !== null && 'rules' in setup && setup.rules === 'campaign';
  return RULES[isCampaign ? 'campaign' : 'classic'].open(setup);
}

export const knightsDefinition: GameDefinition<KnightsRules> = {
  kind: KNIGHTS,
  title: titleOf,
  progress: progressOf,
};

export function titleOf({ rules, title, seed = '' }: KnightsOrigin): string {
  return rules ? `Campaign, ${title ?? `seed ${printable(seed)}`}` : (title ?? `Seed ${printable(seed)}`);
}
