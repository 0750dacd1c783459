import type { GameView } from '../model/game-view.js';
import { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';

/** A snapshot holds what a fighter's own methods said at one moment. Only a knight has `xp` and `fortune`. */
export interface Snapshot {
  /** One fighter keeps one key for the whole game. Two monsters with the same name have different keys. */
  readonly key: number;
  readonly name: string;
  readonly hp: number;
  readonly maxHP: number;
  readonly armor: number;
  readonly hit: number;
  readonly die: string;
  readonly xp?: number;
  /** This is the fortune's name. */
  readonly fortune?: string;
}

/**
 * This is one call of the view, as plain data. A student may call `printAttack` before or after he deals the damage,
 * and `printFallen` before or after the fallen knight is healed.
 */
export type Told =
  | { method: 'printHelp' | 'knightNotFound' | 'setActiveFailed' | 'printDefeated' | 'askToContinue' }
  | { method: 'listKnights' | 'printFortunes'; knights: Snapshot[] }
  | { method: 'showKnight' | 'printFallen'; fighter: Snapshot }
  | { method: 'printBattle'; monsters: Snapshot[]; knights: Snapshot[] }
  | { method: 'printAttack'; attacker: Snapshot; defender: Snapshot; damage: number };

/** Returns a second view, which prints nothing and passes each call to `tell`. */
export function recordingView(tell: (told: Told) => void): GameView {
  const keys = new Map<Mob, number>();
  const snapshot = (fighter: Mob): Snapshot => {
    const key = keys.get(fighter) ?? keys.size;
    keys.set(fighter, key);
    return {
      key,
      name: fighter.getName(),
      hp: fighter.getHP(),
      maxHP: fighter.getMaxHP(),
      armor: fighter.getArmor(),
      hit: fighter.getHitModifier(),
      die: fighter.getDamageDie(),
      ...(fighter instanceof Knight && { xp: fighter.getXP(), fortune: fighter.getActiveFortune()?.getName() }),
    };
  };
  return {
    printHelp: () => tell({ method: 'printHelp' }),
    listKnights: (knights) => tell({ method: 'listKnights', knights: knights.map(snapshot) }),
    showKnight: (knight) => tell({ method: 'showKnight', fighter: snapshot(knight) }),
    knightNotFound: () => tell({ method: 'knightNotFound' }),
    setActiveFailed: () => tell({ method: 'setActiveFailed' }),
    printFortunes: (knights) => tell({ method: 'printFortunes', knights: knights.map(snapshot) }),
    printBattle: (monsters, knights) =>
      tell({ method: 'printBattle', monsters: monsters.map(snapshot), knights: knights.map(snapshot) }),
    printAttack: (attacker, defender, damage) =>
      tell({ method: 'printAttack', attacker: snapshot(attacker), defender: snapshot(defender), damage }),
    printFallen: (fighter) => tell({ method: 'printFallen', fighter: snapshot(fighter) }),
    printDefeated: () => tell({ method: 'printDefeated' }),
    askToContinue: () => tell({ method: 'askToContinue' }),
  };
}
