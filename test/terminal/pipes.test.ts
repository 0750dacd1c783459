import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, run, start } from '../support/command.js';

test('the menu hands its pipe on to the game that was chosen', () => {
  const { stdout } = run([], { input: ['seven', '2', '1'] });
  expect(stdout).toMatch(/1\) Caves[\s\S]*not on the menu[\s\S]*The queue walks left/);
});

test("the menu has the home page's order, and keeps the words that have no row", () => {
  const rows = run([]).stdout.match(/(?<=\d\) )\w+/g);
  expect(rows.join(' ')).toBe('Caves Tunnel Knights Expedition Workshop Daily Daily Daily Browser');
  const opened = { workshop: 'workshop new tunnel', 6: 'Deep daily', campaign: 'Day 1', random: 'Classic 10x10' };
  for (const [answer, text] of Object.entries(opened))
    expect(run(['--plain'], { input: [answer] }).stdout).toContain(text);
});

test('the menu opens Caves at the next level of the way down', () => {
  const home = folder();
  expect(run([], { home, input: ['1'] }).stdout).toContain('Caves: Level 1,');
  const bests = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((n) => [`caves level ${n}`, { stars: 1, moves: 50 }]));
  writeFileSync(join(home, 'records.json'), JSON.stringify({ underhallRecords: 1, bests }));
  expect(run([], { home, input: ['1'] }).stdout).toContain('Caves: Deep level 1,');
});

test('Caves is won in line mode, in plain text', () => {
  const { stdout, status } = run(['caves', '--board', file('b.txt', 'A#$\n.M.')], {
    input: ['miner north', 'MS', 'a ee'],
  });
  expect(status).toBe(0);
  expect(stdout.includes('\x1b')).toBe(false);
  expect(stdout).toContain('You won in 4 moves!');
});

test('--json answers each line at once, and none for a blank line or quit', async () => {
  const game = start(['tunnel', '--blue', '1', '--orange', '1', '--json']);
  expect(await game.next()).toMatchObject({
    ok: true,
    status: 'playing',
    queue: 'BO',
    side: 'middle',
    legal: ['left', 'right'],
  });
  expect(await game.send('\n  \nenter')).toMatchObject({ ok: false, code: 'in-the-middle', moves: 0 });
  expect(await game.send('1')).toMatchObject({ ok: true, events: [{ type: 'walked', side: 'left' }] });
  game.child.stdin.write('quit\n');
  expect(await game.line()).toBeUndefined();
  expect(await game.ended).toBe(0);
});

test('caves new prints the board that the same flags play, then others', () => {
  const flags = ['--preset', 'easy', '--size', '4x9', '--charted', '--seed', 'oak'];
  const boards = run(['caves', 'new', ...flags, '--count', '3'])
    .stdout.trim()
    .split('\n\n');
  expect(new Set(boards).size).toBe(3);
  expect(json(['caves', ...flags])[0].board).toEqual(boards[0].split('\n').slice(1));
});

test('Knights reads the files in the current folder, says so, and saves the XP', () => {
  const cwd = folder();
  writeFileSync(join(cwd, 'knights.csv'), 'Kay,500,0,20,D4,3\n');
  writeFileSync(join(cwd, 'gamedata.csv'), 'MOB,Newt,9,0,20,D4\nFORTUNE,Omen,5,1,1,D12\n');
  const { stdout } = run(['knights'], { cwd, input: ['set active kay', 'quest', 'save', 'y', 'save'] });
  expect(stdout).toMatch(/1 knight from knights.csv; 1 monster and 1 fortune from gamedata.csv/);
  expect(stdout).toContain('underhall knights saveData.csv');
  const saved = ['saveData.csv', 'saveData.csv.bak'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  expect(saved).toEqual(['Kay,500,0,20,D4,5\n', 'Kay,500,0,20,D4,4\n']);
});

test('knights check lists what it read, and warns of the unhittable', () => {
  const roster = file('r.csv', 'Kay,30,99,1,D8,0\n');
  const [{ knights, fortunes, warnings }] = json(['knights', 'check', roster]);
  expect(knights).toMatchObject([{ id: 1, name: 'Kay', hp: 30, armor: 99 }]);
  expect(fortunes[0]).toEqual({ name: 'Hearty Breakfast', hpBonus: 12, armorBonus: 0, hitBonus: 0, damageDie: null });
  expect(warnings).toEqual(['No monster can hit Kay, whose armor is 99.']);
});

test('--save resumes, ignores a new setup with a note, and keeps an unfinished game on new', () => {
  const path = join(folder(), 'game.save');
  json(['tunnel', '--blue', '2', '--orange', '2', '--save', path], ['left', 'enter']);
  expect(run(['tunnel', '--blue', '1', '--save', path]).stderr).toMatch(/ignored/);
  expect(json(['tunnel', '--save', path], ['new']).map(({ moves }) => moves)).toEqual([2, 0]);
  expect(json(['tunnel', '--save', `${path}.1`])[0]).toMatchObject({ queue: 'BBO', moves: 2 });
  expect(existsSync(`${path}.lock`)).toBe(false);
});

test('a piped game keeps nothing unless asked to', () => {
  const [home, cwd] = [folder(), folder()];
  json(['knights'], ['set active 1', 'quest'], { home, cwd });
  expect([...readdirSync(home), ...readdirSync(cwd)]).toEqual([]);
});

test.each([
  [['--plain', 'caves'], 2, /put --plain after "caves"/],
  [['dance'], 2, /unknown command/],
  [['caves', '--size', 'big'], 2, /rows and columns/],
  [['caves', '--preset', 'brutal'], 2, /easy, classic, hard/],
  [['caves', '--board', 'b.txt', '--charted'], 2, /cannot be used with/],
  [['caves', '--seed', '1', 'new'], 2, /put --seed after/],
  [['tunnel', '--start', 'BO'], 2, /go together/],
  [['caves', '--size', '41x5'], 1, /40x40/],
  [['caves', '--board', 'nowhere.txt'], 1, /^nowhere.txt: .*no such file/],
  [['tunnel', '--blue', '7'], 1, /1 to 6/],
  [['tunnel', '--save', 'no/where.save'], 1, /no such folder/],
  [['knights', '.'], 1, /a folder, not a file/],
])('%j exits %d with its cause', (args, code, cause) => {
  const { status, stdout, stderr } = run(args);
  expect(status).toEqual(code);
  expect(stdout).toBe('');
  expect(stderr).toMatch(cause);
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
});
