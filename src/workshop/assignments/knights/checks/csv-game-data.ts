import { type Check, doing, drawMany, expect, fail, NOT_SHARED, show } from '../../../guest/kit.js';
import { CSVGameData } from '../model/csv-game-data.js';
import type { Fortune } from '../model/fortune.js';
import type { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';
import { answersOf, expectAfter, expectAnswers, label, type Values } from './compare.js';

const KNIGHTS = [
  ['Osric', 30, 14, 2, 'D8', 5],
  ['Maud the Bold', 124, 9, -1, 'D10', 0],
  ['Ida', 18, 16, 0, 'D20', 12],
] as const;
const RAT: Values = ['Rat', 9, 11, 0, 'D4'];
const TROLL: Values = ['Cave Troll', 40, 13, -2, 'D10'];
const AXE: Values = ['Heavy Axe', 5, -1, 3, 'D12'];
const BOOTS: Values = ['Wet Boots', -4, 0, -2];

const monsterRow = (values: Values): string => `MOB,${values}`;
const fortuneRow = (values: Values): string => `FORTUNE,${values}${values[4] ? '' : ',-'}`;
const MIXED = [monsterRow(RAT), fortuneRow(BOOTS), fortuneRow(AXE), monsterRow(TROLL)];

/** Holds the student's CSVGameData, and the two texts that it was made from. */
interface Example {
  readonly data: CSVGameData;
  readonly gameData: string;
  readonly roster: string;
}

function read(rows = MIXED, lineEnd = '\n', lastEnd = ''): Example {
  const [gameData = '', roster = ''] = [rows, KNIGHTS].map((lines) => lines.join(lineEnd) + lastEnd);
  doing(`new CSVGameData(${show(gameData)}, ${show(roster)})`);
  return { data: new CSVGameData(gameData, roster), gameData, roster };
}

const AFTER_ANOTHER = ` A second CSVGameData was made since then. ${NOT_SHARED}`;

/** Reads other texts, which must not change any data that was made before. */
function readAnother(): void {
  doing('The constructor of a second CSVGameData');
  new CSVGameData('MOB,Bat,2,8,1,D6\nFORTUNE,Good Meal,2,0,0,-', 'Hal,3,6,1,D4,1');
}

/** `note` is added to the rule in each message. */
function expectKnights({ data, roster }: Example, note = ''): void {
  doing(`CSVGameData.getKnights, with the roster ${show(roster)}`);
  const knights = data.getKnights();
  if (knights.length !== KNIGHTS.length)
    fail(
      `expected ${KNIGHTS.length} knights, got ${knights.length}: ${label(knights)}. Each row is one knight.${note}`,
    );
  KNIGHTS.forEach(([name, maxHP, armor, hit, die, getXP], index) => {
    const done = `CSVGameData, reading the row ${show(String(KNIGHTS[index]))} of the roster`;
    const why = `A row has the name, maximum health, armor, hit modifier, die and XP.${note}`;
    expectAfter(
      done,
      `knight ${index + 1}`,
      knights[index],
      { ...answersOf([name, maxHP, armor, hit, die]), getXP },
      why,
    );
    expectAfter(
      done,
      `knight ${index + 1}`,
      knights[index],
      { getId: index + 1 },
      'In every new CSVGameData, ids count from 1.',
    );
  });
}

/** The monsters and the fortunes can be seen only by drawing them, so this draws until each must have appeared. */
function expectDrawn({ data, gameData }: Example, kind: 'MOB' | 'FORTUNE', note = ''): void {
  const [noun, rows] = kind === 'MOB' ? ['monster', [TROLL, RAT]] : ['fortune', [AXE, BOOTS]];
  const when = `CSVGameData, reading ${show(gameData)}, then drawing many ${noun}s`;
  const drawn = drawMany(when, 60, (): Mob | Fortune | undefined => {
    try {
      return kind === 'MOB' ? data.getRandomMonsters(1)[0] : data.getRandomFortune();
    } catch {
      // GameData may throw if its list is empty. The message below tells the student more than that error would.
      return undefined;
    }
  });
  const names = [...new Set(drawn.flatMap((one) => (one ? [one.getName()] : [])))].sort();
  const should = show(rows.map(([name]) => name));
  if (show(names) !== should)
    fail(`expected the names ${should}, got ${show(names)}. Each ${kind} row, and no other, becomes a ${noun}.${note}`);
  for (const values of rows) {
    const row = (kind === 'MOB' ? monsterRow : fortuneRow)(values);
    const dash = values[4] ? '' : ' A dash means no die.';
    const why = `After ${kind} come the name, health, armor, hit modifier and die.${dash}${note}`;
    const one = drawn.find((other) => other?.getName() === values[0]);
    expectAfter(`CSVGameData, reading the row ${show(row)}`, `that ${noun}`, one, answersOf(values), why);
  }
}

/** Checks the rows of one kind. A row of the other kind has this kind's word in its name. */
function expectRows(kind: 'MOB' | 'FORTUNE'): void {
  const example = read();
  expectDrawn(example, kind);
  readAnother();
  expectDrawn(example, kind, AFTER_ANOTHER);
  const row = kind === 'MOB' ? fortuneRow(['MOB Bane', 1, 1, 1, 'D6']) : monsterRow(['FORTUNE Thief', 5, 9, 1, 'D6']);
  expectDrawn(read([row, ...MIXED]), kind, ' Only the first cell says what kind a row is.');
}

const READS = [
  'Each row of the roster becomes a knight, and the ids count from 1.',
  'Each MOB row becomes a monster.',
  'Each FORTUNE row becomes a fortune, and - means that it has no die.',
] as const;

export const csvChecks: readonly Check[] = [
  {
    name: READS[0],
    run() {
      const first = read();
      for (const example of [first, read()]) {
        expectKnights(example);
        expectAnswers('CSVGameData', example.data, 'on new data', { getActiveKnights: [] }, 'The party starts empty.');
      }
      readAnother();
      expectKnights(first, AFTER_ANOTHER);
    },
  },
  {
    name: READS[1],
    run: () => expectRows('MOB'),
  },
  {
    name: READS[2],
    run() {
      expectRows('FORTUNE');
      expectDrawn(read([fortuneRow(AXE), monsterRow(RAT), fortuneRow(BOOTS)]), 'FORTUNE');
    },
  },
  {
    name: 'A line may end with \\n or \\r\\n, and the last line may have no line end.',
    restsOn: READS,
    run() {
      const windows = ' These lines end with \\r\\n, and the \\r is not part of a cell.';
      const last = ' The empty string after the last line end is not a row.';
      for (const example of [
        [read(MIXED, '\n', '\n'), last],
        [read(MIXED, '\r\n'), windows],
        [read(MIXED, '\r\n', '\r\n'), windows + last],
      ] as const) {
        const [texts, note] = example;
        expectKnights(texts, note);
        for (const kind of ['MOB', 'FORTUNE'] as const) expectDrawn(texts, kind, note);
      }
    },
  },
  {
    name: 'save returns the current row of every knight, each with a line end after it.',
    member: 'save',
    restsOn: [READS[0]],
    run() {
      const { data, roster } = read();
      const expectSaved = (when: string, should: string, why: string): void => {
        doing(`CSVGameData.save, ${when}`);
        const text = data.save();
        expect(typeof text === 'string' ? text.replaceAll('\r\n', '\n') : text, `${should}\n`, why);
      };
      expectSaved('on new data', roster, 'Every knight has a row, and every row has a line end, even the last.');
      readAnother();
      expectSaved('after a second CSVGameData was made', roster, NOT_SHARED);
      const ida = data.getKnights()[2] as Knight;
      data.setActive(ida);
      ida.addXP(1);
      ida.addDamage(3);
      ida.setActiveFortune(data.getRandomFortune());
      const when = 'after Ida joined the party, and got 1 XP, 3 damage and a fortune';
      expectSaved(when, roster.replace(/12$/, '13'), "Each row is that knight's toCSV(), in the order of the roster.");
      const why = 'Saving changes nothing.';
      expectAfter(`CSVGameData.save, ${when}`, 'the data', data, { getActiveKnights: [ida] }, why);
      expectAfter(`CSVGameData.save, ${when}`, 'Ida', ida, { getDamage: 3 }, why);
    },
  },
].map((check) => ({ member: 'constructor', ...check, file: 'csv-game-data.ts' }));
