import { expect, test } from 'vitest';
import { file, json, run } from '../support/command.js';

test('a position with no legal move says so, with the way out', () => {
  const args = ['caves', '--board', file('b.txt', 'A#MO\n===$\n')];
  const told = json(args, ['me', 'ae', 'undo']).map(({ message }) => message.includes('Nobody can move'));
  expect(told).toEqual([false, true, true, false]);
  expect(run(args, { input: ['me'] }).stdout).toContain('Nobody can move. Undo, or restart.');
  expect(run(['caves', '--board', file('b.txt', 'A#$\n')]).stdout).toContain('Nobody can move. Start a new game.');
});

test('a save of the greatest length is reviewed within a small heap', () => {
  const header = '{"underhall":1,"game":"caves","rules":1,"setup":{"board":["A..$"]}}\n';
  const save = file('long.save', header + 'AE\nAW\n'.repeat(100_000));
  const { stdout } = run(['review', save], { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  expect(stdout).toContain('200,000 moves wasted');
});
