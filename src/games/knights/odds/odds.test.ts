import { describe, expect, test } from 'vitest';
import { duelOdds } from '../../../../test/support/duel.js';
import { THOROUGH } from '../../../../test/support/sample.js';
import { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { CombatEngine } from '../model/combat-engine.js';
import { Fortune } from '../model/fortune.js';
import { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { bestParties, rankingParties } from './best.js';
import { Chance } from './chance.js';
import { estimateOdds, oddsOf } from './estimate.js';

function fighter(maxHp, armor, hitModifier, damageDie, hp = maxHp) {
  return { name: 'Someone', maxHp, armor, hitModifier, damageDie, hp, xp: 0 };
}

const fortune = (maxHp, armor, hitModifier, damageDie = null) => fighter(maxHp, armor, hitModifier, damageDie);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const party = [fighter(22, 14, 1, 'D8'), fighter(9, 8, 5, 'D20'), fighter(28, 17, -2, 'D4'), fighter(16, 11, 0, 'D10')];
const monsters = [fighter(45, 16, 4, 'D12'), fighter(12, 6, -1, 'D6'), fighter(30, 12, 2, 'D8')];
const fortunes = [fortune(6, 1, 0), fortune(0, -2, 2, 'D12'), fortune(-4, 3, -1, 'D4')];

/** The same odds from the classes that the game runs on. */
function played(matchup, battles) {
  const dice = Dice.fromSeed('played');
  let wins = 0;
  for (let battle = 0; battle < battles; battle++) {
    const knights = matchup.party.map((view, index) => {
      const knight = new Knight(index + 1, view);
      knight.addDamage(view.maxHp - view.hp);
      if (matchup.fortunes) knight.activeFortune = new Fortune(dice.pick(matchup.fortunes));
      return knight;
    });
    const foes = times(dice.between(1, knights.length), () => new Mob(dice.pick(matchup.monsters)));
    const engine = new CombatEngine(knights, foes, dice);
    while (!engine.result) engine.playRound();
    if (engine.result === 'victory') wins++;
  }
  return oddsOf(wins, battles);
}

describe('estimateOdds', () => {
  test.each([
    ['an ordinary quest', { party, monsters, fortunes }],
    ['three wounded knights', { party: party.slice(1).map((knight) => ({ ...knight, hp: 7 })), monsters }],
    ['fortunes that leave 1 health', { party, monsters, fortunes: [fortune(-99, 0, 3), fortune(0, 0, 0)] }],
    ['one blow each', { party: times(4, (n) => fighter(1, 5 * n, 0, 'D4')), monsters: [fighter(1, 12, 3, 'D4')] }],
    ['stand-offs', { party: [fighter(9, 40, 0, 'D6'), fighter(6, 5, 15, 'D8')], monsters: [fighter(9, 25, 0, 'D6')] }],
  ])('agrees with CombatEngine on %s', (_, matchup) => {
    const [fast, slow] = [estimateOdds(matchup), played(matchup, 10_000)];
    expect(fast.win).toBeGreaterThan(0.05);
    expect(fast.win).toBeLessThan(0.95);
    expect(Math.abs(fast.win - slow.win)).toBeLessThan(1.5 * Math.hypot(fast.margin, slow.margin));
  });

  test.each([
    ['an even fight', fighter(30, 13, 1, 'D8'), fighter(35, 12, 2, 'D6'), 400_000],
    ['a wounded knight', fighter(30, 18, 0, 'D20', 4), fighter(25, 9, 0, 'D10'), 400_000],
    ['sure hits', fighter(20, 0, 0, 'D12'), fighter(20, 0, 0, 'D12'), 400_000],
    ['rare hits', fighter(5, 19, 0, 'D4'), fighter(5, 19, 0, 'D4'), 200_000],
    // Eight rounds more or fewer would move this one by more than ten margins.
    ['a race with the 1,000th round', fighter(1, 99, 0, 'D4'), fighter(2500, 0, 0, 'D4'), 5000],
  ])('agrees with the exact odds of %s', (_, knight, monster, battles) => {
    const { win, margin } = estimateOdds({ party: [knight], monsters: [monster] }, { battles });
    expect(Math.abs(win - duelOdds(knight, monster))).toBeLessThan(1.5 * margin);
  });

  test('gives the same answer for the same seed', () => {
    const odds = (seed) => estimateOdds({ party, monsters, fortunes }, { battles: 12_345, seed });
    expect(odds('a')).toEqual(odds('a'));
    expect(odds('a')).not.toEqual(odds('b'));
    expect(odds('a').battles).toBe(12_345);
  });

  test.runIf(THOROUGH)('stops early only when the battles are long, and keeps a margin at 0 and 1', () => {
    const giants = times(4, () => fighter(9999, 0, 0, 'D4'));
    const long = estimateOdds({ party: giants, monsters: [fighter(9999, 0, 0, 'D4')] });
    expect(long.battles).toBeLessThan(10_000);
    const easy = estimateOdds({ party: giants, monsters: [fighter(1, 0, 0, 'D4')] });
    const stuck = estimateOdds({ party: giants, monsters: [fighter(1, 99, -99, 'D4')] });
    expect(easy.battles).toBe(100_000);
    expect(easy.win).toBe(1);
    expect(stuck.win).toBe(0);
    expect(Math.min(easy.margin, stuck.margin)).toBeGreaterThan(0);
  });

  test.each([
    [{ party: [], monsters }, {}],
    [{ party: [...party, ...party], monsters }, {}],
    [{ party, monsters: [] }, {}],
    [{ party, monsters }, { battles: 0.5 }],
  ])('refuses what it cannot fight, case %#', (matchup, options) => {
    expect(() => estimateOdds(matchup, options)).toThrow(InputError);
  });
});

test('the exact odds of single blows are a geometric series', () => {
  expect(duelOdds(fighter(1, 10, 0, 'D4'), fighter(1, 10, 0, 'D4'))).toBeCloseTo(2 / 3, 12);
  expect(duelOdds(fighter(1, 20, 0, 'D4'), fighter(1, 20, 0, 'D4'))).toBe(0);
});

test.each([1, 2, 8])('Chance draws numbers that are even and independent, %i apart', (gap) => {
  const chance = Chance.fromSeed('oak', 'test');
  const pairs = Array(400).fill(0);
  for (let pair = 0; pair < 40_000; pair++) {
    const rolls = times(16, () => chance.below(20));
    pairs[20 * rolls[0] + rolls[gap]]++;
  }
  // Chi-squared with 399 degrees of freedom exceeds this once in a thousand.
  expect(pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(492);
});

describe('bestParties', () => {
  const roster = (size, planted) =>
    times(size, (index) =>
      planted.includes(index + 1) ? fighter(24, 14, 2, 'D8') : fighter(15 + (index % 5), 11 + (index % 3), 0, 'D6'),
    );

  test.each([[12, 12, [2, 5, 9, 12]], ...(THOROUGH ? [[50_000, 20, [7, 20_000, 33_333, 50_000]]] : [])])(
    'finds the party planted among %i knights',
    (size, considered, planted) => {
      const records = { knights: roster(size, planted), monsters, fortunes };
      const ranking = bestParties(records, { top: 3 });
      const [first, second, third] = ranking.parties;
      expect(first.party).toEqual(planted);
      expect(ranking.considered).toBe(considered);
      expect(second.win).toBeGreaterThanOrEqual(third.win);
      for (const { margin } of ranking.parties) expect(margin).toBeLessThanOrEqual(0.005);
      const { win } = estimateOdds({ party: planted.map((id) => records.knights[id - 1]), monsters, fortunes });
      expect(Math.abs(first.win - win)).toBeLessThan(0.01);
    },
  );

  test.runIf(THOROUGH)('does not flatter the winners among equals', () => {
    const knights = times(10, () => party[0]);
    const { parties } = bestParties({ knights, monsters, fortunes }, { top: 5 });
    const { win } = estimateOdds({ party: knights.slice(0, 4), monsters, fortunes }, { battles: 500_000 });
    expect(Math.abs(parties.reduce((sum, odds) => sum + odds.win, 0) / 5 - win)).toBeLessThan(0.0035);
  });

  test('spends a bounded number of battles on thousands of ties', () => {
    const ranking = bestParties({ knights: roster(17, []), monsters: [fighter(1, 0, -99, 'D4')], fortunes });
    expect(ranking.tried).toBe(2380);
    expect(ranking.parties[0].win).toBe(1);
    expect(ranking.battles).toBeLessThan(1_000_000);
  });

  test('takes all of a small roster', () => {
    const { parties } = bestParties({ knights: party.slice(0, 2), monsters, fortunes });
    expect(parties.map((odds) => odds.party)).toEqual([[1, 2]]);
  });

  test('gives the same answer for the same seed, and its progress only rises', () => {
    const [records, options] = [
      { knights: roster(6, [1]), monsters, fortunes },
      { top: 1, seed: 'a' },
    ];
    expect(bestParties(records, options)).toEqual(bestParties(records, options));
    const shares = [...rankingParties(records, options)];
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  });
});
