// Players hold files like these, so every release must open them. Add a fixture for each new version; change none.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, run } from './support/command.js';

const fixture = (name) => resolve('test/fixtures', name);
const copyOf = (name) => file(name, readFileSync(fixture(name)));

test.each([
  ['caves-1', 'caves', 'redo', { moves: 2, board: ['A*.#.', '..MO.', 'F.*#$'] }],
  ['caves-1-deep', 'caves', 'undo', { moves: 2 }],
  ['caves-1-set', 'caves', 'next', { board: ['A..$'], set: { number: 3, boards: 3, stars: 3 } }],
  ['tunnel-1', 'tunnel', 'redo', { moves: 2, cave: 'P' }],
  ['knights-1', 'knights', 'n', { status: 'camp' }],
  ['campaign-1', 'knights', 'fight', { campaign: { day: 3 } }],
  ['campaign-1-folded', 'knights', 'rest', { campaign: { day: 3 } }],
  ['expedition-1', 'expedition', 'MS', { oil: 42, moves: 99 }],
  ['expedition-4', 'expedition', 'keep', { status: 'floor', floor: 3, oil: 36 }],
])('%s opens as it was left, and plays on', (name, game, command, after) => {
  const [opened, next] = json([game, '--save', copyOf(`${name}.save`)], [command]);
  expect(opened).toMatchObject(JSON.parse(readFileSync(fixture(`${name}.expected.json`), 'utf8')));
  expect(next).toMatchObject({ ok: true, ...after });
});

test("knights-1-files writes the player's own roster back, with the XP that was won", () => {
  const path = join(folder(), 'out.csv');
  json(['knights', '--save', copyOf('knights-1-files.save')], [`save ${path}`]);
  expect(readFileSync(path, 'utf8')).toBe(
    '\ufeffId;Name;HP;AC;Hit;Die;XP;Trait;Notes\r\n7;Wenna;35;14;1;d8;4;Bow;"tall; kind"\r\n9;René;30;12;-1;d10;0;;\r\n',
  );
});

test('records-1 keeps its stars', () => {
  const home = folder();
  copyFileSync(fixture('records-1.json'), join(home, 'records.json'));
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
});

test('records-1-scores keeps the score and the deep stars, also through an import', () => {
  const home = folder();
  copyFileSync(fixture('records-1-scores.json'), join(home, 'records.json'));
  expect(run(['import', fixture('backup-1.json')], { home }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(home, 'records.json'), 'utf8')).bests).toMatchObject({
    'expedition lord 1': { score: 1563 },
    'caves deep level 1': { stars: 3, moves: 11 },
    'tunnel level 1': { stars: 3, moves: 4 },
  });
});

test('unsettled-1 gets its stars', () => {
  const home = folder();
  mkdirSync(join(home, 'unsettled'));
  copyFileSync(fixture('unsettled-1.txt'), join(home, 'unsettled', 'tunnel-first.txt'));
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
});

test('backup-1-draft brings its descent', () => {
  const home = folder();
  expect(run(['import', fixture('backup-1-draft.json')], { home }).stdout).toContain('1 new game');
  expect(json(['expedition', '--resume'], [], { home })[0]).toMatchObject({ floor: 4, moves: 98 });
});

test('backup-1 brings its games and its records', () => {
  const home = folder();
  expect(run(['import', fixture('backup-1.json')], { home }).stdout).toContain('3 new games');
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
  expect(json(['caves', '--resume'], [], { home })[0]).toMatchObject({ moves: 1, board: ['..#..', '.A#.$', '.M#..'] });
});

test('backup-1-dated brings its game with the time that it was last played', () => {
  const home = folder();
  expect(run(['import', fixture('backup-1-dated.json')], { home }).stdout).toContain('1 new game');
  const [name] = readdirSync(join(home, 'saves'));
  expect(statSync(join(home, 'saves', name)).mtime).toEqual(new Date('2025-01-01T00:00:00Z'));
});

