import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STRESS } from '../../../../test/support/sample.js';
import { CSVGameData, findUnhittable } from './csv-game-data.js';
import { makeRoster } from './files.js';

const ROSTER = 'Wenna,35,14,1,D8,0\nRené d’Œuf,30,12,-1,D10,7\nTalan,40,16,2,D6,120\n';
const DATA = 'MOB,Mud Eel,18,9,-1,D4\nMOB,Bête €,60,14,2,D8\nFORTUNE,Dry Socks,0,0,2,-\nFORTUNE,Cramp,-5,-1,0,D12\n';
const CLEAN = {
  knights: [
    ['Wenna', 35, 14, 1, 'D8', 0],
    ['René d’Œuf', 30, 12, -1, 'D10', 7],
    ['Talan', 40, 16, 2, 'D6', 120],
  ],
  monsters: [
    ['Mud Eel', 18, 9, -1, 'D4'],
    ['Bête €', 60, 14, 2, 'D8'],
  ],
  fortunes: [
    ['Dry Socks', 0, 0, 2, null],
    ['Cramp', -5, -1, 0, 'D12'],
  ],
};

const load = (roster, data = DATA) =>
  CSVGameData.parse({ roster: { name: 'r.csv', content: roster }, data: { name: 'd.csv', content: data } });
const read = (...files) =>
  Object.fromEntries(Object.entries(load(...files).records).map(([kind, rows]) => [kind, rows.map(Object.values)]));
const byRow = (text, change) => text.replace(/.+/g, (line) => change(line.split(',')).join(','));

describe('a file as people save it reads as a clean one', () => {
  test.each(
    Object.entries({
      clean: (text) => text,
      semicolons: (text) => text.replaceAll(',', ';'),
      tabs: (text) => text.replaceAll(',', '\t'),
      'a sep= line': (text) => `sep=;\r\n${text.replaceAll(',', ';')}`,
      quotes: (text) => byRow(text, (cells) => cells.map((cell) => `"${cell}"`)),
      'quotes in spaces': (text) => byRow(text, (cells) => cells.map((cell) => ` "${cell}" `)),
      'no-break spaces': (text) => text.replaceAll(',', '\u00a0,\u202f').replaceAll(' ', '\u00a0'),
      'empty cells and rows': (text) => `\n,,\n${text.replaceAll('\n', ',,,\n \n,,,\n')}`,
      'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
      'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'mixed line ends, and none at the end': (text) => text.replace('\n', '\r').replace('\n', '\r\n').trim(),
      'a title': (text) => `"Spring, 2nd try",,,\n\n${text}`,
      comments: (text) => `# a "stray quote, 1, 2\n${text}#MOB,Old,1,1,1,D4\n`,
      'an id column': (text) => text.replace(/^(?=.)/gm, (_, at) => `${at},`),
      'letter case': (text) =>
        text
          .replaceAll('MOB', 'Monster')
          .replace('FORTUNE', 'fortune')
          .replace(/,D(\d)/g, ',1d$1'),
      'no die, in a word': (text) => text.replace(',-\n', ',None\n'),
      'no die, as a long dash': (text) => text.replace(',-\n', ',—\n'),
      signs: (text) => text.replaceAll(',2,', ',+2,').replace(',-1', ',−1').replace(',-5', ',–5'),
      exponents: (text) => text.replace(/,(-?\d+)/g, (_, number) => `,${Number(number).toExponential(4)}`),
      'wide digits and letters': (text) =>
        text.replace(/[\dD](?!ry)|MOB/g, (found) =>
          String.fromCharCode(...[...found].map((character) => character.charCodeAt(0) + 0xfee0)),
        ),
      'decimal points': (text) => text.replace(/,(-?\d+)/g, ',$1.0'),
      'decimal commas': (text) => text.replaceAll(',', ';').replace(/;(-?\d+)/g, ';$1,00'),
    }),
  )('%s', (_, form) => {
    expect(read(form(ROSTER), form(DATA))).toEqual(CLEAN);
  });

  test('a header in any order, with a warning for an unknown column', () => {
    const roster = `#,XP,Knight,Notes,Armour,maxHP,Damage Die,"Hit\nModifier"\n${byRow(ROSTER, (c) => [9, c[5], c[0], 'x', c[2], c[1], c[4], c[3]])}`;
    const data = byRow(`Type,Name,Health,AC,To Hit,Die\n${DATA}`, (cells) => cells.reverse());
    expect(read(roster, data)).toEqual(CLEAN);
    expect(load(roster, data).warnings).toEqual(['r.csv, line 1, column 4: the unknown column "Notes" is not used.']);
  });

  test.each([
    ['Kay,30,14,1,D8', ['Kay', 30, 14, 1, 'D8', 0]],
    ['Kay,30,14,1,D8,', ['Kay', 30, 14, 1, 'D8', 0]],
    ['Kay;30;14;-0;D8;1\u00a0200', ['Kay', 30, 14, 0, 'D8', 1200]],
    ['#1 Knight,30,14,1,D8,2', ['#1 Knight', 30, 14, 1, 'D8', 2]],
    ['7,30,14,1,D8,2', ['7', 30, 14, 1, 'D8', 2]],
    ['Fortune,30,14,1,D8,2', ['Fortune', 30, 14, 1, 'D8', 2]],
    ['Kay "the Tall",30,14,1,D8,2', ['Kay "the Tall"', 30, 14, 1, 'D8', 2]],
    ['K\x1b[2J,30,14,1,D8,2', ['K\ufffd[2J', 30, 14, 1, 'D8', 2]],
  ])('%j', (row, knight) => {
    expect(read(row).knights).toEqual([knight]);
  });
});

