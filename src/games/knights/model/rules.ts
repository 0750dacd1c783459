import { checkArgument } from '../../../core/arguments.js';
import { type NoUndoGame, type Refusal, refuse, type SaveFormat } from '../../../core/game.js';
import type { GameOrigin } from '../../../core/origin.js';
import { PARTY_SIZE } from './attributes.js';
import type { CampaignMove, CampaignView } from './campaign-view.js';
import type { KnightsEvent } from './events.js';
import type { GameData } from './game-data.js';
import type { Knight, KnightView } from './knight.js';
import type { MobView } from './mob.js';
import type { SourceFiles } from './schema.js';

export const KNIGHTS_FORMAT: SaveFormat = { name: 'knights', rulesVersion: 1 };

export const ON_QUEST: Refusal = refuse(
  'on-quest',
  'The party is on a quest. Type y to go on, or n to return to camp.',
);
export const PARTY_FULL: Refusal = refuse('party-full', 'A party has at most four knights. Remove one first.');

export type RulesName = 'classic' | 'campaign';

/** A KnightsMove is a command that changes the game. Knights are named by id. */
export type KnightsMove = `set active ${number}` | `remove ${number}` | 'quest' | 'y' | 'n' | CampaignMove;

/** A KnightsView is what the player knows of a game of Knights. */
export interface KnightsView {
  /** `quest` means that the player must choose whether to fight again. Classic games use only `quest` and `camp`. */
  readonly status: 'camp' | 'quest' | 'fortune' | 'road' | 'battle' | 'won' | 'lost';
  /** This lists the ids of the party's knights, in the order in which they joined. */
  readonly party: readonly number[];
  readonly knights: readonly KnightView[];
  /** These are the monsters of the latest battle. */
  readonly monsters: readonly MobView[];
  /** This counts the battles won on the present quest. */
  readonly victories: number;
  readonly campaign?: CampaignView;
}

/** A KnightsOrigin says how a game of Knights was started. */
export interface KnightsOrigin extends GameOrigin {
  /** This is 'campaign' for a campaign, and undefined for a classic game. */
  readonly rules?: 'campaign';
  /** This is a campaign's difficulty: the level of the lord (the final enemy). */
  readonly lord?: number;
  /** @internal These are the player's own CSV files, if the game was made from any. */
  readonly files?: SourceFiles;
}

/** KnightsRules is a game of Knights under either set of rules: a `KnightsGame` or a `Campaign`. */
export interface KnightsRules extends NoUndoGame<KnightsMove, KnightsEvent, KnightsView> {
  readonly setup: KnightsOrigin;
  readonly data: GameData;
}

/** Returns the moves in camp that classic games and campaigns share: add a knight, remove one, or start a quest. */
export function campMoves(party: readonly Knight[], knights: readonly Knight[]): KnightsMove[] {
  const free = party.length < PARTY_SIZE ? knights.filter((knight) => !party.includes(knight)) : [];
  return [
    ...free.map(({ id }): KnightsMove => `set active ${id}`),
    ...party.map(({ id }): KnightsMove => `remove ${id}`),
    ...(party.length > 0 ? (['quest'] as const) : []),
  ];
}

export function rulesOf({ campaign }: KnightsView): RulesName {
  return campaign ? 'campaign' : 'classic';
}

export function knightOf(state: KnightsView, id: number): KnightView | undefined {
  return state.knights[id - 1];
}

export function partyOf(state: KnightsView): KnightView[] {
  return state.party.flatMap((id) => knightOf(state, id) ?? []);
}

/** Returns a monster's name. If several monsters have that name, it adds a number, as in "Rat #2". */
export function monsterName(monsters: readonly MobView[], index: number): string {
  const name = monsters[index]?.name ?? '';
  const among = (some: readonly MobView[]): number => some.filter((other) => other.name === name).length;
  return among(monsters) > 1 ? `${name} #${among(monsters.slice(0, index + 1))}` : name;
}

/** Throws unless `state` came from `observe()`. Without this check, passing the game itself could give wrong text. */
export function checkView(state: KnightsView): void {
  checkArgument(
    Array.isArray(state?.party) && Array.isArray(state.knights),
    'The state must be what observe() returns in a game of Knights.',
  );
}
