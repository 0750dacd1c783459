import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, run } from '../support/command.js';

const WIN = ['left', 'enter', 'right', 'leave'];

test('the list of levels shows the stars won, and they travel with export and import', () => {
  const [home, other, backup] = [folder(), folder(), join(folder(), 'all.json')];
  run(['tunnel', '--level', '1', '--resume'], { home, input: [...WIN, 'review', 'new', 'left'] });
  expect(run(['tunnel', 'levels'], { home }).stdout).toMatch(/ 1 .*\*\*\* +par 4 +best 4\n[\s\S]*1 won of 2 played/);
  expect(run(['export', backup], { home }).stdout).toContain('2 games');
  expect(run(['import', backup], { home: other }).stdout).toContain('2 new games');
  expect(run(['import', backup], { home: other }).stdout).toContain('0 new games');
  expect(json(['tunnel', 'levels'], [], { home: other })[0]).toMatchObject({
    level: 1,
    start: 'BO',
    cave: 1,
    best: { stars: 3, moves: 4 },
  });
  expect(run([], { home: other }).stdout).toMatch(/Tunnel +Level 2, .*: 1 move/);
});

test('damaged records are set aside, not overwritten', () => {
  const home = folder();
  writeFileSync(join(home, 'records.json'), '{"underhallRecords":7}');
  expect(run(['tunnel', '--resume'], { home, input: ['left'] }).stderr).toMatch(/later release[\s\S]*set aside/);
  expect(readFileSync(join(home, 'records.json.aside'), 'utf8')).toBe('{"underhallRecords":7}');
});

test('stars that could not be written reach the records later', () => {
  const home = folder();
  mkdirSync(join(home, 'records.json'));
  expect(run(['tunnel', '--level', '1', '--resume'], { home, input: WIN }).stdout).toContain('3 stars');
  rmdirSync(join(home, 'records.json'));
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
});

test("--daily follows the player's own date", () => {
  const title = (TZ) => json(['caves', '--daily'], [], { env: { TZ } })[0].message;
  expect(title('Pacific/Kiritimati')).toMatch(/^Daily \d{4}-\d\d-\d\d/);
  expect(title('Pacific/Kiritimati')).not.toBe(title('Etc/GMT+12'));
});

test.each([
  [['caves', '--level', '99'], 1],
  [['caves', '--level', '1', '--daily'], 2],
  [['tunnel', '--daily', '--seed', '1'], 2],
  [['tunnel', '--preset', 'deep', '--blue', '2'], 2],
])('%j exits %d', (args, status) => {
  expect(run(args).status).toBe(status);
});

test("the XP of the player's own roster comes through export and import, whatever the game data", () => {
  const [home, other, backup] = [folder(), folder(), join(folder(), 'all.json')];
  const knights = ['knights', '--data', file('d.csv', 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n'), '--resume'];
  json(knights, ['set active 1', 'quest'], { home });
  run(['export', backup], { home });
  run(['import', backup], { home: other });
  for (const args of [knights, ['knights']]) expect(json(args, [], { home: other })[0].knights[0].xp).toBe(1);
});
