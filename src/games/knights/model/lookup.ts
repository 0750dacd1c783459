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

/** Returns a monster's name. Monsters of the same kind also get a number, as in "Rat #2". */
export function monsterName(monsters: readonly MobView[], index: number): string {
  const name = monsters[index]?.name ?? '';
  const among = (some: readonly MobView[]): number => some.filter((other) => other.name === name).length;
  return among(monsters) > 1 ? `${name} #${among(monsters.slice(0, index + 1))}` : name;
}

/** A program might pass a game or a session in place of its observation, and get the text for the wrong rules. */
export function checkView(state: KnightsView): void {
  checkArgument(
    Array.isArray(state?.party) && Array.isArray(state.knights),
    'The state must be what observe() returns in a game of Knights.',
  );
}
