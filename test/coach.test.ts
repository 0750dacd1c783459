// Hints, scores and reviews, on both puzzles.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSave } from '../src/core/save.js';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { tunnelDefinition } from '../src/games/tunnel/definition.js';
import { MineTunnel } from '../src/games/tunnel/rules/mine-tunnel.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { betterLines } from '../src/puzzle/coach/lines.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';

async function played(definition, game, lines) {
  const controller = new PuzzleController(definition, new Session(game), new Coach(definition));
  for (const line of lines.split(',').filter(Boolean)) expect((await controller.run(line)).ok, line).toBe(true);
  return controller;
}

const caves = (board, lines = '', more = {}) =>
  played(cavesDefinition, new CavesGame({ board: board.split('/'), seed: '1', ...more }), lines);
const tunnel = (start, goal, lines = '', cave = 1) =>
  played(tunnelDefinition, new MineTunnel({ start, goal, cave }), lines);
/** Asks twice, for the idea and then the move. */
async function hintOf(pending) {
  const controller = await pending;
  await controller.hint();
  return controller.hint();
}
const reviewOf = async (controller) => (await (await controller).review()).review;

async function followHints(controller) {
  for (let turn = 0; turn < 1000 && controller.state.view.status === 'playing'; turn++) {
    const { hint, undo } = await controller.hint();
    for (const line of hint ? [hint] : Array(undo).fill('undo')) expect((await controller.run(line)).ok).toBe(true);
  }
}

describe('hints', () => {
  test.each([
    [
      'A#$/..O/M.O',
      '',
      /^The Miner should head (east|north) to open the rock at row 1, column 2, for the Adventurer\.$/,
    ],
    ['AO$/#F#/#.#', '', /^The Filler should head north to fill the pit at row 1, column 2, for the Adventurer\.$/],
    ['AF$/#.#', '', /^The Filler should step south, to let the Adventurer pass\.$/],
    ['A.$', '', /^The Adventurer should head east, on her way to the treasure at row 1, column 3\.$/],
    ['A.$', 'ae', /step east and take the treasure/],
  ])('on %s it gives the purpose', async (board, lines, message) => {
    expect((await hintOf(caves(board, lines))).message).toMatch(message);
  });

  test.each([
    ['A#$/..O/M.O', 'The Adventurer needs a way through the rock at row 1, column 2.'],
    ['AF$/#.#', "The Filler is in the Adventurer's way."],
    ['A@._/|===/$===', 'The boulder belongs on the plate.'],
    ['A@O$', 'The boulder belongs in the pit.'],
    ['A|$/==_/==M', 'The Miner has to be on the plate, to let the Adventurer into the gate.'],
    [
      'A1=M1$',
      'The Miner and the Adventurer have to change places by the twins, to bring the Adventurer to row 1, column 5.',
    ],
  ])('on %s the idea comes first, then the move, and the two count as one', async (board, idea) => {
    const controller = await caves(board);
    const first = await controller.hint();
    expect(first).toMatchObject({ idea, message: `${idea} Ask again for the move.`, hint: first.plan[0] });
    expect(controller.state.hinted).toEqual([]);
    expect((await controller.hint()).message).toMatch(/should (step|head)/);
    expect(controller.state.hinted).toEqual(first.plan);
    expect((await reviewOf(controller)).hints).toBe(1);
  });

  test('a helper who digs only to step aside is not said to be clearing his way', async () => {
    const { message } = await hintOf(played(cavesDefinition, CavesGame.random({ seed: '59' }), ''));
    expect(message).toBe('The Filler should step east, to let the Miner pass.');
  });

  test("Tunnel's idea is what the trip achieves", async () => {
    expect((await (await tunnel('BBOO', 'OOBB')).hint()).idea).toMatch(
      /^This trip through the cave should bring (orange to the lift end\. The queue is then orange, blue, blue, orange|blue to the coal-face end\. The queue is then blue, orange, orange, blue)\.$/,
    );
  });

  test('after a push that throws the win away, it says how far to undo', async () => {
    const lines = 'ae,ae,ae,aw,aw';
    expect(await hintOf(caves('A@._./|====/$====', lines))).toMatchObject({ hint: null, undo: 3 });
    expect(await reviewOf(caves('A@._./|====/$====', lines))).toMatchObject({
      wasted: 5,
      lessons: [{ number: 3, better: 'AW', line: ['AW', 'AW', 'AS', 'AS'] }],
    });
  });

  test('Tunnel hints give theirs too', async () => {
    const controller = await tunnel('BBO', 'OBB');
    const messages = [];
    for (let move = 0; move < 4; move++) {
      const { hint, message } = await hintOf(controller);
      messages.push(message);
      await controller.run(hint);
    }
    expect(messages).toEqual([
      'Walk left, to bring the orange miner to the mouth of the cave.',
      'Send the orange miner into the cave, so that the others can walk past.',
      'Walk right, so that the orange miner can come out at the lift end of the queue.',
      'Bring the orange miner out, to complete the goal.',
    ]);
    expect((await controller.hint()).hint).toBeNull();
  });

  test('boards that differ only in unmarked teleports get the same hint', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string(), fc.nat(), async (seed, salt) => {
        const board = CavesGame.random({ seed, preset: 'easy' }).setup.board.join('/');
        const other = board.replace(/[.?]/g, (_, index) => ((salt + index * index) % 3 === 0 ? '?' : '.'));
        expect(await hintOf(caves(other))).toEqual(await hintOf(caves(board)));
      }),
    );
  });

  test('with no safe win left, it says how far to undo', async () => {
    expect(await hintOf(caves('A#$/.MO', 'me,as,ae'))).toMatchObject({
      hint: null,
      undo: 3,
      message: expect.stringContaining('Undo 3 moves'),
    });
    expect(await hintOf(caves('AO./..$', 'ae'))).toMatchObject({ hint: null, undo: 1 });
    const hopeless = await hintOf(tunnel('BOBO', 'OOBB', 'left'));
    expect(hopeless.hint).toBeNull();
    expect(hopeless.undo).toBeUndefined();
  });

  test('a helper is never led onto the teleport that the Adventurer stands on', async () => {
    expect((await hintOf(caves('OAOO/M?#$/OO.O', 'as'))).hint).toBeNull();
  });

  test('a player who follows them wins and wastes no move, with or without the record of asking', async () => {
    for (let seed = 0; seed < 25; seed++) {
      const controller = await played(
        cavesDefinition,
        CavesGame.random({ seed: String(seed), preset: seed % 3 ? 'easy' : 'classic' }),
        '',
      );
      await followHints(controller);
      expect(await reviewOf(controller)).toMatchObject({ status: 'won', wasted: 0, stars: 2 });
      if (controller.save().includes('\nundo')) continue;
      const unaided = new Coach(cavesDefinition).review(controller.save().replace(/^hint.*\n/gm, ''));
      expect(unaided).toMatchObject({ wasted: 0, stars: 3, proven: true });
    }
  });

  test('a hint that arrives after the player has moved on is dropped', async () => {
    const controller = await tunnel('BO', 'OB');
    const late = controller.hint();
    controller.play(['right']);
    expect((await late).code).toBe('cancelled');
    expect(parseSave(controller.save()).entries).toEqual(['right']);
  });
});