describe('anything else is an error with its file, line and column', () => {
  test.each([
    ['Kay,many,14,1,D8,0', 'line 4, column 2: the health must be a whole number'],
    ['Kay,30.5,14,1,D8,0', 'column 2: the health must be a whole number, not the fraction'],
    ['Kay,30,14,1,D8,1.000', 'column 6: the xp "1.000" could be thousands or a fraction'],
    ['Kay,30,14,1,D8,1.2E+03', 'column 6: the xp "1.2E+03" may have been rounded'],
    ['Kay,3.05E+01,14,1,D8,0', 'column 2: the health must be a whole number, not the fraction'],
    ['Kay,0,14,1,D8,0', 'column 2: the health must be from 1 to 9,999'],
    ['Kay,30,-10000,1,D8,0', 'column 3: the armor must be from -9,999 to 9,999'],
    ['Kay,30,14,1,D8,1000000000', 'column 6: the xp must be from 0 to 999,999,999'],
    ['Kay,30,14,1,2d6,0', 'column 5: the die must be D4'],
    ['Kay,30,1,D8,0', 'A value is missing'],
    ['Kay, the Tall,30,14,1,D8,0', 'A value is extra'],
    ['Kay,30,14,1,D8,0,9', 'column 7: "9" is an extra value'],
    [',30,14,1,D8,0', 'column 1: the name is missing'],
    [`${'K'.repeat(101)},30,14,1,D8,0`, 'limit of 100 characters'],
    ['"Kay,30,14,1,D8,0\nBors",30,14,1,D8,0', 'line 4: a quotation mark is not closed'],
    ['Kay;30;14;1;D8;0', 'line 4: its values must be separated by commas, semicolons or tabs, the same in every row'],
    ['Total', 'line 4, column 2: the health is missing'],
  ])('%j', (row, message) => {
    expect(() => load(ROSTER + row)).toThrow(message);
  });

  test.each([
    ['', DATA, 'r.csv: there are no knights'],
    [`Kay;30;14;1;D8;0\n${ROSTER}`, DATA, 'r.csv, line 1'],
    ['Kay, the Tall,30,14,1,D8,0', DATA, 'r.csv, line 1, column 2'],
    [`name,hp,hit,die\n${ROSTER}`, DATA, 'no column for the armor'],
    [`name,hp,health,armor,hit,die\n${ROSTER}`, DATA, 'column 3: this is a second column for the health'],
    [DATA, ROSTER, /r.csv: .* game data, not a roster.\nd.csv: .* a roster, not game data/],
    [ROSTER, `${DATA}MBO,Rat,5,5,0,D4`, 'd.csv, line 5, column 1: the kind must be MOB or FORTUNE'],
    [ROSTER, 'MOB,Rat,5,5,0,D4', 'no FORTUNE'],
    [ROSTER, 'FORTUNE,Omen,0,0,0,-', 'no monster'],
    [Buffer.from('PK\x03\x04\x14\0'), DATA, 'a workbook'],
    [Buffer.from([1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), DATA, 'not a text file'],
    [Buffer.from([0xef, 0xbb, 0xbf, 0x41, 0xe9]), DATA, 'not UTF-8'],
    [Buffer.from('\xc8\xe2\xe0\xed,35,14,1,D8', 'latin1'), DATA, /^r.csv: this is not UTF-8.*"CSV UTF-8"/],
    [Buffer.from('Ren\xe9,35,14,1,D8', 'latin1'), DATA, /^r.csv: this is not UTF-8.*"CSV UTF-8"/],
    [Buffer.from('Kay,35,14,1,D8', 'utf16le'), DATA, /not UTF-8.*"CSV UTF-8"/],
    [Buffer.from([0xff, 0xfe, 0x41]), DATA, 'not UTF-16LE'],
    ['Kay,30,14,1,D8,0\n'.repeat(50_001), DATA, 'limit of 50,000 rows'],
    [Buffer.alloc(11 * 1024 * 1024), DATA, 'limit of 10 MB'],
  ])('bad file %#', (roster, data, message) => {
    expect(() => load(roster, data)).toThrow(message);
  });

  test('all the bad rows at once, up to twenty', () => {
    expect(() => load('Kay,x,14,1,D8,0\n'.repeat(25))).toThrow(
      /^(r.csv, line \d+, column 2.*\n){20}r.csv: and 5 more bad rows.$/,
    );
  });
});

test('a monster that nothing can hit gets a warning, counting the best fortune', () => {
  expect(findUnhittable(load(ROSTER, `${DATA}MOB,Wall,9,24,0,D4\nMOB,Door,9,23,0,D4`).records)).toEqual([
    'No knight can hit Wall, whose armor is 24.',
  ]);
});

test('any roster comes back from a save unchanged, and no spreadsheet would run a name', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'=+-@\'"#,; 1', 'D8', 'MOB', 'name', 'sep=', '騎', '🐉'),
    fc.string({ maxLength: 3 }),
  );
  const figure = fc.integer({ min: -9999, max: 9999 });
  const knight = fc.record(
    {
      name: fc
        .array(piece, { minLength: 1, maxLength: 8 })
        .map((pieces) => pieces.join('').trim())
        .filter(Boolean),
      maxHp: fc.integer({ min: 1, max: 9999 }),
      armor: figure,
      hitModifier: figure,
      damageDie: fc.constantFrom('D4', 'D6', 'D8', 'D10', 'D12', 'D20'),
      xp: fc.nat(999_999_999),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(knight, { minLength: 1, maxLength: 4 }), (knights) => {
      const text = makeRoster(knights);
      expect(load(Buffer.from(text)).records.knights).toEqual(knights);
      expect(text).not.toMatch(/^\ufeff?"?[=+\-@]/m);
      expect(text.startsWith('\ufeff')).toBe(/[騎🐉]/u.test(text));
    }),
    { numRuns: STRESS ? 3000 : 500 },
  );
});

test.each([
  ['Title\nCy\n', 'line 2: "Cy" is taken as part of the title.'],
  ['#1 Fan,35,14,1,D7,0\n', 'line 1: this is left out as a comment, though it looks like a row.'],
  [
    '# Name,Armor,HP,Hit,Die\n',
    'line 1: this is left out as a comment, though it looks like a header in another order.',
  ],
  ['Title\nWho,,PackedStats\nName,HP,AC,Hit,Die,XP\n', 'line 2: "Who PackedStats" is taken as part of the title.'],
  ['Title\n# name,hp,armor,hit,die\n', undefined],
])('what is left out above %j is not left out in silence', (top, warning) => {
  expect(load(top + ROSTER).warnings).toEqual(warning ? [`r.csv, ${warning}`] : []);
});
