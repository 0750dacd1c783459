import type { KnightView } from './knight.js';
import type { MobView } from './mob.js';
import type { KnightsView } from './rules.js';

export function knightOf(state: KnightsView, id: number): KnightView | undefined {
  return state.knights[id - 1];
}

export function partyOf(state: KnightsView): KnightView[] {
  return state.party.flatMap((id) => knightOf(state, id) ?? []);
}

/** Two monsters of a kind are told apart by their place in the line-up. */
export function monsterName(monsters: readonly MobView[], index: number): string {
  const name = monsters[index]?.name ?? '';
  return monsters.filter((other) => other.name === name).length > 1 ? `${name} #${index + 1}` : name;
}
