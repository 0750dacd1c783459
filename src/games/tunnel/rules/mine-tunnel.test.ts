import { expect, test } from 'vitest';
import { Session } from '../../../core/session.js';
import { MinePuzzleCLI, MineTunnel } from '../index.js';

function after(moves, setup = { start: 'BGO', goal: 'GBO', cave: 3 }) {
  const tunnel = new MineTunnel(setup);
  const outcomes = moves.split(' ').map((move) => tunnel[move]());
  return { ...tunnel.observe(), code: outcomes.at(-1).code };
}

test.each([
  ['left', 'BGO', 'left', ''],
  ['left enter', 'BG', 'left', 'O'],
  ['right enter', 'GO', 'right', 'B'],
  ['left enter enter', 'B', 'left', 'OG'],
  ['left enter enter leave', 'BG', 'left', 'O'],
  ['left enter enter right leave', 'GB', 'right', 'O'],
])('%s', (moves, queue, side, cave) => {
  expect(after(moves)).toMatchObject({ queue, side, cave, moves: moves.split(' ').length, status: 'playing' });
});

test.each([
  ['enter', 'in-the-middle'],
  ['leave', 'cave-empty'],
  ['left left', 'already-there'],
  ['right right', 'already-there'],
  ['left enter enter enter enter', 'queue-empty'],
  ['left enter enter right leave left leave right', 'game-over'],
])('%s is refused: %s', (moves, code) => {
  expect(after(moves)).toMatchObject({ code, moves: moves.split(' ').length - 1 });
});

test('a cave of one is full with one', () => {
  expect(after('left enter enter', { start: 'BO', goal: 'OB' }).code).toBe('cave-full');
});

test.each([
  [{ start: 'B', goal: 'B' }, /2 to 12 miners/],
  [{ start: 'BO'.repeat(7), goal: 'OB'.repeat(7) }, /2 to 12 miners/],
  [{ start: 'BX', goal: 'XB' }, /"X"/],
  [{ start: 'BO', goal: 'OO' }, /same miners/],
  [{ start: 'bo', goal: 'BO' }, /already the goal/],
  [{ start: 'BO', goal: 'OB', cave: 4 }, /1 to 3/],
])('%j is refused', (setup, message) => {
  expect(() => new MineTunnel(setup)).toThrow(message);
});

test('a seed keeps its crews, and every size from one to four turns up', () => {
  const starts = Array.from({ length: 200 }, (_, seed) => MineTunnel.random({ seed: String(seed) }).setup.start);
  expect(starts.slice(0, 5).join()).toMatchInlineSnapshot(`"BBBOOOO,BOOO,BO,BOOOO,BOOOO"`);
  expect(new Set(starts).size).toBe(16);
  expect(starts.every((start) => /^B{1,4}O{1,4}$/.test(start))).toBe(true);
  expect(() => MineTunnel.random({ seed: '', blue: 7 })).toThrow(/1 to 6/);
});

test('the numbered menu prints the tunnel after a move', async () => {
  let text = '';
  const session = new Session(MineTunnel.random({ seed: '', blue: 2, orange: 1 }));
  const cli = new MinePuzzleCLI(session, { write: (more) => (text = more) });
  await cli.execute('1');
  await cli.execute('3');
  expect(text).toContain(`
                   +---+ cave
                   | O |
+------------------+   +-------------######
|lift|         B  B                  #coal#
+------------------------------------######
`);
  expect(text).toMatch(/Moves: 2.*\n1\) Walk left/);
});
