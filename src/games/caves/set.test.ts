import { expect, test } from 'vitest';
import { Session } from '../../core/session.js';
import { Coach } from '../../puzzle/coach/coach.js';
import { PuzzleController } from '../../puzzle/play/controller.js';
import { recordKey } from '../../puzzle/records.js';
import { cavesDefinition } from './definition.js';
import { parseBoards } from './rules/board-text.js';
import { CAVES, CavesGame } from './rules/game.js';
import { Ruleset } from './rules/ruleset.js';
import { openBoardFile, openModBoards } from './set.js';

const FILE = '; One\nA$\n\nA.$\n\nA..$\n';
const gameOf = (text, options = {}) => new CavesGame(openBoardFile(text, options).setup);

async function play(session, ...lines) {
  const controller = new PuzzleController(cavesDefinition, session, new Coach(cavesDefinition));
  controller.start();
  let reply: Awaited<ReturnType<typeof execute>> | undefined;
  for (const line of lines) reply = await controller.run(line);
  return { controller, reply };
}

test('a set keeps its place and its stars through a save, a retry and a step back', async () => {
  const first = await play(new Session(gameOf(FILE, { name: 'week' })), 'AE', 'next', 'AE');
  const { controller, reply } = await play(
    Session.open(CAVES, first.controller.save()),
    'AE',
    'board 1',
    'retry',
    'board 3',
    'next',
  );
  expect(controller.progression.set.boards).toEqual([
    { title: 'One', stars: 3 },
    { title: 'week, board 2', stars: 3 },
    { title: 'week, board 3', stars: 0 },
  ]);
  expect(controller.state.title).toBe('week, board 3');
  expect(reply).toMatchObject({ ok: false, code: 'end-of-set' });
});

test('a half-played board goes on where it was left, with the stars won since', async () => {
  const { controller } = await play(new Session(gameOf(FILE)), 'board 3', 'AE', 'board 1', 'AE', 'board 3');
  expect([controller.state.view.moves, controller.progression.set.stars]).toEqual([1, 3]);
});

test('new leaves a set, and next follows a level', async () => {
  expect((await play(new Session(gameOf(FILE)), 'new oak')).controller.state.title).toBe('Classic 10x10, seed oak');
  expect((await play(new Session(cavesDefinition.level(1)), 'next')).controller.progression.level.level).toBe(2);
});

test.each(['board 0', 'board 4'])('%s is refused', async (line) => {
  expect((await play(new Session(gameOf(FILE)), line)).reply.code).toBe('no-such-board');
});

test("a board's record does not depend on the seed, the name or the other boards", () => {
  const keyOf = (text, options) => recordKey('caves', gameOf(text, options).setup);
  expect(keyOf(FILE, { seed: 'a', name: 'x' })).toBe(keyOf('A$\n\n$A', { seed: 'b' }));
  expect(keyOf(FILE, {})).not.toBe(keyOf('$A\n\nA$', {}));
});

test.each([
  ['an unknown sign', 'A!$'],
  ['no treasure', 'A.'],
  ['too many rows', `A$${'\n..'.repeat(50)}`],
  ['too many columns', `A$${'.'.repeat(50)}`],
  ['a huge line', '.'.repeat(20_000)],
])('a board with %s is left out of a set, though parseBoards refuses the file', (_, bad) => {
  const text = `; Bad\n${bad}\n\nA$\n\nA.$`;
  const { setup, warnings } = openBoardFile(text, {});
  expect(setup.set.boards).toEqual([{ rows: ['A$'] }, { rows: ['A.$'] }]);
  expect(warnings).toHaveLength(2);
  expect(() => parseBoards(text)).toThrow(warnings[0].text);
  expect(() => openBoardFile(bad, {})).toThrow(warnings[0].text);
});

test.each([
  ['A$', 501, 500],
  [`A$${'.'.repeat(38)}${`\n${'.'.repeat(40)}`.repeat(39)}`, 126, 125],
])(
  'a large file gives a set that a save can hold, and says so; a mod as large is refused (%#)',
  (board, boards, kept) => {
    const { setup, warnings } = openBoardFile(`${board}\n\n`.repeat(boards), {});
    expect(setup.set.boards).toHaveLength(kept);
    expect(warnings[0].text).toContain(`first ${kept} of its ${boards}`);
    const openMod = (count) => openModBoards(Ruleset.of({ name: 'big', boards: `${board}\n\n`.repeat(count) }));
    expect(openMod(kept).set.boards).toHaveLength(kept);
    expect(() => openMod(boards)).toThrow('at most 500 boards and 200,000 caves');
  },
);
