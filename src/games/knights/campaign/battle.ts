import type { CombatEngine } from '../model/combat-engine.js';
import type { BattleEvent } from '../model/events.js';
import type { Mob } from '../model/mob.js';
import { ROUNDS_AN_ORDER } from './constants.js';
import { inDanger } from './situation.js';

/** Has every knight attack one monster, round after round, until the battle ends or the player has a new choice. */
export function fightUntilChoice(battle: CombatEngine, target: Mob, mayFlee: boolean): BattleEvent[] {
  const { knights, monsters } = battle;
  // The player may pick a new target after a monster falls, and may want to flee after a dangerous wound.
  const bringsChoice = (event: BattleEvent): boolean => {
    if (event.type === 'monster-fell') return monsters.filter((monster) => monster.standing).length > 1;
    if (!mayFlee || event.type !== 'attack' || event.by === 'knight' || event.damage === 0) return false;
    return knights.some((knight) => knight.id === event.knight && inDanger(knight, monsters));
  };

  const events = [battle.lineUp()];
  for (let fought = 0; fought < ROUNDS_AN_ORDER; fought++) {
    const round = battle.playRound(() => (target.standing ? target : undefined));
    events.push(...round);
    const { result, rounds } = battle;
    if (result) return [...events, { type: 'battle-ended', result, rounds }];
    if (round.some(bringsChoice)) break;
  }
  return events;
}
