// No compiler checks a mod's code. This file wraps a mod's traits, so that a mistake is reported where it is made.

import { quote } from '../../core/text/format.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import { checkFields, checkInMod } from '../../mod-support/checks.js';
import type { Stance, Trait } from './trait.js';

const TRAIT_FIELDS = {
  name: 'string',
  rule: 'string',
  aim: 'function',
  extraAttacks: 'function',
  onBlow: 'function',
  strikesBack: 'function',
  beforeTurn: 'function',
  afterVictory: 'function',
  menace: 'number',
} satisfies Record<keyof Trait, string>;

const BLOW_FIELDS: readonly string[] = ['attacker', 'defender', 'modifier', 'armor', 'bonus'] satisfies (keyof Blow)[];

/** Extra attacks are limited, because each forecast fights the battle hundreds of times. */
const MOST_EXTRA_ATTACKS = 100;

/** Wraps a mod's trait so that each call of the trait's methods is checked. A failed check throws `ModError`. */
export function checkedTrait(trait: Trait): Trait {
  checkInMod(trait?.name && trait.rule, 'traits', 'a trait needs a name, and its rule in words.');
  checkFields(trait, TRAIT_FIELDS, `the trait ${trait.name}`);
  const { name, rule, menace = 1, aim, extraAttacks, onBlow, strikesBack, beforeTurn, afterVictory } = trait;
  const check = (condition: boolean, clue: object | string, problem: string): void =>
    checkInMod(condition, clue, `in the trait ${name}, ${problem}.`);
  check(Number.isFinite(menace) && menace > 0, 'menace', 'menace must be above 0');

  /** Calls `hook` (a method of the trait), and checks that the hook adds no field to any fighter. */
  const ask = <Extra, Result>(
    hook: (stance: Stance, extra: Extra) => Result,
    stance: Stance,
    extra?: Extra,
  ): Result => {
    const fieldsBefore = countFields(stance);
    const checked = checkedStance(stance, (condition, problem) => check(condition, hook, problem));
    const result = hook.call(trait, checked, extra as Extra);
    check(countFields(stance) === fieldsBefore, hook, "a fighter is given a new field, which forecasts can't follow");
    return result;
  };

  return {
    name,
    rule,
    menace,
    aim:
      aim &&
      ((stance, usual) => {
        const targets = ask(aim, stance, [...usual]) ?? usual;
        const areFoes = Array.isArray(targets) && targets.every((target) => stance.foes.includes(target));
        check(areFoes, aim, 'aim must return an array of foes, such as foes.slice(0, 2)');
        return targets;
      }),
    extraAttacks:
      extraAttacks &&
      ((stance) => {
        const attacks = Number(ask(extraAttacks, stance) ?? 0);
        const isFit = Number.isInteger(attacks) && attacks <= MOST_EXTRA_ATTACKS;
        check(isFit, extraAttacks, `extraAttacks must return a whole number, ${MOST_EXTRA_ATTACKS} at most`);
        return attacks;
      }),
    onBlow:
      onBlow &&
      ((stance, blow) => {
        ask(onBlow, stance, blow);
        const unknown = Object.keys(blow).find((field) => !BLOW_FIELDS.includes(field));
        if (unknown) check(false, onBlow, `a blow has no field ${quote(unknown)}. Change its modifier, armor or bonus`);
        const areWhole = [blow.modifier, blow.armor, blow.bonus].every(Number.isInteger);
        check(areWhole, onBlow, "a blow's modifier, armor and bonus must stay whole numbers");
      }),
    strikesBack: strikesBack && ((stance) => ask(strikesBack, stance)),
    beforeTurn: beforeTurn && ((stance) => ask(beforeTurn, stance)),
    afterVictory: afterVictory && ((stance) => ask(afterVictory, stance)),
  };
}

function countFields({ allies, foes }: Stance): number {
  return [...allies, ...foes].reduce((total, fighter) => total + Object.keys(fighter).length, 0);
}

/** Copies a stance and adds argument checks. The arrays are copied too, so a mod that sorts them moves no fighter. */
function checkedStance(stance: Stance, check: (condition: boolean, problem: string) => void): Stance {
  const { self, allies, foes, place, atBack, round } = stance;
  return {
    self,
    allies: [...allies],
    foes: [...foes],
    place,
    atBack,
    round,
    heal(fighter, amount) {
      const isFit = [...allies, ...foes].includes(fighter) && Number.isInteger(amount);
      check(isFit, 'heal takes one of the allies or foes, and a whole number');
      stance.heal(fighter, amount);
    },
    changeOil(amount) {
      check(Number.isInteger(amount), 'changeOil takes a whole number');
      stance.changeOil(amount);
    },
  };
}
