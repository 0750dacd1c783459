import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isOver, nextOrder } from '../support/campaigner.js';
import { file, folder, json, run, start } from '../support/command.js';

const CAMPAIGN = ['knights', '--rules', 'campaign', '--seed', '7', '--lord', '1'];

test('a whole campaign through --json, and again with a break in the middle of a battle', async () => {
  const game = start([...CAMPAIGN, '--json']);
  const [lines, orders] = [[await game.next()], []];
  while (!isOver(lines.at(-1))) {
    orders.push(nextOrder(lines.at(-1)));
    lines.push(await game.send(orders.at(-1)));
    expect(lines.at(-1).ok, orders.at(-1)).toBe(true);
  }
  expect(new Set(lines.map(({ status }) => status))).toEqual(
    new Set(['camp', 'fortune', 'road', 'battle', 'quest', 'won']),
  );
  expect(await game.send('quest')).toMatchObject({ ok: false, legal: [] });
  expect(await game.send('next Oak')).toMatchObject({ status: 'camp', campaign: { day: 1, lordLevel: 2, score: 0 } });
  expect(await game.send('next')).toMatchObject({ ok: false, code: 'no-next-lord' });

  const save = join(folder(), 'game.save');
  const pause = lines.findIndex(
    ({ status, events }) => status === 'battle' && events.some(({ type }) => type === 'attack'),
  );
  json([...CAMPAIGN, '--save', save], orders.slice(0, pause));
  expect(json(['knights', '--save', save], orders.slice(pause)).slice(1)).toEqual(lines.slice(pause + 1));
});

test('new starts the game of its seed, also from a save, and the unfinished one is kept', () => {
  const save = join(folder(), 'game.save');
  const [first, , , again] = json([...CAMPAIGN, '--save', save], ['party 1 2', 'new Oak', 'new 7', 'rest']);
  expect(again).toEqual(first);
  expect(json(['knights', '--save', `${save}.1`], [])[0].party).toEqual([1, 2]);
  const [resumed, fresh] = json(['knights', '--save', save], ['new Oak']);
  expect(resumed.campaign.day).toBe(2);
  expect(fresh).toEqual(json(CAMPAIGN.with(4, 'Oak'), [])[0]);
});

test('after new, classic knights keep their XP and the seed gives its battle', () => {
  const [, , fought, opening, , again] = json(
    ['knights', '--seed', '7'],
    ['party 1 2 3 4', 'quest', 'new 7', 'party 1 2 3 4', 'quest'],
  );
  const xp = ({ knights }) => knights.map((knight) => knight.xp);
  expect(Math.max(...xp(fought))).toBeGreaterThan(0);
  expect(xp(opening)).toEqual(xp(fought));
  expect(opening).toMatchObject({ status: 'camp', party: [] });
  expect(again.message).toBe(fought.message);
});

test('a campaign never changes the classic roster, in a file or in the data folder', () => {
  const home = folder();
  const lines = json(
    [...CAMPAIGN, '--resume'],
    [
      'set active 1',
      'set active 2',
      'set active 3',
      'quest',
      '1',
      '1',
      '1',
      '1',
      ...Array(12).fill('fight'),
      'n',
      'save',
    ],
    { home },
  );
  expect(lines.at(-1)).toMatchObject({ code: 'cannot-save', campaign: { day: 2 } });
  expect(lines.at(-1).knights.some(({ xp }) => xp > 0)).toBe(true);
  expect(json(['knights', '--resume'], [], { home })[0].knights.map(({ xp }) => xp)).toEqual(Array(16).fill(0));
  expect(json(['knights', '--rules', 'campaign', '--resume'], [], { home })[0].campaign.day).toBe(2);
});

test.each([
  [['knights', '--lord', '5'], 2],
  [['knights', '--rules', 'campaign', '--lord', '0'], 1],
  [['knights', file('one.csv', 'Kay,999,999,999,D20,0'), '--rules', 'campaign'], 0],
])('%j exits %d', (args, status) => {
  expect(run(args).status).toBe(status);
});
