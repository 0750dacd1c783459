import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSave } from '../../src/core/save.js';
import { makeBackup } from '../../src/core/storage/backup.js';
import { file, folder, json, run } from '../support/command.js';

const caves = (entries, title = 'Corridor') =>
  makeSave({ game: 'caves', rules: 1, setup: { board: ['A.$'], title }, entries });
const TUNNEL = makeSave({ game: 'tunnel', rules: 1, setup: { start: 'BO', goal: 'OB' }, entries: ['hint', 'left'] });
const KNIGHTS = makeSave({ game: 'knights', rules: 1, setup: {}, entries: [] });
const backup = (...saves) => makeBackup({ records: {}, saves });

const [{ fingerprint: CORRIDOR }] = json(['caves', 'solve', file('task.txt', 'A.$')]);

/** Runs `review` among the files, by their names. */
function review(files, ...flags) {
  const cwd = folder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return run(['review', ...Object.keys(files), ...flags], { cwd });
}

test('every game and every bad file gets a row, in order, and nothing is stored', () => {
  const home = folder();
  const files = [
    file('a.save', caves(['AE', 'AW', 'AE', 'AE'])),
    join(folder(), 'missing.save'),
    file('b.backup', backup(KNIGHTS, caves(['AN']), TUNNEL)),
    file('c.backup', backup(KNIGHTS)),
    file('d.save', KNIGHTS),
  ];
  expect(json(['review', ...files], [], { home })).toMatchObject([
    { file: files[0], puzzle: 'Corridor', result: 'won', moves: 4, par: { moves: 2 }, wasted: 2, hints: 0, stars: 2 },
    { file: files[1], error: expect.stringContaining('no such file') },
    { file: files[2], error: expect.stringContaining('game 2, line 2: the save is damaged') },
    { file: files[2], game: 'tunnel', result: 'unfinished', moves: 1, hints: 1, stars: 0 },
    { file: files[3], error: expect.stringContaining('no game of Caves or Tunnel') },
    { file: files[4], error: expect.stringContaining('a Knights save') },
  ]);
  expect(readdirSync(home)).toEqual([]);
});

test('one backup gets a table, with the reason for an error apart', () => {
  const { status, stdout, stderr } = review({ ada: backup(caves(['AE', 'AE']), 'my homework') });
  expect(stdout.split('\n')).toEqual([
    'File  Game   Puzzle    Result  Moves  Par  Wasted  Hints  Stars  Fingerprint',
    'ada                    error',
    `ada   Caves  Corridor  won         2    2       0      0      3  ${CORRIDOR}`,
    '',
  ]);
  expect(stderr).toBe('ada, game 2, line 1: this is not an Underhall save.\n');
  expect(status).toBe(0);
});

test('no name or title becomes a formula in a spreadsheet', () => {
  const { stdout } = review({ '@a': caves(['AE', 'AE'], '=1+1;=2, "x"'), '+b': '' }, '--csv');
  expect(stdout.split('\n')).toEqual([
    'file,game,puzzle,result,moves,par,wasted,hints,stars,proven,error,fingerprint',
    `'@a,caves,"'=1+1;'=2, ""x""",won,2,2,0,0,3,yes,,${CORRIDOR}`,
    `'+b,,,error,,,,,,,"'+b, line 1: this is not an Underhall save.",`,
    '',
  ]);
});

test('with nothing to mark, the rows are printed and the status is 1', () => {
  expect(review({ a: '' }, '--csv')).toMatchObject({ status: 1, stdout: expect.stringContaining('a,,,error') });
});

test('a save is marked by its best win, whatever came after it', () => {
  const entries = ['AE', 'AW', 'AE', 'AE', 'restart', 'AE', 'AE', 'undo', 'hint AE', 'AE', 'restart'];
  expect(json(['review', file('a.save', caves(entries))])).toMatchObject([{ status: 'won', moves: 2, stars: 3 }]);
});

test('a pasted save that has lost its last line end is still a win', () => {
  expect(json(['review', file('a.save', caves(['AE', 'AE']).trimEnd())])).toMatchObject([{ status: 'won' }]);
});

test('an easier board under the same title has another fingerprint, and another title does not change it', () => {
  const easier = makeSave({ game: 'caves', rules: 1, setup: { board: ['A$'], title: 'Corridor' }, entries: ['AE'] });
  const rows = json(['review', file('a.save', easier), file('b.save', caves(['AE'], 'Mine'))]);
  expect(rows.map(({ fingerprint }) => fingerprint === CORRIDOR)).toEqual([false, true]);
});

test.each([
  [['Year (2)'], ['Year (2)/pupil 2/a.save', 'Year (2)/pupil 10/a.save']],
  [['Year (2)/*/*.save'], ['Year (2)/pupil 2/a.save', 'Year (2)/pupil 10/a.save']],
  [
    ['Year (2)/pupil ?', 'none/*'],
    ['Year (2)/pupil 2/a.save', 'none/*'],
  ],
])('%j stands for its files', (names, files) => {
  const cwd = folder();
  for (const pupil of ['pupil 10', 'pupil 2']) {
    mkdirSync(join(cwd, 'Year (2)', pupil), { recursive: true });
    for (const name of ['a.save', 'a.save.lock', '.DS_Store'])
      writeFileSync(join(cwd, 'Year (2)', pupil, name), caves(['AE']));
  }
  expect(json(['review', ...names], [], { cwd }).map((row) => row.file)).toEqual(files);
});

test('a backup may be larger than a save, and have its fields in any order', () => {
  const { underhallBackup, ...rest } = JSON.parse(backup(caves(['AE', 'AE'])));
  const text = JSON.stringify({ ...rest, draft: '.'.repeat(51 * 2 ** 20), underhallBackup });
  expect(json(['review', file('a.backup', text)])).toMatchObject([{ result: 'won' }]);
});

test('a pasted save may begin with blank lines', () => {
  expect(json(['review', file('a.save', `\n \n${caves(['AE', 'AE'])}`)])).toMatchObject([{ status: 'won' }]);
});

test('a named save keeps every win that was made in it, until --new sets it aside', () => {
  const [save, set] = [join(folder(), 'a.save'), file('set.txt', '; One\nA$\n\n; Two\nA.$\n')];
  const rowsOf = (path) => json(['review', path]).map(({ puzzle, stars }) => `${puzzle} ${stars}`);
  json(['caves', '--board', set, '--save', save], ['AE', 'retry', 'next', 'AE']);
  expect(rowsOf(save)).toEqual(['One 3', 'Two 0']);
  json(['caves', '--save', save], ['AE', 'restart', 'new']);
  expect(rowsOf(save)).toEqual(['One 3', 'Two 3']);
  const { stderr } = run(['caves', '--save', save, '--new']);
  expect(rowsOf(/kept as (.*)\./.exec(stderr)[1])).toEqual(['One 3', 'Two 3']);
  expect(json(['review', save])).toMatchObject([{ moves: 0 }]);
});
