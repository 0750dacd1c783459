import { checkArgument } from '../../../core/arguments.js';
import type { KnightView } from './knight.js';
import type { MobView } from './mob.js';
import type { KnightsView, RulesName } from './rules.js';

export function rulesOf({ campaign }: KnightsView): RulesName {
  return campaign ? 'campaign' : 'classic';
}

export function knightOf(state: KnightsView, id: number): KnightView | undefined {
  return state.knights[id - 1];
}

export function partyOf(state: KnightsView): KnightView[] {
  return state.party.flatMap((id) => knightOf(state, id) ?? []);
}

/** Monsters of one kind are numbered, to tell them apart. */
export function monsterName(monsters: readonly MobView[], index: number): string {
  const name = monsters[index]?.name ?? '';
  const among = (some: readonly MobView[]): number => some.filter((other) => other.name === name).length;
  return among(monsters) > 1 ? `${name} #${among(monsters.slice(0, index + 1))}` : name;
}

/** For the exports that take an observation, where a game or a session is easily passed instead. */
export function checkView(state: KnightsView): void {
  checkArgument(
    Array.isArray(state?.party) && Array.isArray(state.knights),
    'The state must be what observe() returns in a game of Knights.',
  );
}
