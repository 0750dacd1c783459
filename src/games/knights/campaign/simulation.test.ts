import { describe, expect, test } from 'vitest';
import { mob } from '../../../../test/support/campaign.js';
import { duelOdds } from '../../../../test/support/duel.js';
import { Dice } from '../../../core/dice.js';
import { SURE_HIT } from '../model/attributes.js';
import { CombatEngine } from '../model/combat-engine.js';
import { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { bestOrder } from './heuristics.js';
import { simulate } from './simulation.js';

const healthy = (...figures) => new Mob(mob(...figures)).observe();
const oddsOf = (party, monsters) => simulate({ parties: [party], dealt: 1, fortunes: [], battles: [monsters] }, 1e7);

describe('a simulation', () => {
  test.each([
    ['short', healthy('Knight', 3, 10, 0, 'D4'), healthy('Rat', 4, 10, 0, 'D4')],
    ['even', healthy('Knight', 35, 14, 1, 'D8'), healthy('Orc', 40, 12, 2, 'D6')],
    ['long', healthy('Knight', 900, 14, 1, 'D20'), healthy('Dragon', 1200, 14, 0, 'D20')],
    ['lopsided', healthy('Knight', 60, 15, 3, 'D10'), healthy('Wolf', 60, 12, 0, 'D8')],
  ])('has the exact odds of a duel that is %s', (_, knight, monster) => {
    expect(Math.abs(oddsOf([knight], [monster]).win - duelOdds(knight, monster))).toBeLessThan(0.02);
  });

  test('lets the three highest faces hit any armor', () => {
    const [knight, wall] = [healthy('Knight', 40, 10, 0, 'D12'), healthy('Wall', 30, 99, 0, 'D4')];
    const exact = duelOdds(knight, { ...wall, armor: SURE_HIT - 1 });
    expect(Math.abs(oddsOf([knight], [wall]).win - exact)).toBeLessThan(0.02);
  });

  // So little health makes much turn on who is struck once the target has fallen, and on who then loses his attack.
  test('agrees with CombatEngine in a brawl of four against four', () => {
    const BATTLES = 10_000;
    const party = [6, 9, 12, 4].map((hp, index) => healthy('Knight', hp, 9 + index, index, 'D8'));
    const monsters = bestOrder(
      party,
      [3, 14, 5, 12].map((hp, index) => healthy('Imp', hp, 12 - index, 2, 'D12')),
    );
    const dice = Dice.fromSeed('brawl');
    let [wins, falls] = [0, 0];
    for (let battle = 0; battle < BATTLES; battle++) {
      const knights = party.map((view, index) => new Knight(index + 1, { ...view, xp: 0 }));
      const foes = monsters.map((view) => new Mob(view));
      const engine = new CombatEngine(knights, foes, dice, { sureHit: SURE_HIT, xp: false });
      while (!engine.result) {
        const target = foes.find(({ standing }) => standing);
        engine.playRound(() => (target.standing ? target : undefined));
      }
      if (engine.result === 'victory') wins++;
      falls += knights.filter(({ standing }) => !standing).length;
    }
    const prospect = oddsOf(party, monsters);
    expect(Math.abs(prospect.win - wins / BATTLES)).toBeLessThan(0.025);
    expect(Math.abs(prospect.falls - falls / BATTLES)).toBeLessThan(0.07);
  });
});
