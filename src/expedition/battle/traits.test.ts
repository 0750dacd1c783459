// Each trait as a small battle. Everyone has armor 10, no modifier and so much health that nobody falls.
import { expect, test } from 'vitest';
import { Dice } from '../../core/dice.js';
import { LineBattle } from './battle.js';
import { foesFrom, knightsFrom } from './fighters.js';
import { LORDS } from './lords.js';
import { TalliedBattle } from './tally.js';
import { BUILT_IN_TRAITS, SECOND_RULES_TRAITS, TraitBook } from './trait-book.js';

/** Every D20 shows 15, and every other die 4. */
const steady = Object.assign(Dice.fromSeed(''), { between: (_, most) => (most === 20 ? 15 : 4) });
const FIGURES = { maxHp: 100, armor: 10, hitModifier: 0, damageDie: 'D6', xp: 0 };

/** A side is written front first, as "Shield - -", with ":40" for a wounded fighter's health. */
function battleOf(knights, monsters, book = BUILT_IN_TRAITS) {
  const side = (text) =>
    text.split(' ').map((word, index) => {
      const [trait, hp = 100] = word.split(':');
      return {
        ...FIGURES,
        id: index + 1,
        name: 'x',
        hp: Number(hp),
        traits: trait === '-' ? [] : trait.replaceAll('_', ' ').split('+'),
      };
    });
  return new LineBattle(knightsFrom(side(knights), book), foesFrom(side(monsters), book), steady, book);
}

/** "K1>M2", with whatever is unusual about the blow. */
function tell(event) {
  if (event.type === 'reversed') return event.type;
  const [knight, monster] = [`K${event.knight}`, `M${event.monster + 1}`];
  if (event.type === 'knight-healed') return `${knight}+${event.amount}`;
  if (event.type === 'monster-healed') return `${monster}+${event.amount}`;
  const { by, modifier, armor, damage } = event;
  const notes = [modifier && `hit${modifier}`, armor !== 10 && `arm${armor}`, damage !== 4 && `dmg${damage}`];
  return [by === 'knight' ? `${knight}>${monster}` : `${monster}>${knight}`, ...notes].filter(Boolean).join(',');
}

