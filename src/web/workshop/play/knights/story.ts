// Our scene of Knights is a second view. It knows only what the student's classes have told their `GameView`. This file
// turns those calls into the data that Underhall's own pictures need.
import { quote } from '../../../../core/text/format.js';
import { DiceType } from '../../../../games/knights/model/attributes.js';
import type { AttackEvent, BattleEvent } from '../../../../games/knights/model/events.js';
import type { KnightView } from '../../../../games/knights/model/knight.js';
import type { MobView } from '../../../../games/knights/model/mob.js';
import type { Snapshot, Told } from '../../../../workshop/assignments/knights/interface/told.js';
import type { Turn } from '../../../../workshop/play/dialogue.js';
import type { ShownFighter } from '../../../knights/scene/portrait.js';

/** Wrong code may tell of any number of fighters and attacks. The scene draws at most this many. */
export const MOST_FIGHTERS = 8;
const MOST_ATTACKS = 1000;

export interface Battle {
  readonly knights: readonly KnightView[];
  readonly monsters: readonly MobView[];
  readonly events: readonly BattleEvent[];
}

function mobOf({ name, hp, maxHP, armor, hit, die }: Snapshot): ShownFighter {
  const known = Object.values(DiceType).find((each) => each === die);
  // A knight with an unknown die is drawn with the smallest weapon, but the label shows what the student's code gave.
  return { name, hp, maxHp: maxHP, armor, hitModifier: hit, damageDie: known ?? 'D4', dieText: known ?? quote(die) };
}

export function knightOf(knight: Snapshot): KnightView {
  return { ...mobOf(knight), id: knight.key + 1, xp: knight.xp ?? 0, fortune: null };
}

/** Returns the last battle that `told` has, if it has one. */
export function battleOf(told: readonly Told[]): Battle | undefined {
  const start = told.findLastIndex(({ method }) => method === 'printBattle');
  const sides = told[start];
  if (sides?.method !== 'printBattle') return undefined;
  const [knights, monsters] = [sides.knights.slice(0, MOST_FIGHTERS), sides.monsters.slice(0, MOST_FIGHTERS)];
  const health = new Map([...knights, ...monsters].map(({ key, hp }) => [key, hp]));
  const attacks: AttackEvent[] = [];
  let round = 1;
  for (const call of told.slice(start)) {
    if (call.method !== 'printAttack' || attacks.length === MOST_ATTACKS) continue;
    const { attacker, defender, damage } = call;
    const by = knights.some(({ key }) => key === attacker.key) ? 'knight' : 'monster';
    const [knight, foe] = by === 'knight' ? [attacker, defender] : [defender, attacker];
    const monster = monsters.findIndex(({ key }) => key === foe.key);
    if (by === 'knight' && attacks.at(-1)?.by === 'monster') round++;
    // The student may tell the view before he deals the damage. The defender's health has then not changed yet.
    const hp = defender.hp === health.get(defender.key) ? defender.hp - damage : defender.hp;
    health.set(defender.key, hp);
    const figures = { roll: 0, modifier: attacker.hit, armor: defender.armor, damage, hp: Math.max(0, hp) };
    attacks.push({ type: 'attack', round, by, knight: knight.key + 1, monster, ...figures });
  }
  const ending = told.slice(start).find(({ method }) => method === 'askToContinue' || method === 'printDefeated');
  const result = ending?.method === 'askToContinue' ? 'victory' : 'defeat';
  const events: BattleEvent[] = ending ? [...attacks, { type: 'battle-ended', result, rounds: round }] : attacks;
  return { knights: knights.map(knightOf), monsters: monsters.map(mobOf), events };
}

/** Returns the knights of the last call of `method`, if there was one. */
export function knightsIn(told: readonly Told[], method: Told['method']): Snapshot[] | undefined {
  const call = told.findLast((each) => each.method === method);
  return call && 'knights' in call ? call.knights : undefined;
}

/** The worker has checked `told` against the assignment's schema, and has left it out if it did not fit. */
export function toldIn(turn: Turn | undefined): readonly Told[] {
  return (turn?.told ?? []) as Told[];
}
