import { hittingFaces, type MobRecord, SIDES } from '../model/attributes.js';

/** A rough guide needs no more kinds of monster than this. */
const SAMPLE = 32;

/** Strongest first, by a rule of thumb that fights no battle: the damage that a knight deals before he falls. */
export function byStrength<T extends MobRecord>(knights: readonly T[], monsters: readonly MobRecord[]): T[] {
  const step = Math.ceil(monsters.length / SAMPLE);
  const sample = monsters.filter((_, index) => index % step === 0);
  return knights
    .map((knight) => ({ knight, strength: strength(knight, sample) }))
    .sort((a, b) => b.strength - a.strength)
    .map(({ knight }) => knight);
}

function strength(knight: MobRecord, monsters: readonly MobRecord[]): number {
  let [dealt, taken] = [0, 0];
  for (const monster of monsters) {
    dealt += pace(knight, monster);
    taken += pace(monster, knight);
  }
  return (knight.maxHp * dealt) / taken;
}

/** In proportion to damage a round. Half a face is added, as a fortune can turn "never" into "seldom". */
function pace(attacker: MobRecord, defender: MobRecord): number {
  return (hittingFaces(attacker.hitModifier, defender.armor) + 0.5) * (SIDES[attacker.damageDie] + 1);
}
