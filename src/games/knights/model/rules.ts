import { type NoUndoGame, type Refusal, refuse, type SaveFormat } from '../../../core/game.js';
import type { GameOrigin } from '../../../core/origin.js';
import { PARTY_SIZE } from './attributes.js';
import type { CampaignMove, CampaignView } from './campaign-view.js';
import type { KnightsEvent } from './events.js';
import type { GameData } from './game-data.js';
import type { Knight, KnightView } from './knight.js';
import type { MobView } from './mob.js';
import type { SourceFiles } from './source-files.js';

export const KNIGHTS_FORMAT: SaveFormat = { name: 'knights', rulesVersion: 1 };

export const ON_QUEST: Refusal = refuse(
  'on-quest',
  'The party is on a quest. Type y to go on, or n to return to camp.',
);
export const PARTY_FULL: Refusal = refuse('party-full', 'A party has at most four knights. Remove one first.');

export type RulesName = 'classic' | 'campaign';

/** A command that changes the game. Knights are named by id. */
export type KnightsMove = `set active ${number}` | `remove ${number}` | 'quest' | 'y' | 'n' | CampaignMove;

/** What the player knows of a game of Knights. */
export interface KnightsView {
  /** `quest` while the party waits to hear whether to go on. The classic rules have only that and `camp`. */
  readonly status: 'camp' | 'quest' | 'fortune' | 'road' | 'battle' | 'won' | 'lost';
  /** Ids, in joining order. */
  readonly party: readonly number[];
  readonly knights: readonly KnightView[];
  /** The monsters of the latest battle. */
  readonly monsters: readonly MobView[];
  /** Battles won on this quest. */
  readonly victories: number;
  /** Present in a campaign only. */
  readonly campaign?: CampaignView;
}

/** Where a game of Knights came from. */
export interface KnightsOrigin extends GameOrigin {
  /** Left out for the classic rules. */
  readonly rules?: 'campaign';
  /** The level of a campaign's lord. */
  readonly lord?: number;
  /** @internal These are the player's own CSV files, if the game was made from any. */
  readonly files?: SourceFiles;
}

/** A game of Knights, under the classic rules or the campaign's: a `KnightsGame` or a `Campaign`, and nothing else. */
export interface KnightsRules extends NoUndoGame<KnightsMove, KnightsEvent, KnightsView> {
  readonly setup: KnightsOrigin;
  readonly data: GameData;
}

/** The moves in camp that all rules have: picking a party, and setting out. */
export function campMoves(party: readonly Knight[], knights: readonly Knight[]): KnightsMove[] {
  const free = party.length < PARTY_SIZE ? knights.filter((knight) => !party.includes(knight)) : [];
  return [
    ...free.map(({ id }): KnightsMove => `set active ${id}`),
    ...party.map(({ id }): KnightsMove => `remove ${id}`),
    ...(party.length > 0 ? (['quest'] as const) : []),
  ];
}