const CASES = [
  ['Shield -', '-', 1, 'K1>M1 K2>M1 M1>K1,arm14'],
  ['- Shield', 'Stalker', 1, 'K1>M1 K2>M1 M1>K2'],
  ['Pike Pike Pike', '-', 1, 'K1>M1 K2>M1 K2>M1 K3>M1 M1>K1'],
  ['-:0 Pike Pike', '-', 1, 'K2>M1 K3>M1 K3>M1 M1>K2'],
  ['Bow Bow', '-', 1, 'K1>M1 K2>M1 K2>M1 M1>K1'],
  ['Rearguard Rearguard', 'Stalker', 1, 'K1>M1 K2>M1,hit4 M1>K2,arm15,dmg0'],
  ['- Captain - -', '-', 1, 'K1>M1,hit4 K2>M1 K3>M1,hit4 K4>M1 M1>K1'],
  ['- Guardian', '-', 1, 'K1>M1 K2>M1 M1>K1,arm13'],
  ['-:90 Healer Healer:50', '-', 1, 'K1>M1 K3+1 K2>M1 K3>M1 M1>K1'],
  ['Fury:50 Fury:49', '-', 1, 'K1>M1 K2>M1 K2>M1 K2>M1 M1>K1'],
  ['Riposte', '- -', 1, 'K1>M1 M1>K1 K1>M1 M2>K1'],
  ['- Cleave Cleave', '- -', 1, 'K1>M1 K2>M1 K2>M2 K3>M1 M1>K1 M2>K1'],
  ['Sling', '- -', 1, 'K1>M2,hit6 M1>K1 M2>K1'],
  ['Charge', '-', 3, 'K1>M1,dmg10 M1>K1'],
  ['Charge', '-', 4, 'K1>M1 M1>K1'],
  ['Slayer', '-:0 -', 1, 'K1>M2,dmg8 M2>K1'],
  ['Slayer', '- -', 1, 'K1>M1 M1>K1 M2>K1'],
  ['- Bow+Charge', '-', 1, 'K1>M1 K2>M1,dmg10 K2>M1,dmg10 M1>K1'],
  ['- - -', 'Sweeper', 1, 'K1>M1 K2>M1 K3>M1 M1>K1 M1>K2'],
  ['- -:60 -', 'Hunter', 1, 'K1>M1 K2>M1 K3>M1 M1>K2'],
  ['-', 'Shell', 1, 'K1>M1,dmg2 M1>K1'],
  ['- - -', 'Flier', 1, 'K1>M1,arm16,dmg0 K2>M1,arm16,dmg0 K3>M1 M1>K1'],
  ['-', 'Mender', 1, 'K1>M1 M1+3 M1>K1'],
  ['-', '- Howler', 1, 'K1>M1 M1>K1,hit4 M2>K1,hit4'],
  ['-', 'Ambusher', 1, 'K1>M1 M1>K1 M1>K1 M1>K1'],
  ['-', 'Ambusher', 2, 'K1>M1 M1>K1'],
  ['- -', 'Breath', 2, 'K1>M1 K2>M1 M1>K1'],
  ['- -', 'Breath', 3, 'K1>M1 K2>M1 M1>K1 M1>K2'],
  ['- -', 'Firestorm', 1, 'K1>M1 K2>M1 M1>K1 M1>K2'],
  ['-', 'Ironclad', 1, 'K1>M1,dmg1 M1>K1 M1>K1'],
  ['- -', 'Behind_you', 1, 'K1>M1 K2>M1 M1>K2 M1>K2'],
  ['-', '- Brood', 1, 'K1>M1 M1>K1 M2>K1 M2>K1 M2>K1'],
  ['- - -', 'On_the_wing', 1, 'K1>M1,arm18,dmg0 K2>M1,arm18,dmg0 K3>M1 M1>K1 M1>K2 M1>K3'],
  ['- - -', 'Iron_hide', 1, 'K1>M1 K2>M1,dmg1 K3>M1,dmg1 M1>K2 M1>K2 M1>K2'],
  ['- -', 'From_behind', 1, 'K1>M1 K2>M1 M1>K2 M1>K2 M1>K2'],
  ['- - - -', 'From_above', 1, 'K1>M1 K2>M1 K3>M1 K4>M1 M1>K3 M1>K3 M1>K3'],
  ['- - - -', 'Side-striker', 1, 'K1>M1 K2>M1 K3>M1 K4>M1 M1>K2'],
  ['- - - -', 'Roof-crawler', 1, 'K1>M1 K2>M1 K3>M1 K4>M1 M1>K3'],
  ['- - -', 'Tail-biter', 1, 'K1>M1 K2>M1 K3>M1 M1>K3'],
  ['-', 'Lordly_might', 1, 'K1>M1 M1>K1,dmg10'],
  ['Bow Shield', 'About_turn', 2, 'K1>M1 K2>M1 M1>K1'],
  ['Bow Shield', 'About_turn', 3, 'reversed K1>M1 K1>M1 K2>M1 M1>K2,arm14'],
];

test.each(CASES)('%s against %s, in round %i: %s', (knights, monsters, round, blows) => {
  const battle = battleOf(knights, monsters);
  const rounds = Array.from({ length: round }, () => battle.playRound());
  expect(rounds.at(-1).map(tell).join(' ')).toBe(blows);
});

test.each([
  ['Forager', '-:8', 5],
  ['Forager:4', '-', 0],
  ['-', 'Snuffer:12', -2],
])('%s against %s changes the oil by %i', (knights, monsters, oil) => {
  const battle = battleOf(knights, monsters);
  battle.fight();
  expect(battle.oil).toBe(oil);
});

test('a tally gives each blow to the trait that granted, aimed, sharpened or stopped it', () => {
  const { knights, monsters } = battleOf('Charge Pike Captain Rearguard', '-:200');
  const tallied = (foes) => {
    const battle = new TalliedBattle(knights, foesFrom(foes, BUILT_IN_TRAITS), steady, BUILT_IN_TRAITS);
    battle.playRound();
    return battle.deeds.map(({ knight, trait, dealt, saved }) => `${knight} ${trait} ${dealt} ${saved}`);
  };
  const foe = monsters[0].observe();
  expect(tallied([{ ...foe, traits: ['Stalker'] }])).toEqual(['1 Charge 6 0', '2 Pike 4 0', '4 Rearguard 0 3']);
  // Against this armor, the second knight hits only because of the Captain. The last would hit without him.
  expect(tallied([{ ...foe, armor: 18 }])).toEqual(['3 Captain 4 0', '2 Pike 4 0']);
});

test('every trait has a case above', () => {
  const tried = `${CASES.flat().join(' ').replaceAll('_', ' ')} Forager Snuffer`;
  const all = [
    ...BUILT_IN_TRAITS.knights,
    ...BUILT_IN_TRAITS.monsters,
    ...LORDS.map(({ trait }) => trait),
    ...SECOND_RULES_TRAITS,
  ];
  expect(all.map(({ name }) => name).filter((name) => !tried.includes(name))).toEqual([]);
});

