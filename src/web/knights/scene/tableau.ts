import type { AttackEvent, BattleEvent, BattleResult, KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';

export type BattleSide = AttackEvent['by'];

export interface LineUp {
  readonly knights: readonly KnightView[];
  readonly monsters: readonly MobView[];
}

/** The scene ignores events that it can't draw. For a healing, the scene computes the gain from the new `hp`. */
export type SceneEvent = KnightsEvent | BattleEvent | { type: 'knight-healed'; knight: number; hp: number };

/** A mark is the label that floats over a fighter after a hit, a miss or a healing. */
interface Mark {
  readonly at: number;
  readonly kind: 'struck' | 'missed' | 'healed';
  readonly amount: number;
}

export interface Condition {
  readonly hp: number;
  readonly mark?: Mark;
  readonly fled?: boolean;
}

/** This holds all the fighters at one moment of a battle. A knight's key is its id, and a monster's is its index. */
export interface Tableau extends Record<BattleSide, ReadonlyMap<number, Condition>> {
  readonly result: BattleResult | undefined;
}

export function defenderOf({ by }: AttackEvent): BattleSide {
  return by === 'knight' ? 'monster' : 'knight';
}

/** Says whether the two sides have just met, and nobody has attacked yet. */
export function endsInLineUp(events: readonly SceneEvent[]): boolean {
  return events.at(-1)?.type === 'battle';
}

export function tableauAfter({ knights, monsters }: LineUp, events: readonly SceneEvent[]): Tableau {
  const sides = {
    knight: new Map<number, Condition>(knights.map(({ id, hp }) => [id, { hp }])),
    monster: new Map<number, Condition>(monsters.map(({ hp }, index) => [index, { hp }])),
  };
  for (const [at, event] of events.entries()) {
    if (event.type === 'attack') {
      const [side, { hp, damage }] = [defenderOf(event), event];
      sides[side].set(event[side], { hp, mark: { at, kind: damage > 0 ? 'struck' : 'missed', amount: damage } });
    } else if (event.type === 'knight-healed' || event.type === 'monster-healed') {
      const [side, who] = 'knight' in event ? [sides.knight, event.knight] : [sides.monster, event.monster];
      const amount = event.hp - (side.get(who)?.hp ?? event.hp);
      if (amount > 0) side.set(who, { hp: event.hp, mark: { at, kind: 'healed', amount } });
    } else if (event.type === 'fled') {
      sides.knight.set(event.knight, { hp: sides.knight.get(event.knight)?.hp ?? 0, fled: true });
    }
  }
  return { ...sides, result: events.find((event) => event.type === 'battle-ended')?.result };
}
