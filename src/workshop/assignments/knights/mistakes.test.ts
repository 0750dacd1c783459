import { describe, expect, test } from 'vitest';
import { sample } from '../../../../test/support/sample.js';
import { checkBehaviour, edited, failed, unpassed } from '../../../../test/support/workshop.js';
import { assignment } from './index.js';

/** Each row has a file, a beginner's mistake in it, and the edit of the model that makes the mistake. */
// biome-ignore format: the table is easier to read with one mistake on each line.
const MISTAKES = [
  ['dice.ts', 'forgets the + 1', ' + 1;', ';'],
  ['dice.ts', 'rounds', 'Math.floor(Math.random() * faces)', 'Math.round(Math.random() * (faces - 1))'],
  ['dice.ts', 'reads one digit of the die', 'die.slice(1)', 'die[1]'],
  ['fortune.ts', 'has a D4 by default', '= die;', "= die ?? 'D4';"],
  ['mob.ts', 'replaces the damage', '+= amount', '= amount'],
  ['mob.ts', 'stops health at 0', 'this.getMaxHP() - this.#damage', 'Math.max(0, this.getMaxHP() - this.#damage)'],
  ['mob.ts', 'reads the field for health', 'this.getMaxHP() -', 'this.#maxHP -'],
  ['mob.ts', 'copies nothing', 'return new Mob(', 'return this ?? new Mob('],
  ['knight.ts', 'calls itself', 'return super.getArmor()', 'return this.getArmor()'],
  ['knight.ts', 'saves the fortune', '[super.getMaxHP(), super.getArmor(),', '[super.getMaxHP(), this.getArmor(),'],
  ['knight.ts', 'keeps an old fortune', '= fortune;', '= fortune ?? this.#fortune;'],
  ['game-data.ts', 'takes five knights', '>= MOST_ACTIVE', '> MOST_ACTIVE'],
  ['game-data.ts', 'removes the last knight for a stranger', 'filter((member) => member !== knight)', 'toSpliced(this.#party.indexOf(knight), 1)'],
  ['game-data.ts', 'matches part of an id', 'String(knight.getId()) === query', 'String(knight.getId()).includes(query)'],
  ['game-data.ts', 'searches every id before any name', 'return knights.find(', 'return knights.find((one) => String(one.getId()) === query) ?? knights.find('],
  ['game-data.ts', 'may draw no monster', 'randomBelow(this.#party.length) + 1', 'randomBelow(this.#party.length + 1)'],
  ['game-data.ts', 'draws one kind of monster for a battle', 'return Array.from({ length }, () => pick(this.#monsters)', 'const kind = pick(this.#monsters);\nreturn Array.from({ length }, () => kind'],
  ['game-data.ts', 'rounds the number of monsters', 'randomBelow(this.#party.length) + 1', '1 + Math.round(Math.random() * (this.#party.length - 1))'],
  ['game-data.ts', 'draws the number again at each turn', 'const length = count ?? randomBelow(this.#party.length) + 1;', 'let length = 0;\nwhile (length < (count ?? randomBelow(this.#party.length) + 1)) length++;'],
  ['game-data.ts', 'returns inside forEach', 'knights.find(', 'knights.forEach('],
  ['csv-game-data.ts', 'looks for MOB in the whole row', "([kind]) => kind === 'MOB'", "(row) => row.join().includes('MOB')"],
  ['csv-game-data.ts', 'looks for FORTUNE in the whole row', "([kind]) => kind === 'FORTUNE'", "(row) => row.join().includes('FORTUNE')"],
  ['console-view.ts', 'prints a whole fortune', 'getActiveFortune()?.getName()', 'getActiveFortune()'],
  ['console-view.ts', 'uses quotes for backticks', `\`\${fighter.getName()} falls.\``, `'\${fighter.getName()} falls.'`],
  ['game-controller.ts', 'always quits', "command === 'bye'", "'bye'"],
  ['game-controller.ts', 'keeps the space before X', "'show '.length", "'show'.length"],
  ['csv-game-data.ts', 'splits only at \\n', '/\\r?\\n/', "'\\n'"],
  ['csv-game-data.ts', 'reads the empty last line', ".filter((line) => line !== '')", ''],
  ['csv-game-data.ts', 'keeps XP as text', 'Number(xp)', 'xp as unknown as number'],
  ['csv-game-data.ts', 'reads fortunes as monsters too', "kind === 'MOB'", "kind !== ''"],
  ['csv-game-data.ts', 'saves only the party', 'this.getKnights()', 'this.getActiveKnights()'],
  ['console-view.ts', 'uses console.log', "this.#print('No knight", "console.log('No knight"],
  ['console-view.ts', 'shows the maximum health', 'knight.getHP()', 'knight.getMaxHP()'],
  ['console-view.ts', 'prints the object', 'fighter.getName()} falls', 'fighter} falls'],
  ['console-view.ts', 'sorts the list by id', 'listKnights(knights: readonly Knight[]): void {', 'listKnights(knights: Knight[]): void { knights.sort((a, b) => a.getId() - b.getId());'],
  ['console-view.ts', 'takes the last monster off the list', 'namesOf(monsters)', '[namesOf(monsters), monsters.pop().getName()]'],
  ['console-view.ts', 'deals the damage', 'damage: number): void {', 'damage: number): void { defender.addDamage(damage);'],
  ['console-view.ts', 'takes a fortune away', 'printFallen(fighter: Mob): void {', 'printFallen(fighter: Mob): void { fighter.setActiveFortune?.(undefined);'],
  ['combat-engine.ts', 'draws one fortune for all', 'for (const knight of party) knight.setActiveFortune(this.#data.getRandomFortune())', 'const one = this.#data.getRandomFortune();\nfor (const knight of party) knight.setActiveFortune(one)'],
  ['combat-engine.ts', 'clears only the party', 'this.#data.getKnights()', 'this.#data.getActiveKnights()'],
  ['combat-engine.ts', 'draws the monsters twice', '[...monsters]', 'this.#data.getRandomMonsters()'],
  ['combat-engine.ts', 'lets a tie hit', '> defender.getArmor()', '>= defender.getArmor()'],
  ['combat-engine.ts', "uses the attacker's armor", 'defender.getArmor()', 'attacker.getArmor()'],
  ['combat-engine.ts', "rolls the defender's die", 'attacker.getDamageDie()', 'defender.getDamageDie()'],
  ['combat-engine.ts', 'rolls the damage twice', 'addDamage(damage)', 'addDamage(hits ? roll(attacker.getDamageDie()) : 0)'],
  ['combat-engine.ts', 'deals no damage', 'defender.addDamage(damage);', ''],
  ['combat-engine.ts', 'tells no misses', 'this.#view.printAttack', 'if (hits) this.#view.printAttack'],
  ['combat-engine.ts', 'lets a fighter stand at 0', 'getHP() <= 0', 'getHP() < 0'],
  ['combat-engine.ts', 'lets a miss cause a fall', 'hits && defender', 'defender'],
  ['combat-engine.ts', 'keeps a fallen knight', 'this.#data.removeActive(knight)', 'knight.resetDamage()'],
  ['combat-engine.ts', 'lets the monsters begin', 'this.#knightsAttack(standing);\n      this.#monstersAttack(standing);', 'this.#monstersAttack(standing);\n      this.#knightsAttack(standing);'],
  ['combat-engine.ts', 'lets fallen monsters attack', 'this.#monstersAttack(standing)', 'if (standing.length > 0) this.#monstersAttack(monsters)'],
  ['combat-engine.ts', 'gives XP only to the victor', 'for (const member of party) member.addXP', 'knight.addXP'],
  ['combat-engine.ts', 'heals the winners', 'return standing.length === 0', 'for (const one of this.#data.getKnights()) one.resetDamage();\nreturn standing.length === 0'],
  ['combat-engine.ts', 'never ends', 'standing.length > 0 && this', 'standing.length > 0 || this'],
  ['game-controller.ts', 'reads one word of X', "command.slice('show '.length)", "command.split(' ')[1]"],
  ['game-controller.ts', 'removes among all knights', 'this.#data.getActive(query)', 'this.#data.getKnight(query)'],
  ['game-controller.ts', 'does not trim', 'line.trim()', 'line'],
  ['game-controller.ts', 'cannot exit at the question', "if (command === 'exit' || command === 'bye')", "if (!this.#isAsking && (command === 'exit' || command === 'bye'))"],
  ['game-controller.ts', 'draws fortunes for every battle', "=== 'y') this.#fight()", "=== 'y') this.#beginQuest()"],
  ['game-controller.ts', 'still asks after a defeat', 'printDefeated();\n      this.#endQuest();', 'printDefeated();\n      this.#engine.clear();'],
  ['game-controller.ts', 'fights until a defeat', 'if (this.#engine.runBattle()) {', 'while (this.#engine.runBattle());\n    if (this.#isAsking) {'],
  ['game-controller.ts', 'heals after a quest', 'this.#engine.clear();', 'this.#engine.clear();\nfor (const one of this.#data.getKnights()) one.resetDamage();'],
  ['game-controller.ts', 'will not remove a badly hurt knight', 'if (knight) this.#data.removeActive', 'if (knight) knight.getDamage() < 2 && this.#data.removeActive'],
];

