import { expect, test } from 'vitest';
import { edited, machine } from '../../../../../test/support/workshop.js';
import { Dice } from '../../../../core/dice.js';
import { CavesGame } from '../../../../games/caves/index.js';
import { Sandbox } from '../../../sandbox/sandbox.js';
import { assignment } from '../index.js';

/** Returns a function that makes one call. It gives the call's value, or else its mishap. */
async function open(...edits) {
  const sandbox = await Sandbox.open(machine, assignment, edited(assignment.model, ...edits));
  sandbox.restart('play');
  return (name, ...values) => {
    const run = sandbox.call(name, ...values);
    return run.mishap ?? run.value;
  };
}

test("the model gives the same views, outcomes and legal moves as Underhall's own game", async () => {
  const call = await open();
  const dice = Dice.fromSeed('interface');
  const moves = [...'AMF'].flatMap((letter) => [...'NSEW'].map((direction) => letter + direction));
  const seen = new Set();
  for (const board of [['A#O$', 'MF.#', 'O#.O'], ['$#MA.?'], ['F', 'O', 'A', '*', '$'], ['M?', '#*', 'A$']]) {
    for (let games = 0; games < 6; games++) {
      const game = new CavesGame({ board });
      expect(call('start', { board })).toEqual(game.observe());
      for (let turn = 0; turn < 30; turn++) {
        expect(call('legal').sort()).toEqual(game.legalMoves().sort());
        const move = dice.pick(moves);
        const [outcome, played] = [game.play(move), call('play', move)];
        for (const { type } of outcome.events ?? []) seen.add(type);
        // The two games draw their own landings.
        if (outcome.events?.some(({ type }) => type === 'teleported')) {
          expect(played.outcome.events.slice(0, -1)).toEqual(outcome.events.slice(0, -1));
          break;
        }
        expect(played).toEqual({ outcome, view: game.observe() });
      }
    }
  }
  expect([...seen].sort()).toEqual(['cleared', 'fell', 'marked', 'stepped', 'teleported', 'won']);
});

test('a jump stays off the treasure, and goes nowhere if no cave is free', async () => {
  const call = await open();
  for (let games = 0; games < 20; games++) {
    call('start', { board: ['$M?', 'A##'] });
    expect(call('play', 'ME').view.board).toEqual(['$M*', 'A##']);
  }
  const stuck = await open(['character.ts', 'this.#location.setOccupied(false);', '']);
  stuck('start', { board: ['$M?', 'A##'] });
  expect(stuck('play', 'ME').view.board).toEqual(['$.M', 'A##']);
  expect(stuck('play', 'MW').outcome.message).toContain('The cave says that it is occupied.');
});

test('an Adventurer who does not look for rock walks through it', async () => {
  const call = await open(['adventurer.ts', ' || to.isBlocked()', '']);
  call('start', { board: ['A#$'] });
  expect(call('legal')).toEqual(['AE']);
  expect(call('play', 'AE').view).toMatchObject({ board: ['.A$'], terrain: ['.#$'] });
  expect(call('play', 'AE').view.status).toBe('won');
});

test.each([
  ['character.ts', 'return this.#location;', 'return 7;'],
  ['character.ts', 'return true;', 'return;'],
  ['board.ts', 'return choices[', 'return null && choices['],
  ['board.ts', 'return this.ok(row, col) ?', 'return col === 2 ? {} : this.ok(row, col) ?'],
  ['board.ts', 'this.#caves[row * this.#cols + col]', 'new Cave(col, row)'],
  ['board.ts', 'return row >= 0', 'return "yes" || row >= 0'],
  ['miner.ts', 'return super.move(to);', 'return to;'],
])('the game goes on when %s has an odd answer in place of "%s"', async (...edit) => {
  const call = await open(edit);
  expect(call('start', { board: ['M?.#', 'AFO$'] }).status).toBe('playing');
  for (const move of ['MN', 'ME', 'ME', 'FE', 'AN', 'AE', 'FN', 'MS', 'AW']) {
    expect(call('legal')).toBeInstanceOf(Array);
    expect(call('play', move).view.board).toHaveLength(2);
  }
});

test("a throw in a move gives the student's file and line", async () => {
  const call = await open(['miner.ts', 'cave.makeOpen();', 'throw new Error("Oops");']);
  call('start', { board: ['M#', 'A$'] });
  expect(call('play', 'ME')).toMatchObject({ kind: 'thrown', places: [{ file: 'miner.ts' }] });
});
