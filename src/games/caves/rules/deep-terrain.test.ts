import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeEvents, describeMachinery, describeSurroundings } from '../text/wording.js';
import { Board } from './board.js';
import { parseRows } from './board-text.js';
import { CavesGame } from './game.js';
import { STANDARD } from './ruleset.js';

function played(board, moves = '') {
  const game = new CavesGame({ board: board.split('/'), seed: '1' });
  const outcomes = moves
    .split(' ')
    .filter(Boolean)
    .map((move) => game.play(move));
  return { game, last: outcomes.at(-1), shown: game.observe().board.join('/') };
}

test.each([
  ['a boulder is pushed onto floor', 'A@.$', 'AE', '.A@$'],
  ['a boulder fills a pit', 'M@OA$', 'ME', '.M.A$'],
  ['a boulder is pushed over a plate', 'A@_.$', 'AE AE', '..A@$'],
  ['a boulder on a plate opens the gates', 'A|$/F@_', 'FE AE', '.A$/.F@'],
  ['a member on a plate opens them', 'A|$/M_.', 'ME AE', '.A$/.M.'],
  ['a gate that shuts can be left', 'A|.$/M_..', 'ME AE MW AE', '.|A$/M_..'],
  ['a helper jumps by twin', 'M1=1A$', 'ME', '.1=MA$'],
  ['the Adventurer does not', 'A1=1.$', 'AE', '.A=1.$'],
  ['he changes places with her', 'A1=1M$', 'AE MW', '.M=A.$'],
  ['and with the other helper', 'F1M=1A$', 'FE MW', '.F.=MA$'],
  ['a teleport lands nobody on a plate, a gate, a twin or a boulder', 'M*_|11@A$', 'ME', 'M*_|11@A$'],
])('%s', (_, board, moves, shown) => {
  expect(played(board, moves).shown).toBe(shown);
});

test.each([
  ['M=A$', 'ME', 'bedrock'],
  ['A|$/._.', 'AE', 'gate-shut'],
  ['A_|$', 'AE AE', 'gate-shut'],
  ['$A@', 'AE', 'boulder-stuck'],
  ['A@@.$', 'AE', 'boulder-stuck'],
  ['A@M.$', 'AE', 'boulder-stuck'],
  ['M@#A$', 'ME', 'boulder-stuck'],
  ['A@$', 'AE', 'boulder-stuck'],
  ['A@*$', 'AE', 'boulder-stuck'],
  ['A@1$1', 'AE', 'boulder-stuck'],
  ['A@|$/M_..', 'ME AE', 'boulder-stuck'],
  ['M11A$', 'ME MW', 'twin'],
])('on %s, %s is refused: %s', (board, moves, code) => {
  expect(played(board, moves).last).toMatchObject({ ok: false, code });
});

test('with no open cave free, a helper stays on the teleport', () => {
  const board = new Board(['A_*$', 'M===']);
  board.member('M').placeAt(board.caveAt(0, 1));
  board.caveAt(1, 0).kind = 'bedrock';
  board.member('M').move('E');
  expect(board.draw()[0]).toBe('A_M$');
});

test('terrain shows what is under a boulder', () => {
  expect(played('A@_$', 'AE').game.observe()).toMatchObject({ board: ['.A@$'], terrain: ['.._$'] });
});

test.each([
  ['A1$', /two twin teleports \(1\) or none, not 1/],
  ['A111$', /not 3/],
  ['A@?$', /can't have a hidden teleport/],
])('%s is no board', (row, message) => {
  expect(() => parseRows([row])).toThrow(message);
});

test('a listener hears what moved, and where the machinery is', () => {
  const { game, last } = played('A@_/|$.', 'AE');
  expect(describeEvents(last.events)).toContain('pushes the boulder onto the plate at row 1, column 3');
  expect(describeSurroundings(game.observe(), 'A', STANDARD)).toContain('East: boulder on a plate.');
  expect(describeMachinery(game.observe(), STANDARD)).toContain('Open gate: row 2, column 1.');
});

test('undo gives back every position of any play, and an imagined game plays as the real one', () => {
  const ground = fc.array(fc.constantFrom(...'.....#O*=_|@@'), { minLength: 14, maxLength: 14 });
  const boards = ground.chain((signs) => fc.shuffledSubarray([...signs, ...'AMF$11'], { minLength: 20 }));
  fc.assert(
    fc.property(
      boards,
      fc.array(fc.constantFrom(...STANDARD.moves), { minLength: 80, maxLength: 200 }),
      (signs, moves) => {
        const game = new CavesGame({ board: signs.join('').match(/.{5}/g) });
        const earlier = [];
        for (const move of moves) {
          const [view, key] = [game.observe(), game.key()];
          if (view.status !== 'playing') break;
          const imagined = CavesGame.from(view, STANDARD);
          expect(imagined.legalMoves()).toEqual(game.legalMoves());
          if (game.play(move).ok) earlier.push({ view, key });
        }
        for (const { view, key } of earlier.reverse()) {
          game.takeBack();
          expect(game.observe()).toEqual(view);
          expect(game.key()).toBe(key);
        }
      },
    ),
    { numRuns: 40 },
  );
});