/** The fixture has the files of a data folder, the oldest first. Its player won 24 boards, and then restarted the last. */
test('data-folder-1 keeps a row for each win and all its XP, through more play and a backup', () => {
  const [home, other, backup] = [folder(), folder(), join(folder(), 'backup.json')];
  const files = Object.entries(JSON.parse(readFileSync(fixture('data-folder-1.json'), 'utf8')));
  for (const [index, [name, text]] of files.entries()) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
    utimesSync(join(home, name), 1e9 + index, 1e9 + index);
  }
  run(['export', backup], { home });
  run(['import', backup], { home: other });
  const xpIn = (home) =>
    json(['knights', 'check'], [], { home })[0]
      .knights.map(({ xp }) => xp)
      .slice(0, 7);
  const easy = file('d.csv', 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n');
  for (const each of [home, other]) json(['knights', '--resume', '--data', easy], ['party 1', 'quest'], { home: each });
  json(['caves', '--resume'], Array(30).fill('new'), { home });
  run(['export', backup], { home });
  run(['import', backup], { home: other });
  expect(xpIn(other)).toEqual([3, 1, 2, 2, 1, 1, 0]);
  expect(json(['review', backup]).map(({ puzzle, result, stars }) => [puzzle, result, stars])).toEqual(
    Array.from({ length: 24 }, (_, index) => [`Lane ${index + 1}`, index < 3 ? 'recorded' : 'won', 3]),
  );
});

test('backup-1-wins brings its wins, its XP and its drafts, and its game is known by its id', () => {
  const [home, backup] = [folder(), join(folder(), 'backup.json')];
  run(['import', fixture('backup-1-wins.json')], { home });
  expect(json(['knights', 'check'], [], { home })[0].knights[1].xp).toBe(7);
  json(['tunnel', '--resume'], ['enter'], { home });
  expect(run(['import', fixture('backup-1-wins.json')], { home }).stdout).toContain('You already had 1 game');
  run(['export', backup], { home });
  expect(json(['review', backup])).toMatchObject([
    { puzzle: 'week, board 2', stars: 3 },
    { game: 'tunnel', moves: 2 },
  ]);
  expect(readFileSync(backup, 'utf8')).toMatch(/First sketch.*Second sketch/s);
});

test('backup-1-work passes through the terminal with its Workshop files unchanged, and can be reviewed', () => {
  const [home, backup, original] = [folder(), join(folder(), 'backup.json'), fixture('backup-1-work.json')];
  const workIn = (path) => JSON.parse(readFileSync(path, 'utf8')).work.sort();
  run(['import', original], { home });
  expect(run(['import', original], { home }).stdout).toContain("work from the browser's Workshop is kept");
  run(['export', backup], { home });
  expect(workIn(backup)).toEqual(workIn(original));
  expect(json(['review', original])).toHaveLength(1);
});

test('caves-1-wins carries the win of an earlier board, also when it is played on', () => {
  const save = copyOf('caves-1-wins.save');
  json(['caves', '--save', save], ['AE']);
  expect(json(['review', save])).toMatchObject([
    { puzzle: 'One', stars: 3 },
    { puzzle: 'Two', stars: 3 },
  ]);
});

test('expedition-1-walk undoes its last walk in one go', () => {
  const [before, after] = json(['expedition', '--save', copyOf('expedition-1-walk.save')], ['undo']);
  expect(before.moves).toBeGreaterThan(after.moves + 1);
  expect(after).toMatchObject({ status: 'floor', moves: 4 });
});

test('expedition-1-poison keeps its ending, since the first rules never saw poison fell the last monster', () => {
  const mod = fixture('expedition-1-poison.mjs');
  const [opened] = json(['expedition', '--mod', mod, '--save', copyOf('expedition-1-poison.save')]);
  expect(opened).toMatchObject({ status: 'lost', floor: 1, oil: 18, moves: 12 });
});