test("a mod's trait fights like any other, and even a battle of healers ends", () => {
  const troll = { name: 'Deathless', rule: 'heals fully', beforeTurn: ({ self, heal }) => heal(self, 100) };
  const battle = battleOf('Deathless', 'Deathless', new TraitBook({ traits: { knights: [troll] } }));
  expect(battle.fight().at(-1)).toEqual({ type: 'battle-ended', result: 'defeat', rounds: 100 });
  expect(battle.knights[0].standing).toBe(false);
});

const bookWith = (fields) => new TraitBook({ traits: { knights: [{ name: 'Odd', rule: 'is odd', ...fields }] } });

test.each([
  [{ aim: ({ foes }) => foes[0] }, /Odd, aim must return an array of foes/],
  [{ aim: ({ foes }) => [foes[5]] }, /Odd, aim must return an array of foes/],
  [{ aim: ({ allies }) => allies }, /Odd, aim must return an array of foes/],
  [{ extraAttacks: ({ place }) => 1 / place }, /Odd, extraAttacks must return a whole number/],
  [{ onBlow: (_, blow) => Object.assign(blow, { bonus: 0.5 }) }, /Odd, a blow's modifier/],
  [{ onBlow: (_, blow) => Object.assign(blow, { damage: 5 }) }, /Odd, a blow has no field "damage"/],
  [{ beforeTurn: ({ self }) => Object.assign(self, { rage: 1 }) }, /Odd, a fighter is given a new field/],
  [{ beforeTurn: ({ heal }) => heal(3) }, /Odd, heal takes/],
  [{ afterVictory: ({ changeOil }) => changeOil() }, /Odd, changeOil takes/],
  [{ menace: 0 }, /Odd, menace must be above 0/],
  [{ name: 'shield' }, /called Shield already/],
])("a slip in a mod's trait is named (%#)", (fields, message) => {
  expect(() => battleOf('Odd', '-:8', bookWith(fields)).fight()).toThrow(message);
});

test("a mod's trait that sorts the foes moves nobody", () => {
  const book = bookWith({ aim: ({ foes }) => foes.reverse().slice(0, 1) });
  expect(battleOf('Odd -', '- -', book).playRound().map(tell).join(' ')).toBe('K1>M2 K2>M1 M1>K1 M2>K1');
});

test("a fighter whom a mod's trait brings to 0 health leaves the line at once", () => {
  const poison = bookWith({ beforeTurn: ({ foes }) => foes[0].addDamage(3) });
  expect(battleOf('Odd -', '-:3 -', poison).playRound().map(tell).join(' ')).toBe('K1>M2 K2>M2 M2>K1');
  expect(battleOf('Odd', '-:3', poison).fight().at(-1)).toMatchObject({ result: 'victory', rounds: 1 });
  const thorns = bookWith({ onBlow: ({ self }, blow) => blow.defender === self && blow.attacker.addDamage(5) });
  expect(battleOf('Odd', '-:9 -:8', thorns).fight().at(-1)).toMatchObject({ result: 'victory', rounds: 2 });
});

test('the rest of a turn sees a fall that a trait caused', () => {
  const bleeding = bookWith({ beforeTurn: ({ self }) => self.addDamage(3) });
  expect(battleOf('-:10 Odd+Healer:3', '-', bleeding).playRound().map(tell).join(' ')).toBe('K1>M1 M1>K1');
  const lastStand = bookWith({
    beforeTurn: ({ foes }) => foes[0].addDamage(3),
    extraAttacks: ({ foes }) => Number(foes.length === 1),
  });
  expect(battleOf('Odd', '-:3 -', lastStand).playRound().map(tell).join(' ')).toBe('K1>M2 K1>M2 M2>K1');
  const splash = bookWith({
    aim: ({ foes }) => foes.slice(-1),
    extraAttacks: () => 1,
    onBlow: ({ self, foes }, blow) => blow.attacker === self && foes.length > 1 && foes[0].addDamage(3),
  });
  const battle = battleOf('Odd', '-:3 -:50 -', splash);
  battle.playRound();
  expect(battle.monsters.map(({ hp }) => hp)).toEqual([0, 47, 92]);
});

test('the knights lose if both sides fall together', () => {
  const thorns = bookWith({ onBlow: ({ self }, blow) => blow.defender === self && blow.attacker.addDamage(5) });
  expect(battleOf('Odd:1', '-:9', thorns).fight().at(-1)).toMatchObject({ result: 'defeat', rounds: 1 });
});
