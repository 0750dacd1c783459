import { describe, expect, test } from 'vitest';
import { Adventurer, Board, Cave, CavesGame, Character, Filler, Miner } from '../index.js';

const game = (board, seed = '1') => new CavesGame({ board: board.split('/'), seed });
const shown = (played) => played.observe().board.join('/');

describe('the move table', () => {
  test.each([
    // before, move, after, what happens, status
    ['A./M$', 'AE', '.A/M$', [], 'playing'],
    ['M./A$', 'ME', '.M/A$', [], 'playing'],
    ['F./A$', 'FE', '.F/A$', [], 'playing'],
    ['M#/A$', 'ME', '.M/A$', ['cleared'], 'playing'],
    ['AO/M$', 'AE', '.O/M$', ['fell'], 'lost'],
    ['MO/A$', 'ME', '.O/A$', ['fell'], 'playing'],
    ['FO/A$', 'FE', '.F/A$', ['cleared'], 'playing'],
    ['A?/M$', 'AE', '.A/M$', ['marked'], 'playing'],
    ['A*/M$', 'AE', '.A/M$', [], 'playing'],
    // The cave he left is the only open one to land in.
    ['M?/A$', 'ME', 'M*/A$', ['marked', 'teleported'], 'playing'],
    ['M*/A$', 'ME', 'M*/A$', ['teleported'], 'playing'],
    ['F?/A$', 'FE', 'F*/A$', ['marked', 'teleported'], 'playing'],
    ['F*/A$', 'FE', 'F*/A$', ['teleported'], 'playing'],
    ['A$/M.', 'AE', '.A/M.', ['won'], 'won'],
  ])('%s then %s gives %s', (before, move, after, happenings, status) => {
    const played = game(before);
    expect(played.play(move).events.map(({ type }) => type)).toEqual(['stepped', ...happenings]);
    expect(shown(played)).toBe(after);
    expect(played.observe()).toMatchObject({ status, moves: 1 });
  });

  test.each([
    ['A#/M$', 'AE', 'rock'],
    ['F#/A$', 'FE', 'rock'],
    ['M$/A.', 'ME', 'treasure'],
    ['F$/A.', 'FE', 'treasure'],
    ['AM/F$', 'AE', 'occupied'],
    ['MF/A$', 'ME', 'occupied'],
    ['FA/M$', 'FE', 'occupied'],
    ['AM/F$', 'AN', 'edge'],
    ['AM/F$', 'ME', 'edge'],
    ['AM/F$', 'FW', 'edge'],
    ['AM/F$', 'FS', 'edge'],
    ['A./.$', 'MS', 'no-such-member'],
  ])('%s refuses %s: %s', (before, move, code) => {
    const played = game(before);
    expect(played.play(move)).toMatchObject({ ok: false, code });
    expect(shown(played)).toEqual(before);
    expect(played.observe().moves).toBe(0);
  });
});

test.each([
  ['M#./A.$', ['ME', 'ME'], '..M/A.$'],
  ['FO./A.$', ['FE', 'FE'], '..F/A.$'],
  ['A?./M.$', ['AE', 'AE'], '.*A/M.$'],
])('what is cleared or marked stays so: %s', (before, moves, after) => {
  const played = game(before);
  for (const move of moves) played.play(move);
  expect(shown(played)).toBe(after);
});

test('the lost make no more moves, and a finished game takes none', () => {
  const played = game('MO/A$');
  played.play('ME');
  expect(played.play('MW').code).toBe('member-lost');
  played.play('AE');
  expect(played.play('AW').code).toBe('game-over');
});

test('a teleport lands evenly on open, empty caves, and undo gives the same landing', () => {
  const landings = {};
  for (let seed = 0; seed < 900; seed++) {
    const played = game('M?.#O*.A$', String(seed));
    played.play('ME');
    const after = shown(played);
    played.takeBack();
    expect(shown(played)).toBe('M*.#O*.A$');
    played.play('ME');
    expect(shown(played)).toBe(after);
    landings[after.indexOf('M')] = (landings[after.indexOf('M')] ?? 0) + 1;
  }
  expect(Object.keys(landings)).toEqual(['0', '2', '6']);
  for (const count of Object.values(landings)) expect(Math.abs(count - 300)).toBeLessThan(55);
});

test('a worker opens his own kind of cave only', () => {
  const board = Board.parse('AMF$');
  const opens = (worker, kind) => {
    const cave = new Cave(0, 0, kind);
    return [worker.modifyCave(cave), cave.kind];
  };
  const [, miner, filler] = board.members;
  expect(miner instanceof Miner).toBe(true);
  expect(filler instanceof Filler).toBe(true);
  expect(opens(miner, 'rock')).toEqual([true, 'open']);
  expect(opens(miner, 'pit')).toEqual([false, 'pit']);
  expect(opens(filler, 'pit')).toEqual([true, 'open']);
  expect(opens(filler, 'teleport')).toEqual([false, 'teleport']);
  expect(miner.describeModification()).toBe('clears the rock');
  expect(filler.describeModification()).toBe('fills the pit');
});

test("someone's own Character plays on a Board", () => {
  class Ghost extends Character {
    name = 'Ghost';
    letter = 'G';
    objection = () => undefined;
  }
  const board = Board.parse('A.#.$');
  const ghost = board.add(Ghost, board.caveAt(0, 1));
  expect(board.member('A')).toBeInstanceOf(Adventurer);
  expect(board.member('A').move('E').message).toBe('The Ghost is in the way.');
  ghost.move('E');
  ghost.move('E');
  expect(board.draw()).toEqual(['A.#G$']);
  expect(() => board.add(Ghost, board.caveAt(0, 0))).toThrow('one person');
});
