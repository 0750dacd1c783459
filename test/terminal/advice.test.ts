import { expect, test } from 'vitest';
import { file, json, run } from '../support/command.js';
import { THOROUGH } from '../support/sample.js';

test('a position with no legal move says so, with the way out', () => {
  const args = ['caves', '--board', file('b.txt', 'A#MO\n===$\n')];
  const told = json(args, ['me', 'ae', 'undo']).map(({ message }) => message.includes('Nobody can move'));
  expect(told).toEqual([false, true, true, false]);
  expect(run(args, { input: ['me'] }).stdout).toContain('Nobody can move. Undo, or restart.');
  expect(run(['caves', '--board', file('b.txt', 'A#$\n')]).stdout).toContain('Nobody can move. Start a new game.');
});

test.runIf(THOROUGH)('a save of the greatest length is reviewed within a small heap', () => {
  const header = '{"underhall":1,"game":"caves","rules":1,"setup":{"board":["A..$"]}}\n';
  const save = file('long.save', header + 'AE\nAW\n'.repeat(100_000));
  const { stdout } = run(['review', save], { env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  expect(stdout).toContain('200,000 moves wasted');
});

/** Returns an environment that runs `code` at the start of each worker thread and each job. */
function inBackground(code) {
  const script = file('fault.cjs', `if (process.send || !require('node:worker_threads').isMainThread) { ${code} }`);
  return { NODE_OPTIONS: `--require ${JSON.stringify(script)}` };
}

const FAULTS = [
  ['throws as it starts', "throw new Error('No room')"],
  ['is ended', 'process.exit(3)'],
  ['fails in its work', "Math.imul = () => { throw new RangeError('No room'); }"],
];

test.each(FAULTS)('if a worker %s, the game goes on, and the next request gets an answer', (_, fault) => {
  const mark = JSON.stringify(file('first', ''));
  const env = inBackground(
    `const fs = require('node:fs'); if (fs.existsSync(${mark})) { fs.rmSync(${mark}); ${fault} }`,
  );
  const input = ['solution', 'solution'];
  const { status, stdout, stderr } = run(['caves', '--board', file('b.txt', 'A.$?'), '--json'], { env, input });
  expect(stderr).toMatch(/^A search .* failed: .*The game goes on.\n$/);
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).ok),
  ).toEqual([true, false, true]);
});

test.each(FAULTS)('if a job of the arena %s, the run stops with a plain message', (_, fault) => {
  const { status, stderr } = run(['arena', 'tunnel', '--bot', 'random', '--games', '1'], { env: inBackground(fault) });
  expect(stderr).toMatch(/^(No room\n)?One of the arena's own processes has ended.*\n$/);
  expect(status).toBe(1);
});
