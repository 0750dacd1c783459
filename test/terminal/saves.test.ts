import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, file, folder, json, run, start } from '../support/command.js';

const pacing = (moves) => Array.from({ length: moves }, (_, move) => (move % 2 ? 'right' : 'left'));
const newSave = () => join(folder(), 'game.save');
const savesIn = (home) => readdirSync(join(home, 'saves')).map((name) => join(home, 'saves', name));
const EASY = 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n';

test.each([
  [['tunnel'], pacing(400), ({ moves }) => moves],
  // Knights rewrites its whole save every so often, so some kills fall in the middle of that.
  [
    ['knights', '--data', file('d.csv', EASY)],
    ['set active 1', 'quest', ...Array(400).fill('y')],
    ({ knights }) => knights[0].xp,
  ],
])('killed at any moment, %j keeps every move that it showed', async (args, lines, progress) => {
  const save = newSave();
  let shown = 0;
  for (let kill = 0; kill < 8; kill++) {
    const game = start([...args, '--save', save, '--json']);
    expect(progress(await game.next())).toBeGreaterThanOrEqual(shown);
    game.child.stdin.write(`${lines.join('\n')}\n`);
    for (let line = 0; line < 44 + kill; line++) shown = progress(await game.next());
    game.child.kill('SIGKILL');
    await game.ended;
  }
  expect(shown).toBeGreaterThan(300);
});

test('play after a torn line leaves a whole save', () => {
  const save = newSave();
  json(['tunnel', '--save', save], ['left']);
  writeFileSync(save, 'ent', { flag: 'a' });
  json(['tunnel', '--save', save], ['right']);
  expect(readFileSync(save, 'utf8')).toMatch(/}\nleft\nright\n$/);
});

test.each([
  ['shopping list\n', /not an Underhall save/],
  ['{"underhall":99,"game":"tunnel"}\n', /later release/],
  ['{"underhall":1,"game":"caves","rules":1,"setup":{"board":["A$"]}}\n', /a Caves save/],
])('%j is never overwritten: an error with --save, set aside when automatic', (text, cause) => {
  const save = file('game.save', text);
  expect(run(['tunnel', '--save', save, '--new'], { input: ['left'] })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
  expect(readFileSync(save, 'utf8')).toBe(text);

  const home = folder();
  json(['tunnel', '--resume'], [], { home });
  const [automatic] = savesIn(home);
  writeFileSync(automatic, text);
  expect(run(['tunnel', '--resume'], { home, input: ['left'] })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/set aside/),
  });
  expect(readFileSync(`${automatic}.aside`, 'utf8')).toBe(text);
  expect(json(['tunnel', '--resume'], [], { home })[0].moves).toBe(1);
});

test('a second program is refused a named save, and gets its own copy of an automatic one', async () => {
  const [save, home] = [newSave(), folder()];
  const [named, automatic] = [
    start(['tunnel', '--save', save, '--json']),
    start(['tunnel', '--resume', '--json'], { home }),
  ];
  for (const game of [named, automatic]) await game.next().then(() => game.send('left'));
  expect(run(['tunnel', '--save', save])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/another Underhall/),
  });
  expect(run(['tunnel', '--resume'], { home, input: ['right', 'left'] }).stderr).toMatch(/its own copy/);
  await automatic.send('enter');
  const kept = savesIn(home)
    .filter((path) => path.endsWith('.save'))
    .map((path) => readFileSync(path, 'utf8').split('}\n')[1]);
  expect(kept.sort()).toEqual(['left\nenter\n', 'left\nright\nleft\n']);
});

test.skipIf(process.platform === 'win32')('on a full disk the game goes on, and the last good save stays whole', () => {
  const save = newSave();
  const command = [
    '-c',
    'trap "" XFSZ; ulimit -f 1; exec "$@"',
    'sh',
    process.execPath,
    bin,
    'tunnel',
    '--json',
    '--save',
    save,
  ];
  const { status, stdout, stderr } = spawnSync('sh', command, { input: pacing(400).join('\n'), encoding: 'utf8' });
  expect(status).toBe(1);
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).moves).toBe(400);
  expect(stderr).toMatch(
    /^Can't save: the file may not grow any larger.*The game goes on.*\nThe latest moves are not saved.*\n$/,
  );
  expect(json(['tunnel', '--save', save])[0].moves).toBeGreaterThan(50);
});

