import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, run, start } from '../support/command.js';

test('caves solve answers for each board of each file, standard input included', () => {
  const answers = json(['caves', 'solve', file('b.txt', 'A#$\n.M.\n\nAO$\n'), '-'], ['A.$']);
  expect(answers).toMatchObject([
    { status: 'optimal', lowerBound: 4 },
    { status: 'unwinnable' },
    { plan: ['AE', 'AE'] },
  ]);
});

test('a plan is printed as commands that win', () => {
  const board = file('b.txt', run(['caves', 'new', '--seed', '7']).stdout);
  const [, par, commands] = /^Par (\d+): (.*)$/m.exec(run(['caves', 'solve', board]).stdout.replace(/^.*\n/, ''));
  const charted = file('c.txt', run(['caves', 'new', '--seed', '7', '--charted']).stdout);
  expect(json(['caves', '--board', charted], commands.split(', ')).at(-1)).toMatchObject({
    status: 'won',
    moves: Number(par),
  });
});

test('out of time, a plan is called the best known', () => {
  const board = file('b.txt', run(['caves', 'new', '--seed', '1', '--preset', 'hard', '--size', '40x40']).stdout);
  expect(run(['caves', 'solve', board, '--time-limit', '0']).stdout).toMatch(
    /Best known \d+ \(not proven; par is at least \d+\)/,
  );
});

test('tunnel solve gives a plan, or says that there is none', () => {
  expect(run(['tunnel', 'solve', '--blue', '2', '--orange', '1']).stdout).toContain('Par 4: left, enter, right, leave');
  expect(json(['tunnel', 'solve', '--start', 'BOBO', '--goal', 'OOBB'])).toMatchObject([{ status: 'unwinnable' }]);
});

test('a game ends with its score, and its save can be reviewed', () => {
  const save = join(folder(), 'game.save');
  const { stdout } = run(['tunnel', '--blue', '2', '--orange', '1', '--save', save], {
    input: ['hint', '2', '1', '3', '2', '4'],
  });
  expect(stdout).toContain('Result: Par 4, 1 move wasted, 1 hint: 2 stars of 3.');
  expect(json(['review', save])).toMatchObject([{ wasted: 1, hints: 1, lessons: [{ number: 1, better: 'left' }] }]);
});

test('a bot gets par, hints and its score', async () => {
  const game = start(['tunnel', '--blue', '1', '--orange', '2', '--json']);
  expect(await game.next()).toMatchObject({ par: { moves: 4, proven: true }, score: null });
  for (const move of (await game.send('hint')).plan) await game.send(move);
  expect(await game.send('review')).toMatchObject({ status: 'won', review: { stars: 2 } });
  expect(await game.send('undo')).toMatchObject({ score: null });
});

test('a Knights save has no review', () => {
  const save = join(folder(), 'game.save');
  json(['knights', '--save', save]);
  expect(run(['review', save])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/game.save: this is a Knights save/),
  });
});

test('a board file in an older code page is refused', () => {
  const board = file('b.txt', Buffer.from('; \xc8\xe2\xe0\xed\nA$\n', 'latin1'));
  expect(run(['caves', 'solve', board])).toMatchObject({ status: 1, stderr: expect.stringContaining('not UTF-8') });
});
