import { type Check, doing, drawMany, expectShare, fail, NOT_SHARED } from '../../../guest/kit.js';
import type { Fortune } from '../model/fortune.js';
import { attacksIn, duel, fight, fightAll, questOf } from './battles.js';
import { difference, expectAfter, hasMembers, label } from './compare.js';
import { FACES } from './dice.js';
import { expectEven, upTo } from './draws.js';
import { Game, type Setup, USUAL } from './game.js';
import type { Attack } from './ledger.js';
import type { Rule } from './rulings.js';

/** These duels end within a few attacks, and often at exactly 0 health. */
const SHORT_DUELS = [
  duel('Osric,2,9,2,D4', 'Rat,2,11,3,D4'),
  duel('Osric,4,9,2,D4', 'Rat,4,11,3,D4', 'Good Meal,2,0,0,-'),
];
/** The first party can't be hit and never misses, so its battles are the shortest. */
const PARTIES: readonly Setup[] = [
  { ...USUAL, monsters: ['Rat,1,7,1,D4'], fortunes: ['Blessing,0,30,30,-'], active: 2 },
  ...[2, 3, 4].map((active) => ({ ...USUAL, active })),
];

const INITIALIZE =
  'initialize draws a new fortune for each active knight, and then calls printFortunes with the party.';
const CLEAR = 'clear takes the fortune from every knight, active or not, and does nothing else.';
const RULES: Readonly<Record<Rule, string>> = {
  opening: 'runBattle first calls printBattle with the result of getRandomMonsters() and the party.',
  hit: "The attacker rolls a D20 and adds his hit modifier. He hits only if that total is above the defender's armor.",
  damage: "For a hit, the attacker's die is rolled once, and printAttack gets that damage. For a miss, it gets 0.",
  fall: 'If the defender has 0 health or less after a hit, he falls, and printFallen is told.',
  result: 'runBattle returns true as soon as no monster stands, and false as soon as no knight does.',
  round:
    'A round has one attack by each knight in the party, and then one by each standing monster, all on standing foes.',
  spoils: 'A knight who falls leaves the party. When a monster falls, every knight in the party earns 1 XP.',
};
const EVERY_BATTLE = 'Every battle follows these rules, however many the engine has fought before.';
export const ENGINE_RULES = [INITIALIZE, CLEAR, ...Object.values(RULES), EVERY_BATTLE];

function ruleCheck(rule: Rule, run: (rule: Rule) => void): Omit<Check, 'file'> {
  return { name: RULES[rule], restsOn: Object.values(RULES), run: () => run(rule) };
}

/**
 * Fights duels in which the knight hits with a D20 of `needs[0]` or more, and the monster with `needs[1]` or more. The
 * referee stops at a hit that needs 21, and at a miss that needs 1. So a chance that is one face off always shows.
 */
function expectHits(needs: readonly [number, number]): void {
  const setup = duel(`Osric,50,${needs[1] - 1},2,D4`, `Rat,50,${needs[0] + 2},3,D4`, 'Good Meal,0,3,1,-');
  // In 350 attacks, a thing whose chance is 1 in 20 fails to happen only once in 60 million times.
  for (const attacks of attacksIn('hit', setup, needs.includes(20) ? 350 : 180)) {
    const [{ attacker, defender }] = attacks as [Attack];
    const need = needs[attacker.isKnight ? 0 : 1];
    const hits = attacks.filter(({ damage }) => damage > 0).length;
    const who = `${attacker.name} (hit modifier ${attacker.hit}) on ${defender.name} (armor ${defender.armor})`;
    doing(`CombatEngine.runBattle, in ${attacks.length} attacks by ${who}`);
    const why = `Here a D20 of ${need} or more hits, and a smaller one misses.`;
    if (need === 20 && hits === 0) fail(`expected a few hits, got none. ${why}`);
    if (need === 2 && hits === attacks.length) fail(`expected a few misses, got none. ${why}`);
    expectShare('a hit', hits, attacks.length, (21 - need) / 20, why);
  }
}

/** Fights duels in which every attack hits, and counts each damage. */
function expectDamage(setup: Setup, wanted: number): void {
  for (const attacks of attacksIn('damage', setup, wanted)) {
    const [{ attacker }] = attacks as [Attack];
    const rolls = attacks.map(({ damage }) => damage).filter((damage) => damage > 0);
    const faces = upTo(FACES[attacker.die]);
    const why = "A hit deals one roll of the attacker's getDamageDie().";
    doing(`CombatEngine.runBattle, in ${rolls.length} hits by ${attacker.name}, whose die is a ${attacker.die}`);
    const missing = faces.find((face) => !rolls.includes(face));
    if (missing) fail(`expected every damage from 1 to ${faces.length}, but never got ${missing}. ${why}`);
    expectEven(rolls, faces, (damage) => `a damage of ${damage}`, why);
  }
}

/** Makes a game with a party of two, in which every knight has 2 damage. */
function hurtGame(): Game {
  const game = new Game({ ...USUAL, active: 2 });
  for (const knight of game.data.getKnights()) knight.addDamage(2);
  return game;
}

