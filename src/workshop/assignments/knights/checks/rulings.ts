import { label } from './compare.js';
import { FACES } from './dice.js';
import { type Attack, describeAttack, type Fighter, type Ledger, namesOf } from './ledger.js';

/** Each rule of a battle has a check of its own. */
export type Rule = 'opening' | 'hit' | 'damage' | 'fall' | 'result' | 'round' | 'spoils';

/** A breach says how the engine broke a rule. */
export interface Breach {
  readonly rule: Rule;
  /** This says what was expected and what came instead. */
  readonly text: string;
  readonly why: string;
  /** After a minor breach, the referee can still follow the battle. */
  readonly isMinor?: boolean;
  /** This attack should not have been made. */
  readonly attack?: Attack;
  /** The engine treats this fighter as standing, but he has fallen. */
  readonly stray?: Fighter;
}

function wrongAttack(rule: Rule, attack: Attack, expected: string, why: string): Breach {
  return { rule, attack, text: `expected ${expected}, got "${describeAttack(attack)}".`, why };
}

/** Judges who attacks whom. */
export function judgeTurn(ledger: Ledger, attack: Attack): Breach | undefined {
  const { attacker, defender } = attack;
  const isDue = ledger.due.includes(attacker);
  if (isDue && defender.stands && defender.isKnight !== attacker.isKnight) return undefined;
  const { result } = ledger;
  if (result !== undefined) {
    const why = result
      ? 'No monster stands, so nobody attacks again.'
      : 'No knight stands, so nobody attacks again. Call removeActive as soon as a knight falls.';
    return wrongAttack('result', attack, `runBattle to return ${result}`, why);
  }
  if (!isDue) {
    const order = 'Each knight attacks once, and then each monster does. printAttack is also told of a miss.';
    const why = attacker.stands ? order : `${attacker.name} has fallen.`;
    return wrongAttack('round', attack, `an attack by ${namesOf(ledger.due, 'or')}`, why);
  }
  const why = defender.stands ? 'A fighter attacks the other side.' : `${defender.name} has fallen already.`;
  return wrongAttack('round', attack, `an attack on ${namesOf(ledger.standing(!attacker.isKnight), 'or')}`, why);
}

/** Judges whether any rolls of the dice could give this attack. */
export function judgeRolls(attack: Attack): Breach | undefined {
  const { attacker, defender, damage } = attack;
  const faces = FACES[attacker.die];
  if (!Number.isInteger(damage) || damage < 0 || damage > faces) {
    const why = `For a hit, the attacker's die is rolled once, and getDamageDie() of ${attacker.name} is a ${attacker.die}.`;
    return wrongAttack('damage', attack, `a damage from 1 to ${faces}, or 0 for a miss`, why);
  }
  // A hit is possible if the best roll hits, and a miss is possible if the worst roll misses.
  const isHit = damage > 0;
  const d20 = isHit ? 20 : 1;
  const total = d20 + attacker.hit;
  if (isHit === total > defender.armor) return undefined;
  const sum = `Even a D20 of ${d20}, plus ${attacker.name}'s hit modifier of ${attacker.hit}, is ${total}.`;
  const why = `${sum} That is ${isHit ? 'not ' : ''}greater than ${defender.name}'s armor of ${defender.armor}.`;
  return { ...wrongAttack('hit', attack, isHit ? 'a miss' : 'a hit', why), isMinor: true };
}

/** Judges whether a fighter has taken the damage that the view was told of. */
export function judgeHealth(fighter: Fighter, note = 'Do both before anybody falls.'): Breach | undefined {
  const { name, hp, startHP, mob } = fighter;
  if (mob.getHP() === hp) return undefined;
  const told = `${name} began with ${startHP} health, and printAttack has been told of ${startHP - hp} damage.`;
  return {
    rule: 'damage',
    text: `expected ${name} to have ${hp} health, got ${mob.getHP()}.`,
    why: `${told} Give each roll to both addDamage and printAttack. ${note}`,
    stray: fighter,
  };
}

/** The view was told that `mob` fell. By the rules, `falling` did, or nobody did. */
export function wrongFall(ledger: Ledger, mob: unknown, falling: Fighter | undefined): Breach {
  const fighter = ledger.byMob.get(mob);
  const got = `got printFallen(${fighter?.name ?? label(mob)}).`;
  if (falling)
    return { rule: 'fall', text: `expected printFallen(${falling.name}), ${got}`, why: 'The defender falls.' };
  const text = `expected nobody to fall, ${got}`;
  if (!fighter?.stands) return { rule: 'fall', text, why: 'A fighter falls once, straight after the hit.' };
  const why = `${fighter.name} has ${fighter.hp} health. He falls only if he has 0 or less after a hit.`;
  return judgeHealth(fighter) ?? { rule: 'fall', text, why };
}

/** The view was not told that a fighter fell. `next` says what happened instead. */
export function missingFall(fallen: Fighter, next: string): Breach {
  return {
    rule: 'fall',
    text: `expected printFallen(${fallen.name}), got ${next} first.`,
    why: `The hit left ${fallen.name} at ${fallen.hp} health, and a fighter falls at 0 or less.`,
    // At exactly 0, the engine probably thinks that the fighter still stands.
    isMinor: fallen.hp < 0,
    stray: fallen,
  };
}

/** Judges when `runBattle` returned, and what it returned. */
export function judgeResult(ledger: Ledger, returned: unknown): Breach | undefined {
  const { result } = ledger;
  if (result === undefined) {
    const standing = namesOf(ledger.fighters.filter(({ stands }) => stands));
    const why = `${standing} still stand. A fighter stands until a hit makes him fall.`;
    return { rule: 'result', text: `expected another attack, but runBattle returned ${label(returned)}.`, why };
  }
  if (returned === result) return undefined;
  const text = `expected runBattle to return ${result}, got ${label(returned)}.`;
  return { rule: 'result', text, why: `No ${result ? 'monster' : 'knight'} stands.`, isMinor: true };
}
