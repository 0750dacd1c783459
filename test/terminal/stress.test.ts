// Many games in the arena. `npm run stress` runs the same at full size.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, json } from '../support/command.js';
import { SEED, STRESS } from '../support/sample.js';
import { open } from '../support/saves.js';

test.each([
  ['caves --preset easy', 200],
  ['caves --preset deep --grade 4', 50],
  ['tunnel --blue 4 --orange 3', 200],
  ['knights', 30],
  ['expedition', 30],
])("in the arena at %s, every game is played, and its save tells the table's result", async (game, most) => {
  const [games, out] = [STRESS ? most : 1, folder()];
  const flags = ['--seed', SEED, '--games', String(games), '--out', out];
  const rows = json(['arena', ...game.split(' '), ...flags, '--bot', 'random', 'careful']);
  const winsOf = (bot) => {
    const saves = readdirSync(out).filter((name) => name.startsWith(`bot${bot}-`));
    expect(saves).toHaveLength(games);
    return saves.filter((name) => open(readFileSync(join(out, name), 'utf8')).observe().status === 'won').length;
  };
  expect(rows.map(({ wins }) => wins)).toEqual([1, 2].map(winsOf));
  expect(rows[1].forfeits).toEqual({});
});
