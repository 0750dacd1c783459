// The numbers that the campaign's rules, its forecasts and its players all go by.
import { hittingFaces, type MobRecord, SIDES } from '../model/attributes.js';
import type { MobView } from '../model/mob.js';

export const COMPANY_SIZE = 12;
export const DAYS = 10;
export const DEFAULT_LORD = 5;
export const MAX_LORD = 10;
/** The most kinds of monster, and of fortune, that a campaign takes from its data. */
export const MAX_KINDS = 100;
/** How many more fortunes are dealt than the party has knights. */
export const SPARE_CARDS = 2;
/** The least D20 roll that hits whatever the armor. */
export const SURE_HIT = 18;
/** The share of his maximum health that a knight regains in a day of rest, and at a spring. */
export const REST_HEALS = 1 / 3;
export const SPRING_HEALS = 1 / 5;

export function levelAt(xp: number): number {
  return Math.max(1, Math.floor(Math.sqrt(xp)));
}

/** A knight's maximum health at a level, without a fortune. */
export function healthAt(level: number, starting: number): number {
  return starting + Math.floor((starting * (level - 1)) / 10);
}

export function hitChance(hitModifier: number, armor: number): number {
  return Math.max(21 - SURE_HIT, hittingFaces(hitModifier, armor)) / 20;
}

export function meanRoll({ damageDie }: MobRecord): number {
  return (SIDES[damageDie] + 1) / 2;
}

/** What one attack deals on average, misses included. */
export function meanDamage(attacker: MobRecord, defender: MobRecord): number {
  return hitChance(attacker.hitModifier, defender.armor) * meanRoll(attacker);
}

/** Whether one blow from a standing monster could fell him. */
export function inDanger(knight: MobView, monsters: readonly MobView[]): boolean {
  return monsters.some(({ hp, damageDie }) => hp > 0 && SIDES[damageDie] >= knight.hp);
}
