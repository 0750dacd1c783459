import type { GameKind } from '../../core/game.js';
import { Campaign } from './campaign/campaign.js';
import { KnightsGame } from './classic/game.js';
import { KNIGHTS_FORMAT, type KnightsRules } from './model/rules.js';

/** Names Knights to `Session.open`. */
export const KNIGHTS: GameKind<KnightsRules> = { ...KNIGHTS_FORMAT, open };

function open(setup: unknown): KnightsRules {
  const isCampaign = typeof setup === 'object' && setup !== null && 'rules' in setup && setup.rules === 'campaign';
  return isCampaign ? Campaign.open(setup) : KnightsGame.open(setup);
}