test.each([
  ['the next move', ['right']],
  ['quitting', []],
])('when the folder can be written again, %s catches the save up', async (_, moves) => {
  const place = join(folder(), 'saves');
  mkdirSync(place);
  const game = start(['tunnel', '--save', join(place, 'game.save'), '--json']);
  await game.next();
  await sendWithoutFolder(game, place, ['left']);
  for (const move of moves) await game.send(move);
  game.child.stdin.end();
  await game.ended;
  expect(game.errors()).toMatch(/Can't save.*\nSaving works again/);
  expect(json(['tunnel', '--save', join(place, 'game.save')])[0].moves).toBe(1 + moves.length);
});

/** Sends lines to a game while a file stands in the place of the folder that holds its save. */
async function sendWithoutFolder(game, place, lines) {
  renameSync(place, `${place}-away`);
  writeFileSync(place, 'in the way');
  for (const line of lines) expect((await game.send(line)).ok).toBe(true);
  rmSync(place);
  renameSync(`${place}-away`, place);
}

test('a game that could not be saved for a while is set aside whole, and never replaces the next game', async () => {
  const save = newSave();
  const game = start(['tunnel', '--save', save, '--json']);
  await game.next();
  await sendWithoutFolder(game, dirname(save), ['left']);
  for (const line of ['new', 'left', 'right']) await game.send(line);
  game.child.stdin.end();
  await game.ended;
  expect([`${save}.1`, save].map((path) => json(['tunnel', '--save', path])[0].moves)).toEqual([1, 2]);
});

test('a board that could not be saved for a while has all its moves when the player comes back', async () => {
  const [home, set] = [folder(), file('set.txt', 'A...$\n\nA....$\n')];
  const game = start(['caves', '--board', set, '--resume', '--json'], { home });
  await game.next();
  await game.send('AE');
  await sendWithoutFolder(game, join(home, 'saves'), ['AE', 'next']);
  expect((await game.send('board 1')).moves).toBe(2);
});

test('a data folder that cannot be made stops no game', () => {
  const { status, stderr, stdout } = run(['tunnel', '--resume'], { home: file('home', 'a file'), input: ['left'] });
  expect(status).toBe(1);
  expect(stderr).toMatch(/Can't save/);
  expect(stdout).toMatch(/walks left/);
});

test('earlier unfinished games are in the menu, and won ones are not', () => {
  const home = folder();
  const lines = ['left', 'enter', 'right', 'leave', ...[1, 2, 3, 4, 5, 6].flatMap((seed) => [`new s${seed}`, 'left'])];
  json(['tunnel', '--blue', '1', '--orange', '1', '--resume'], lines, { home });
  const { stdout } = run([], { home, input: ['more', '13', 'right'] });
  expect(stdout.match(/\d+\) Tunnel .*1 move/g)).toHaveLength(6);
  expect(stdout).not.toContain('won in');
  expect(stdout).toContain('Moves: 2');
});

test('the menu has a set whose last game is won, once, until no board is left', () => {
  const [home, set] = [folder(), file('set.txt', '; One\nA$\n\n; Two\nA$.\n\n; Three\nA$..\n')];
  json(['caves', '--board', set, '--resume'], ['AE', 'next', 'AE'], { home });
  expect(run([], { home }).stdout.match(/\w+: won.*/g)).toEqual(['Two: won in 1 move (board 2 in a set of 3)']);
  json(['caves', '--resume'], ['next', 'AE'], { home });
  expect(run([], { home }).stdout).not.toContain(': won');
});

test('old won games are cleared away, and old unfinished ones never', () => {
  const home = folder();
  json(['tunnel', '--resume'], ['left', ...Array(40).fill('new')], { home });
  expect(savesIn(home).length).toBeLessThan(25);
  expect(savesIn(home).some((path) => readFileSync(path, 'utf8').endsWith('left\n'))).toBe(true);
});

test('an automatic Knights save belongs to the contents of its files', () => {
  const [home, data, roster] = [folder(), file('d.csv', EASY), file('r.csv', 'Kay,30,14,1,D8,0\n')];
  const play = (...input) => run(['knights', roster, '--data', data, '--resume', '--json'], { home, input });
  const xpAtStart = () => JSON.parse(play().stdout).knights[0].xp;
  expect(play('set active 1', 'quest').stderr).toMatch(
    /1 XP is in no CSV file of yours, but it is kept[\s\S]*underhall knights --save ".*\.save"/,
  );
  expect(xpAtStart()).toBe(1);
  writeFileSync(roster, 'Kay,31,14,1,D8,0\n');
  expect(xpAtStart()).toBe(0);
  expect(run([], { home }).stdout).toMatch(/Knights +r.csv and d.csv: 1 XP/);
  writeFileSync(roster, 'Kay;30;14;1;d8\r\n');
  expect(play(`save ${newSave()}`).stderr).not.toContain('XP');
});

test("a new game keeps the XP of the player's own roster", () => {
  const home = folder();
  json(['knights', '--data', file('d.csv', EASY), '--resume'], ['set active 2', 'quest', 'y'], { home });
  expect(json(['knights', '--new', '--seed', '5'], [], { home })[0]).toMatchObject({
    status: 'camp',
    party: [],
    knights: { 1: { xp: 2 } },
  });
});

test.each([
  [[], ['new']],
  [['--new'], []],
])('a won Expedition is set aside when its file gets a new game: %j %j', (flags, input) => {
  const won = readFileSync('test/fixtures/expedition-1-won.save', 'utf8');
  const save = file('game.save', won);
  expect(json(['expedition', '--no-forecasts', '--save', save, ...flags], input).at(-1).status).toBe('muster');
  expect(readFileSync(`${save}.1`, 'utf8')).toBe(won);
});

test('a roster or a backup is never written over a save', () => {
  const save = newSave();
  expect(json(['knights', '--save', save], [`save ${save}`]).at(-1).code).toBe('cannot-save');
  expect(run(['export', save]).status).toBe(1);
  expect(json(['knights', '--save', save])[0].status).toBe('camp');
});

test.runIf(process.platform === 'linux')('a killed program holds nobody up, even before it is reaped', async () => {
  const save = newSave();
  const first = start(['tunnel', '--save', save, '--json']);
  await first.next();
  first.child.kill('SIGKILL');
  expect(run(['tunnel', '--save', save]).status).toBe(0);
});

test('a lock that is still being written is respected, and one that a crash left empty is not', () => {
  const save = newSave();
  // The program gets a fixed clock, so that the test does not depend on the machine's speed.
  const aged = (ms) => {
    writeFileSync(`${save}.lock`, '');
    const clock = file('clock.cjs', `Date.now = () => ${statSync(`${save}.lock`).mtimeMs + ms};`);
    return run(['tunnel', '--save', save], { env: { NODE_OPTIONS: `--require ${JSON.stringify(clock)}` } });
  };
  expect(aged(10).stderr).toContain('another Underhall');
  expect(aged(5000).status).toBe(0);
});
