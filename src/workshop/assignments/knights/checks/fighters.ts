import { type Check, doing, expect, fail, NOT_SHARED, show } from '../../../guest/kit.js';
import { Fortune } from '../model/fortune.js';
import { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { type Answers, answersOf, expectAnswers, made } from './compare.js';

const AXE = ['Heavy Axe', 5, -1, 3, 'D12'] as const;
const BOOTS = ['Wet Boots', -4, 2, -6] as const;
const RAT = ['Rat', 9, 11, 2, 'D4'] as const;
const TROLL = ['Cave Troll', 40, 13, -2, 'D10'] as const;
const OSRIC = ['Osric', 30, 14, 2, 'D8'] as const;
const OSRIC_ROW = 'Osric,30,14,2,D8,5';

const AS_MADE = 'It returns the value that the constructor was given.';

/** Makes an object, and returns a function that checks its answers. The messages list what was done to it. */
function example<Subject>(className: string, values: readonly unknown[], make: () => Subject) {
  const start = made(className, values);
  const done: string[] = [];
  doing(start);
  const subject = make();
  return {
    subject,
    /** Runs `action`, which `text` describes. */
    act(text: string, action: (subject: Subject) => void): void {
      done.push(text);
      doing(`${className}.${text}, on ${start}`);
      action(subject);
    },
    expect(answers: Answers<Subject>, why: string, blamesMethod = false): void {
      const after = done.length > 0 ? ` after ${done.join(', then ')}` : '';
      expectAnswers(className, subject, `on ${start}${after}`, answers, why, blamesMethod);
    },
  };
}

const newRat = () => example('Mob', RAT, () => new Mob(...RAT));

function newOsric() {
  const osric = example('Knight', [7, ...OSRIC, 5], () => new Knight(7, ...OSRIC, 5));
  const give = (values?: Readonly<ConstructorParameters<typeof Fortune>>): Fortune | undefined => {
    const fortune = values && new Fortune(...values);
    const text = values ? made('Fortune', values) : 'undefined';
    osric.act(`setActiveFortune(${text})`, (knight) => knight.setActiveFortune(fortune));
    return fortune;
  };
  return { ...osric, give };
}

export const fortuneChecks: readonly Check[] = [
  {
    name: 'A fortune returns the name, the three figures and the die that it was made with.',
    file: 'fortune.ts',
    member: 'constructor',
    run() {
      const all: Readonly<ConstructorParameters<typeof Fortune>>[] = [AXE, BOOTS, ['Plain Day', 0, 0, 0, 'D4']];
      const fortunes = all.map((values) => [values, example('Fortune', values, () => new Fortune(...values))] as const);
      const why = 'The parameters are name, hpBonus, armor, hitModifier and die. A die that is left out is undefined.';
      for (const [values, fortune] of fortunes) fortune.expect(answersOf(values), why);
    },
  },
];

const MOB_AS_MADE = 'A mob returns the name, the three figures and the die that it was made with.';
const DAMAGE = 'The damage starts at 0, addDamage adds to it, and resetDamage sets it to 0.';
const HEALTH = 'getHP returns the maximum health minus the damage, even if that is below 0.';

export const mobChecks: readonly Check[] = [
  {
    name: MOB_AS_MADE,
    member: 'constructor',
    run() {
      const [rat, troll] = [newRat(), example('Mob', TROLL, () => new Mob(...TROLL))];
      rat.expect(answersOf(RAT), AS_MADE, true);
      troll.expect(answersOf(TROLL), AS_MADE, true);
    },
  },
  {
    name: DAMAGE,
    member: 'addDamage',
    restsOn: [MOB_AS_MADE],
    run() {
      const rat = newRat();
      rat.expect({ getDamage: 0 }, 'A new mob has no damage.');
      let total = 0;
      for (const amount of [3, 0, 4, 20]) {
        total += amount;
        rat.act(`addDamage(${amount})`, (mob) => mob.addDamage(amount));
        rat.expect({ getDamage: total }, 'The damage is the sum of all the amounts.');
        rat.expect(answersOf(RAT), 'addDamage changes only the damage.');
      }
      newRat().expect({ getDamage: 0 }, 'Another mob was hurt before, but each mob has its own damage.');
      rat.expect({ getDamage: total }, `Another mob was made since then. ${NOT_SHARED}`);
      rat.act('resetDamage()', (mob) => mob.resetDamage());
      rat.expect({ getDamage: 0, ...answersOf(RAT) }, 'resetDamage sets the damage to 0, and changes nothing else.');
    },
  },
  {
    name: HEALTH,
    member: 'getHP',
    restsOn: [MOB_AS_MADE, DAMAGE],
    run() {
      const rat = newRat();
      const why = 'Health is the maximum health minus the damage, even if that is below 0.';
      rat.expect({ getHP: 9 }, why);
      for (const getHP of [4, -1]) {
        rat.act('addDamage(5)', (mob) => mob.addDamage(5));
        rat.expect({ getHP }, why);
        rat.expect({ getHP }, 'This was the second call of getHP. Reading the health must not change it.');
      }
      rat.act('resetDamage()', (mob) => mob.resetDamage());
      rat.expect({ getHP: 9 }, why);
    },
  },
  {
    name: 'getHP is also right in a subclass that overrides getMaxHP.',
    member: 'getHP',
    restsOn: [HEALTH],
    run() {
      let maxHP = 50;
      const giant = new (class extends Mob {})(...RAT);
      // The method is put on the object, so it also overrides a member that the student wrote as an arrow function.
      Object.defineProperty(giant, 'getMaxHP', { value: () => maxHP });
      giant.addDamage(3);
      for (maxHP of [50, 60]) {
        doing(`Mob.getHP, with 3 damage, in a subclass whose getMaxHP now returns ${maxHP}`);
        expect(giant.getHP(), maxHP - 3, 'getHP must call this.getMaxHP() each time, and not read a field.');
      }
    },
  },
  {
    name: 'copy returns a new, unhurt mob with the same name, figures and die.',
    member: 'copy',
    restsOn: [MOB_AS_MADE, DAMAGE, HEALTH],
    run() {
      const rat = newRat();
      rat.act('addDamage(3)', (mob) => mob.addDamage(3));
      doing(`Mob.copy, on ${made('Mob', RAT)}`);
      const copy: unknown = rat.subject.copy();
      if (copy === rat.subject) fail('expected a new Mob, got the same object. Make the copy with "new Mob(...)".');
      if (!(copy instanceof Mob)) fail(`expected a new Mob, got ${show(copy)}. Make the copy with "new Mob(...)".`);
      const when = `on a copy of ${made('Mob', RAT)}, which had 3 damage`;
      const why = 'A copy is unhurt, and has the five values that its original was made with.';
      expectAnswers('Mob', copy, when, { ...answersOf(RAT), getDamage: 0, getHP: 9 }, why);
      rat.act('copy().addDamage(1)', () => copy.addDamage(1));
      rat.expect({ getDamage: 3 }, 'Making a copy, or hurting it, does not change the original.');
    },
  },
].map((check) => ({ ...check, file: 'mob.ts' }));

const KNIGHT_AS_MADE = 'A knight returns the values that he was made with, and addXP adds to his XP.';
const FROM_MOB = `${AS_MADE} An override gets a value of Mob through super, as in super.getArmor().`;
const HAS_FORTUNE = 'A knight starts with no fortune, and setActiveFortune replaces his fortune or takes it away.';
const ROW = "toCSV returns the knight's row of a roster.";

export const knightChecks: readonly Check[] = [
  {
    name: KNIGHT_AS_MADE,
    member: 'constructor',
    run() {
      const [osric, other] = [newOsric(), example('Knight', [2, ...TROLL, 0], () => new Knight(2, ...TROLL, 0))];
      osric.expect({ getId: 7, ...answersOf(OSRIC), getXP: 5, getDamage: 0, getHP: 30 }, FROM_MOB, true);
      other.expect({ getId: 2, ...answersOf(TROLL), getXP: 0 }, FROM_MOB, true);
      for (const getXP of [8, 11]) {
        osric.act('addXP(3)', (knight) => knight.addXP(3));
        osric.expect({ getXP, getId: 7, ...answersOf(OSRIC) }, 'addXP adds to the XP, and changes nothing else.');
      }
      osric.act('addDamage(4)', (knight) => knight.addDamage(4));
      osric.expect({ getDamage: 4, getHP: 26 }, 'A knight takes damage as every mob does.');
      osric.act('resetDamage()', (knight) => knight.resetDamage());
      osric.expect({ getHP: 30, getXP: 11 }, 'A knight is healed as every mob is, and he keeps his XP.');
    },
  },
  {
    name: HAS_FORTUNE,
    member: 'setActiveFortune',
    run() {
      const osric = newOsric();
      osric.expect({ getActiveFortune: undefined }, 'A new knight has no fortune.');
      osric.act('addDamage(4)', (knight) => knight.addDamage(4));
      for (const values of [AXE, BOOTS, undefined]) {
        const getActiveFortune = osric.give(values);
        osric.expect({ getActiveFortune }, 'setActiveFortune replaces what the knight had.');
        osric.expect({ getDamage: 4, getXP: 5 }, 'A change of fortune does not change the damage or the XP.');
        newOsric().expect({ getActiveFortune: undefined }, 'Each knight has his own fortune.');
        osric.expect({ getActiveFortune }, `Another knight was made since then. ${NOT_SHARED}`);
      }
    },
  },
  {
    name: "A fortune adds to a knight's maximum health, armor and hit modifier while he has it.",
    member: 'getMaxHP',
    restsOn: [KNIGHT_AS_MADE, HAS_FORTUNE],
    run() {
      const osric = newOsric();
      osric.act('addDamage(4)', (knight) => knight.addDamage(4));
      for (const values of [AXE, BOOTS, undefined]) {
        osric.give(values);
        const [, hp, armor, hit] = values ?? ['', 0, 0, 0];
        const answers = { getMaxHP: 30 + hp, getArmor: 14 + armor, getHitModifier: 2 + hit, getHP: 26 + hp };
        osric.expect(answers, "A figure is the knight's own figure, plus that of the fortune that he has now.", true);
        osric.expect(answers, 'This was the second call. Reading a figure must not change it.', true);
      }
    },
  },
  {
    name: "A knight uses his fortune's die if it has one, and otherwise his own.",
    member: 'getDamageDie',
    restsOn: [KNIGHT_AS_MADE, HAS_FORTUNE],
    run() {
      const cases = [
        [AXE, 'D12', "The fortune's die replaces the knight's."],
        [BOOTS, 'D8', 'This fortune has no die, so the knight uses his own.'],
        [['Blunt Knife', 0, 0, 0, 'D4'], 'D4', "The fortune's die replaces the knight's, even if it is smaller."],
        [undefined, 'D8', 'With no fortune, the knight uses his own die.'],
      ] as const;
      // Each case is tried on a new knight first, because that gives the shortest message.
      const veteran = newOsric();
      for (const [values, getDamageDie, why] of cases) {
        for (const osric of [newOsric(), veteran]) {
          osric.give(values);
          osric.expect({ getDamageDie }, why);
        }
      }
    },
  },
  {
    name: ROW,
    member: 'toCSV',
    restsOn: [KNIGHT_AS_MADE],
    run() {
      const osric = newOsric();
      const why = 'A row has the name, maximum health, armor, hit modifier, die and XP, with only commas between them.';
      osric.expect({ toCSV: OSRIC_ROW }, why);
      example('Knight', [2, ...TROLL, 0], () => new Knight(2, ...TROLL, 0)).expect({ toCSV: `${TROLL},0` }, why);
      osric.act('addXP(3)', (knight) => knight.addXP(3));
      osric.expect({ toCSV: `${OSRIC},8` }, 'The row has the XP that the knight has now.');
    },
  },
  {
    name: "A knight's fortune and damage do not change his row.",
    member: 'toCSV',
    restsOn: [ROW, HAS_FORTUNE],
    run() {
      const osric = newOsric();
      osric.act('addDamage(4)', (knight) => knight.addDamage(4));
      osric.expect({ toCSV: OSRIC_ROW }, 'The row has the maximum health, and not the current health.');
      const fortune = osric.give(AXE);
      osric.expect({ toCSV: OSRIC_ROW }, "The row has the knight's own figures and die, without his fortune's.");
      osric.act('toCSV()', (knight) => knight.toCSV());
      osric.expect({ getActiveFortune: fortune, getDamage: 4 }, 'Writing the row does not change the knight.');
    },
  },
].map((check) => ({ ...check, file: 'knight.ts' }));