describe('the score', () => {
  test.each([
    ['A..$', 'a eee', { wasted: 0, stars: 3, par: { moves: 3, proven: true } }],
    ['A..$', 'hint,a eee', { wasted: 0, stars: 2, hints: 1 }],
    ['A..$', 'hint,hint,ae,undo,hint,a eee', { hints: 1 }],
    ['A..$', 'hint,ae,hint,a ee', { hints: 2 }],
    ['A..$/O...', 'as,review,undo,a eee', { wasted: 0, stars: 2, hints: 1 }],
    ['A..$/O...', 'as,hint,undo,a eee', { stars: 3, hints: 0 }],
    // The Miner must jump down a pit to let her by, so no win is safe. Pacing is waste all the same.
    ['A.M.$/OOOOO', 'ms,a eeee', { wasted: 0, stars: 3, proven: false }],
    ['A.M.$/OOOOO', 'a ewewewew,ms,a eeee', { wasted: 8, stars: 1, proven: false }],
    ['A..$', 'a e,review,a ee', { stars: 3, hints: 0 }],
    ['A..$', 'a ew,review,undo,a ee', { wasted: 0, stars: 2, hints: 1 }],
    ['A..$', 'a eweee', { wasted: 2, stars: 2 }],
    ['A..$/M...', 'm eeeww,a eee', { wasted: 5, stars: 2 }],
    ['A..$/M...', 'm eeewww,a eee', { wasted: 6, stars: 1 }],
    ['A..$', 'a ew,undo,a ee', { wasted: 0, stars: 3, moves: 3 }],
    ['A..$/O...', 'as,undo,as,restart,a eee', { wasted: 0, stars: 3, undoneDeaths: 2 }],
    ['A..$/O...', 'as', { status: 'lost', wasted: 5, stars: 0, par: null }],
    ['A#$/.MO', 'me,as', { status: 'playing', wasted: 5, par: null }],
    // A sacrifice that is no slower than stepping aside wastes nothing.
    ['AM.$/#O.#', 'ms,a eee', { wasted: 0, stars: 3 }],
  ])('%s, played %s', async (board, lines, score) => {
    expect(await reviewOf(caves(board, lines))).toMatchObject(score);
  });

  test('a hidden teleport costs no star and is called bad luck; a marked one is reckoned from where it lands', async () => {
    // The only cave to land in is the one he left.
    const hidden = await reviewOf(caves('A#$/O?O/OMO', 'mn'));
    expect(hidden).toMatchObject({ wasted: 0, lessons: [{ luck: 'bad', better: null }] });
    expect(hidden.lessons[0].remark).toMatch(/^Bad luck: a hidden teleport at row 2, column 2 left no safe win/);
    expect(await reviewOf(caves('A#$/*M#', 'mw'))).toMatchObject({
      wasted: 1,
      lessons: [{ luck: null, better: 'MN' }],
    });
  });

  test('par is told during play only where it gives nothing away', async () => {
    const told = async (pending) => {
      const controller = await pending;
      controller.start();
      return controller.state.par?.moves;
    };
    expect(await told(caves('A.$'))).toBeUndefined();
    expect(await told(caves('A.$', '', { charted: true }))).toBe(2);
    expect(await told(tunnel('BO', 'OB'))).toBe(4);
  });

  test('a review names the costliest moves, and the better ones', async () => {
    const { message } = await (await tunnel('BBO', 'OBB', 'right,left,enter,leave,enter,right,leave')).review();
    expect(message.split('\n')).toEqual([
      'Won in 7 moves. Par 4, 3 moves wasted: 2 stars of 3.',
      'Move 1: "Walk right" wasted 1 move. Better: "Walk left".',
      'Move 4: "Leave the cave" wasted 2 moves. Better: "Walk right".',
    ]);
  });

  test('a push that can be put right wastes all that it costs, which may be more than two moves', async () => {
    const { lessons } = await reviewOf(caves('......../A@._..../|======./$=======', 'a eee'));
    expect(lessons.at(-1).wasted).toBeGreaterThan(2);
    expect(lessons.at(-1).remark).not.toContain('threw away');
  });

  test('a review offers the better line to try, which after a win is as free as a restart', async () => {
    const controller = await caves('A..$', 'a eweee');
    const { review } = await controller.review();
    expect(betterLines(cavesDefinition, controller.save(), review)).toMatchObject([
      { from: { moves: 1, board: ['.A.$'] }, plan: ['AE', 'AE'] },
    ]);
    await controller.run('try 2');
    await controller.run('a to 1 4');
    expect(await reviewOf(controller)).toMatchObject({ status: 'won', moves: 3, wasted: 0, hints: 0, stars: 3 });
  });

  test('the true solution wastes nothing, though it goes round teleports that are hidden', async () => {
    const controller = await played(cavesDefinition, cavesDefinition.level(17), '');
    for (const move of new Coach(cavesDefinition).solve(controller.save()).plan) controller.play([move]);
    expect(await reviewOf(controller)).toMatchObject({ moves: 14, wasted: 0, stars: 3 });
  });

  test('with no safe win to measure against, no move is called a best one', async () => {
    const { message } = await (await caves('A.M.$/OOOOO', 'ms,a eeee')).review();
    expect(message).toContain('No better move was found.');
  });

  test('on a board too hard to prove, nothing is passed off as par', async () => {
    // With no budget, this board is too hard however good the solver becomes.
    const { solve, solveSetup } = cavesDefinition.solver;
    const hurried = {
      solve: (view) => solve(view, { steps: 0 }),
      solveSetup: (setup) => solveSetup(setup, { steps: 0 }),
    };
    const game = CavesGame.random({ seed: '1', preset: 'hard', size: { rows: 30, columns: 30 }, charted: true });
    const controller = await played(
      { ...cavesDefinition, solver: { ...cavesDefinition.solver, ...hurried } },
      game,
      '',
    );
    for (const move of (await controller.hint()).plan) controller.play([move]);
    const { review, message } = await controller.review();
    expect(review).toMatchObject({ status: 'won', wasted: 0, proven: false, par: { proven: false } });
    expect(message).toContain('Best known');
  });
});