const earlier = new Map();

function reportOf(mistake) {
  const [file, , from, to] = MISTAKES.find(([, name]) => name === mistake);
  return checkBehaviour(assignment, edited(assignment.model, [file, from, to]), { earlier });
}

test.each(sample(MISTAKES, 10))('%s alone fails when it %s', async (file, mistake) => {
  const report = await reportOf(mistake);
  expect(failed(report)).not.toEqual([]);
  expect(unpassed(report).filter((result) => result.file !== file)).toEqual([]);
});

test('an engine gains nothing by catching what the view throws', async () => {
  const edit = ['combat-engine.ts', 'return standing', 'try { this.#view.askToContinue(); } catch {}\nreturn standing'];
  const report = await checkBehaviour(assignment, edited(assignment.model, edit), { earlier });
  expect(failed(report).map(({ message }) => message)).toEqual([expect.stringContaining('no call of askToContinue')]);
});

/** These are all the fields that a constructor sets. */
const FIELDS = assignment.files.flatMap((file) =>
  Array.from(assignment.model[file].matchAll(/^ {2}(?:readonly )?(#\w+)(?:(: .*?))?(?: = (.*))?;$/gm), (match) => [
    file,
    match[1],
    match,
  ]),
);

test.each(sample(FIELDS, 12))(
  '%s alone fails when all its objects share %s',
  async (file, field, [line, , , start]) => {
    // The constructor still sets the shared variable, so only an older object shows the mistake.
    const text = assignment.model[file]
      .replace(line, start ? `${field} = (shared = ${start});` : `${field} = (shared = undefined);`)
      .replace(new RegExp(`this.${field}\\b`, 'g'), 'shared');
    const report = await checkBehaviour(assignment, { ...assignment.model, [file]: `let shared;${text}` }, { earlier });
    expect([...new Set(unpassed(report).map((result) => result.file))]).toEqual([file]);
  },
);

describe('messages', () => {
  test.each(
    sample(
      [
        ['returns inside forEach', /as the same\. It returned undefined for every query/],
        ['uses quotes for backticks', /only between backticks/],
        ['prints a whole fortune', /becomes \[object Object\]/],
        ['always quits', /also returned false/],
        ['keeps the space before X', /searched for " osric" instead/],
      ],
      3,
    ),
  )('name the cause for an answer that %s', async (mistake, cause) => {
    expect(failed(await reportOf(mistake))[0].message).toMatch(cause);
  });

  test.each([
    [
      'takes five knights',
      'GameData.setActive(Ida), after setActive(Osric), setActive(Maud the Bold), setActive(Cedric), setActive(Hal 5th): expected false, got true. A party has four knights at most.',
    ],
    [
      'keeps XP as text',
      'CSVGameData, reading the row "Osric,30,14,2,D8,5" of the roster, then getXP() of knight 1: expected 5, got "5", which is a string and not a number. A row has the name, maximum health, armor, hit modifier, die and XP.',
    ],
    [
      'cannot exit at the question',
      'GameController.processCommand("exit"), with the party [Osric] at first, after "quest": expected false, got true. "exit" and "bye" end the game at any time, and do nothing else.',
    ],
    [
      'removes among all knights',
      'GameController.processCommand("remove ida"), with the party [Osric, Maud the Bold]: expected knightNotFound(), got no call. getActive("ida") finds nobody.',
    ],
  ])('for an answer that %s', async (mistake, message) => {
    expect(failed(await reportOf(mistake))[0].message).toBe(message);
  });

  test.each([
    'sorts the list by id',
    'takes the last monster off the list',
    'deals the damage',
    'takes a fortune away',
  ])('a view that %s loses one mark', async (mistake) => {
    const checks = unpassed(await reportOf(mistake)).map(({ check }) => check);
    expect(checks).toEqual(['The view changes no fighter and no list.']);
  });

  test('a tie that hits costs one mark, and its scene shows the damage that should not be there', async () => {
    const [{ message, scene }, ...others] = unpassed(await reportOf('lets a tie hit'));
    expect(others).toEqual([]);
    expect(message).toMatch(/^CombatEngine.runBattle, with Osric against Rat, at attack \d+: expected a miss, got /);
    expect(message).toContain("is 23. That is not greater than Rat's armor of 23.");
    expect(scene.at(-1).should.monsters).toEqual([{ name: 'Rat', hp: 50, maxHP: 50 }]);
    expect(scene.at(-1).yours.monsters[0].hp).toBeLessThan(50);
  });

  test('a mistake that only whole games find is shrunk to a few lines', async () => {
    const [{ check, message }] = unpassed(await reportOf('will not remove a badly hurt knight'));
    expect(check).toMatch(/^In whole games/);
    expect(message).toMatch(/^GameController.processCommand\("\s?remove .*"quest".*call removeActive for him/i);
    expect(message).not.toContain('...');
  });
});
