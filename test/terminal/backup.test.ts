import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { file, folder, json, run, start } from '../support/command.js';

const EASY = ['--data', file('d.csv', 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n')];
const CAMPAIGN = ['knights', '--rules', 'campaign', '--resume'];
const savesIn = (home) => readdirSync(join(home, 'saves')).filter((name) => name.endsWith('.save'));
const dayIn = (home) => json(CAMPAIGN, [], { home })[0].campaign.day;

function exported(home) {
  const path = join(folder(), 'backup.json');
  expect(run(['export', path], { home }).status).toBe(0);
  return path;
}

const edited = (path, edit) => file('edited.json', JSON.stringify(edit(JSON.parse(readFileSync(path, 'utf8')))));

const undated = (path) => edited(path, ({ played, ...rest }) => rest);

describe.each([
  ['a backup', (path) => path],
  ['a backup without times', undated],
])('%s', (_, form) => {
  test('rolls no game back, and brings a continuation in the place of its game', () => {
    const [home, other] = [folder(), folder()];
    json(CAMPAIGN, ['rest'], { home });
    const early = form(exported(home));
    json(CAMPAIGN, ['rest', 'rest', 'rest'], { home });
    expect(run(['import', early], { home }).stdout).toContain('You already had 1 game');
    expect(dayIn(home)).toBe(5);

    run(['import', early], { home: other });
    expect(run(['import', form(exported(home))], { home: other }).stdout).toContain('later play in 1 game');
    expect(dayIn(other)).toBe(5);
    for (const each of [home, other]) expect(savesIn(each)).toHaveLength(1);
  });

  test('puts its older games behind newer ones, so that it pushes none out', () => {
    const [old, home] = [folder(), folder()];
    json(['tunnel', '--resume'], Array.from({ length: 21 }, (_, n) => [`new s${n}`, 'hint']).flat(), { home: old });
    json(['tunnel', '--level', '1', '--resume'], ['left', 'enter', 'right', 'leave'], { home });
    const [won] = savesIn(home);
    run(['import', form(exported(old))], { home });
    expect(json(['tunnel', '--resume'], ['new', 'new'], { home })[0].status).toBe('won');
    expect(savesIn(home)).toContain(won);
  });
});

test('a game played on in two ways is kept twice, and the one played last is the latest', () => {
  const [home, other] = [folder(), folder()];
  json(CAMPAIGN, ['rest'], { home });
  run(['import', exported(home)], { home: other });
  json(CAMPAIGN, ['set active 1'], { home });
  utimesSync(join(home, 'saves', savesIn(home)[0]), 1e9, 1e9);
  json(CAMPAIGN, ['rest'], { home: other });
  expect(run(['import', exported(other)], { home }).stdout).toContain('1 new game');
  expect(savesIn(home)).toHaveLength(2);
  expect(dayIn(home)).toBe(3);
});

test('a continuation of a game that is open waits until it is closed', async () => {
  const [home, other] = [folder(), folder()];
  const game = start([...CAMPAIGN, '--json'], { home });
  await game.next();
  run(['import', exported(home)], { home: other });
  json(CAMPAIGN, ['rest'], { home: other });
  const backup = exported(other);
  expect(run(['import', backup], { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Close that'),
  });
  game.child.stdin.end();
  await game.ended;
  expect(run(['import', backup], { home }).stdout).toContain('later play in 1 game');
  expect(savesIn(home)).toHaveLength(1);
  expect(dayIn(home)).toBe(2);
});

describe('a failure in part ends with status 1, and the rest is done', () => {
  const source = folder();
  json(['tunnel', '--level', '1', '--resume'], ['left'], { home: source });
  const backup = exported(source);
  const failure = (text) => ({ status: 1, stdout: '', stderr: expect.stringContaining(text) });

  test('importing a damaged game', () => {
    const home = folder();
    const damaged = edited(backup, (data) => ({ ...data, saves: ['junk', ...data.saves] }));
    expect(run(['import', damaged], { home })).toMatchObject(failure('1 game could not be imported'));
    expect(savesIn(home)).toHaveLength(1);
  });

  test('importing more records than could be read again', () => {
    const home = folder();
    const bests = { ['x'.repeat(11 * 2 ** 20)]: { stars: 1, moves: 1 } };
    const large = edited(backup, (data) => ({ ...data, records: JSON.stringify({ underhallRecords: 1, bests }) }));
    expect(run(['import', large], { home })).toMatchObject(failure('the records could not be imported'));
    expect(readdirSync(home)).toEqual(['saves']);
  });

  test('exporting a damaged game and damaged records', () => {
    const [home, path] = [folder(), join(folder(), 'backup.json')];
    run(['import', backup], { home });
    for (const name of ['records.json', 'saves/caves-x.save']) writeFileSync(join(home, name), 'junk');
    expect(run(['export', path], { home })).toMatchObject(failure('it lacks the records and 1 game'));
    expect(JSON.parse(readFileSync(path, 'utf8')).saves).toHaveLength(1);
  });

  test.each([
    ['import', backup],
    ['export', join(folder(), 'backup.json')],
  ])('%s with a folder of saves that cannot be read', (command, path) => {
    const home = folder();
    writeFileSync(join(home, 'saves'), 'in the way');
    expect(run([command, path], { home })).toMatchObject(failure("Can't read your games"));
  });
});

describe('wins', () => {
  const lanes = (count) =>
    file('lanes.txt', Array.from({ length: count }, (_, n) => `A${'.'.repeat(n)}$\n`).join('\n'));
  const win = (board) => `A ${'E'.repeat(board)}`;
  const rowsOf = (home, ...flags) =>
    json(['review', exported(home), ...flags]).map(({ puzzle, result, stars }) => `${puzzle}: ${result}, ${stars}`);

  test('outlast the tidying of their saves, and go with a backup to another machine', () => {
    const [home, other] = [folder(), folder()];
    const boards = Array.from({ length: 30 }, (_, index) => index + 1);
    json(
      ['caves', '--board', lanes(30), '--resume'],
      boards.flatMap((board) => [win(board), 'next']),
      { home },
    );
    expect(savesIn(home).length).toBeLessThan(30);
    run(['import', exported(home)], { home: other });
    expect(rowsOf(other)).toEqual(boards.map((board) => `lanes, board ${board}: won, 3`));
  });

  test('give one row for a board, with its best win, and none for a board that was only looked at', () => {
    const home = folder();
    const lines = [
      'AE',
      'restart',
      'next',
      'AE',
      'AW',
      win(2),
      'retry',
      win(2),
      'retry',
      'AE',
      'board 4',
      'board 3',
      'AE',
    ];
    json(['caves', '--board', lanes(4), '--resume'], lines, { home });
    expect(rowsOf(home)).toEqual(['lanes, board 1: won, 3', 'lanes, board 2: won, 3', 'lanes, board 3: unfinished, 0']);
  });

  test('are kept for a modded game too, which sets no records', () => {
    const [home, mod] = [folder(), ['--mod', file('plain.mjs', "export default { boards: 'A$' };")]];
    json(['caves', '--board', lanes(2), '--resume', ...mod], ['AE'], { home });
    rmSync(join(home, 'saves'), { recursive: true });
    expect(readdirSync(home)).toEqual(['wins']);
    expect(rowsOf(home, ...mod)).toEqual(['lanes, board 1, with the mod plain: won, 3']);
  });

  test('a half-played board goes on where it was left, also in a later run', () => {
    const home = folder();
    json(['caves', '--board', lanes(3), '--resume'], ['board 3', 'AE', 'board 1', 'AE'], { home });
    const lines = json(['caves', '--resume'], ['board 3', win(2)], { home });
    expect(lines.slice(1)).toMatchObject([{ moves: 1, set: { number: 3, stars: 3 } }, { status: 'won' }]);
    expect(json(['caves', '--resume'], [], { home })[0]).toMatchObject({ status: 'won', set: { number: 3 } });
  });
});

test("every draft of the browser's editor passes through the terminal", () => {
  const home = folder();
  for (const draft of ['one', 'two', 'one'])
    run(['import', edited(exported(folder()), (data) => ({ ...data, draft }))], { home });
  expect(JSON.parse(readFileSync(exported(home), 'utf8'))).toMatchObject({ draft: 'two', moreDrafts: ['one'] });
});

describe('the own roster', () => {
  const OTHER = ['--data', file('e.csv', 'MOB,Eft,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n')];
  const WIN = ['set active 1', 'quest', 'n'];
  const xpIn = (home) => json(['knights', 'check'], [], { home })[0].knights[0].xp;

  test('keeps XP won with any game data, through a kill and an older backup', async () => {
    const home = folder();
    json(['knights', '--resume', ...EASY], WIN, { home });
    const backup = exported(home);
    json(['knights', '--resume', ...OTHER], WIN, { home });
    const game = start(['knights', '--resume', '--json', ...EASY], { home });
    expect((await game.next()).knights[0].xp).toBe(2);
    await game.send('quest');
    game.child.kill('SIGKILL');
    await game.ended;
    expect(run(['import', backup], { home }).stdout).toContain('0 new games');
    expect(xpIn(home)).toBe(3);
  });

  const earn = (home) => json(['knights', '--resume', ...EASY], WIN, { home });

  test('gains the sum of the XP won on two machines, however often either is imported', () => {
    const [desk, laptop] = [folder(), folder()];
    earn(desk);
    run(['import', exported(desk)], { home: laptop });
    json(['knights', '--resume', ...EASY], ['set active 2', 'remove 2'], { home: desk });
    for (const home of [desk, laptop, laptop]) earn(home);
    for (const _ of [1, 2]) {
      run(['import', exported(laptop)], { home: desk });
      run(['import', exported(desk)], { home: laptop });
    }
    expect([xpIn(desk), xpIn(laptop)]).toEqual([4, 4]);
    expect(savesIn(desk)).toHaveLength(2);
    rmSync(join(desk, 'saves'), { recursive: true });
    expect(xpIn(desk)).toBe(4);
  });

  test('gains the sum of the XP won in two terminals at once', async () => {
    const home = folder();
    const games = [1, 2].map(() => start(['knights', '--resume', '--json', ...EASY], { home }));
    for (const game of games) await game.next();
    await Promise.all(
      games.map(async (game) => {
        for (const line of ['set active 1', 'quest', ...Array(29).fill('y')]) await game.send(line);
        game.child.stdin.end();
        await game.ended;
      }),
    );
    expect(xpIn(home)).toBe(60);
  });

  test('gains nothing under --save, and the player is told', () => {
    const home = folder();
    const { stderr } = run(['knights', '--save', join(folder(), 'a.save'), ...EASY], { home, input: WIN });
    expect(stderr).toContain('your own roster does not gain it');
    expect(xpIn(home)).toBe(0);
  });
});
