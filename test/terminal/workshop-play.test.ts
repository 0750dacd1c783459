import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ASSIGNMENTS } from '../../src/workshop/assignments/list.generated.js';
import { file, folder, json, run } from '../support/command.js';

async function workOf(name, which = 'model') {
  const work = folder();
  for (const [path, text] of Object.entries((await ASSIGNMENTS[name]())[which])) writeFileSync(join(work, path), text);
  return ['workshop', 'play', name, work];
}

test('Caves is played as JSON through the boards of a file, and nothing is stored', async () => {
  const home = folder();
  const lines = json([...(await workOf('caves')), '--board', file('b.txt', 'A$\n\nA.$')], ['ae', 'next'], { home });
  expect(lines.map(({ status, board }) => `${status} ${board}`)).toEqual(['playing A$', 'won .A', 'playing A.$']);
  expect(readdirSync(home)).toEqual([]);
});

test("Tunnel has the real line mode, and with --plain the student's own menu", async () => {
  const args = [...(await workOf('tunnel')), '--blue', '1', '--orange', '1'];
  const input = ['1', '3', '2', '4'];
  expect(run(args, { input }).stdout).toContain('You won in 4 moves!');
  expect(run([...args, '--plain'], { input }).stdout).toMatch(/You solved it in 4 moves!\n$/);
});

test('Knights saves to a new file, and replaces only that one', async () => {
  const args = await workOf('knights');
  const [old, fresh] = ['saved-knights.csv', 'saved-knights-2.csv'].map((name) => join(args[3], name));
  writeFileSync(old, 'mine');
  expect(run(args, { input: ['save', 'save', 'exit'] }).stdout).toContain(fresh);
  expect(readFileSync(old, 'utf8')).toBe('mine');
  expect(readFileSync(fresh, 'utf8')).toMatch(/^Aldith the Steady,38,/);
  expect(readdirSync(args[3]).filter((name) => name.endsWith('.csv'))).toHaveLength(2);
});

test('the starter, and a flag of another game, are refused clearly', async () => {
  const args = await workOf('tunnel', 'starter');
  expect(run(args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^mine-tunnel.ts, line \d+: .*not written/),
  });
  expect(run([...args, '--charted'])).toMatchObject({
    status: 1,
    stderr: "Your Tunnel classes can't play --charted.\n",
  });
});

test("Caves plays the student's own game once he has written one, and the plain game on request", async () => {
  const args = await workOf('caves');
  writeFileSync(join(args[3], 'extra.ts'), readFileSync(new URL('../fixtures/extra-credit/door.ts', import.meta.url)));
  const [own, plain] = json(args, ['extra']);
  expect([own.extra.caves.map(({ name }) => name), plain.extra]).toEqual([['key', 'door'], undefined]);
  expect(json([...args, '--extra', '2'], [])[0].board).toEqual(['KAD$']);
});