export const engineChecks: readonly Check[] = [
  {
    name: INITIALIZE,
    member: 'initialize',
    run() {
      const game = hurtGame();
      const party = [...game.data.getActiveKnights()];
      const fortunes = (): (Fortune | undefined)[] => party.map((knight) => knight.getActiveFortune());
      const call = `CombatEngine.initialize, with the party ${label(party)}`;
      const before = game.knightStates();
      const initialize = (): (string | undefined)[] => {
        const shown: (Fortune | undefined)[][] = [];
        const told = (method: string, [knights]: unknown[]): void => {
          if (method !== 'printFortunes') return;
          if (!hasMembers(knights, party))
            fail(`for the knights of printFortunes, ${difference(knights, party)} It gets the party.`);
          shown.push(fortunes());
        };
        game.listen({ told }, () => game.engine.initialize());
        const drawn = fortunes();
        const unlucky = party.find((knight) => !knight.getActiveFortune());
        if (unlucky) fail(`expected ${label(unlucky)} to have a fortune, got none. Each active knight draws one.`);
        if (shown.length !== 1)
          fail(`expected 1 call of printFortunes, got ${shown.length}. The view must show the fortunes once.`);
        if (drawn.some((fortune, index) => fortune !== shown[0]?.[index]))
          fail(
            `expected the knights to have ${label(drawn)} when printFortunes was called, got ${label(shown[0])}. Draw first, and then tell the view.`,
          );
        return drawn.map((fortune) => fortune?.getName());
      };
      const draws = drawMany(call, 200, initialize);
      const share = 1 / USUAL.fortunes.length;
      const twins = draws.filter(([one, other]) => one === other).length;
      expectShare('both knights to get the same fortune', twins, draws.length, share, 'Each knight has his own draw.');
      const kept = draws.filter(([one], index) => one === draws[index - 1]?.[0]).length;
      expectShare('Osric to get his last fortune again', kept, draws.length, share, 'Each call draws new fortunes.');
      for (const knight of party) knight.setActiveFortune(undefined);
      const change = game.changeFrom(before);
      if (change) fail(`apart from the party's fortunes, ${change} initialize changes nothing else.`);
    },
  },
  {
    name: CLEAR,
    member: 'clear',
    run() {
      const game = hurtGame();
      const knights = game.data.getKnights();
      const before = game.knightStates();
      for (const knight of knights) knight.setActiveFortune(game.data.getRandomFortune());
      const when = 'when every knight has a fortune and 2 damage';
      doing(`CombatEngine.clear, ${when}`);
      const told = (method: string): never =>
        fail(`expected no call of the view, got ${method}. clear only takes fortunes.`);
      game.listen({ told }, () => game.engine.clear());
      for (const knight of knights) {
        const who = `${label(knight)}, who is ${game.data.getActiveKnights().includes(knight) ? 'in' : 'outside'} the party`;
        expectAfter(
          'CombatEngine.clear',
          who,
          knight,
          { getActiveFortune: undefined },
          'Every knight loses his fortune, active or not.',
        );
      }
      doing(`CombatEngine.clear, ${when}`);
      const change = game.changeFrom(before);
      if (change) fail(`${change} clear takes the fortunes, and changes nothing else.`);
    },
  },
  ruleCheck('opening', (rule) => {
    // This rule is judged before the first attack, so a foul of a later rule does not matter.
    for (const setup of SHORT_DUELS) for (let times = 0; times < 5; times++) fight(questOf(setup), rule);
  }),
  ruleCheck('hit', () => {
    expectHits([21, 1]);
    expectHits([1, 21]);
    expectHits([20, 2]);
    expectHits([2, 20]);
    expectHits([11, 11]);
  }),
  ruleCheck('damage', (rule) => {
    fightAll(rule, 10, SHORT_DUELS);
    expectDamage(duel('Osric,90,2,7,D4', 'Wolf,90,3,5,D6', 'Heavy Axe,0,0,0,D8'), 170);
    expectDamage(duel('Osric,90,2,7,D20', 'Troll,90,3,5,D8', 'Blunt Knife,0,0,0,D4'), 170);
    expectDamage(duel('Osric,90,2,7,D6', 'Rat,90,3,5,D4'), 300);
  }),
  ruleCheck('fall', (rule) => {
    // In the last duel, the fortune leaves the knight below 0 at the start. A miss must not make him fall.
    fightAll(rule, 20, [...SHORT_DUELS, duel('Osric,4,15,2,D4', 'Rat,6,11,0,D4', 'Bad Dream,-5,0,0,-')]);
  }),
  ruleCheck('result', (rule) => fightAll(rule, 15, SHORT_DUELS)),
  ruleCheck('round', (rule) => fightAll(rule, 10, PARTIES)),
  ruleCheck('spoils', (rule) => fightAll(rule, 10, PARTIES)),
  {
    name: EVERY_BATTLE,
    restsOn: ENGINE_RULES,
    run() {
      for (const active of upTo(4)) {
        const game = new Game({ ...USUAL, active });
        const { data, engine } = game;
        for (const battle of upTo(12)) {
          // A new quest begins after a defeat, and after every third battle. Other knights fill the empty places.
          if (battle % 3 === 1 || data.getActiveKnights().length === 0) {
            doing(`CombatEngine.clear and initialize, before battle ${battle} of one engine`);
            if (battle > 1) engine.clear();
            const knights = data.getKnights();
            for (const knight of [...knights.slice(battle % knights.length), ...knights])
              if (data.getActiveKnights().length < active) data.setActive(knight);
            engine.initialize();
            const unlucky = data.getActiveKnights().find((knight) => !knight.getActiveFortune());
            if (unlucky)
              fail(
                `expected ${label(unlucky)} to have a fortune, got none. He has joined the party since the last quest.`,
              );
          }
          fight(game, undefined, `in battle ${battle} of one engine, `);
        }
      }
      const [older] = [questOf({ ...USUAL, active: 3 }), questOf({ ...USUAL, active: 1 })];
      fight(older, undefined, 'after a second engine was made with its own data and view, ', ` ${NOT_SHARED}`);
    },
  },
].map((check) => ({ member: 'runBattle', ...check, file: 'combat-engine.ts' }));
