import { describe, expect, test } from 'vitest';
import { Dice } from '../../../core/dice.js';
import { CAVES_PRESETS, generateRows } from '../generate/generator.js';
import { CavesGame } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { solveCaves } from './solve.js';

/** Par by trying every move in every position, written on the board's own signs. */
function bruteForcePar(rows: readonly string[]): number | undefined {
  const text = rows.join('|');
  const stride = (rows[0]?.length ?? 0) + 1;
  const enters = ['.?*', '.#', '.O'];
  const start = {
    ground: text.replace(/[AMF]/g, '.').replace('a', '*'),
    places: [/[Aa]/, /M/, /F/].map((sign) => text.search(sign)),
  };
  const seen = new Set<string>();
  for (let moves = 1, layer = [start]; layer.length > 0; moves++) {
    const next: typeof layer = [];
    for (const { ground, places } of layer) {
      for (const [member, from] of places.entries()) {
        for (const to of from < 0 ? [] : [from - 1, from + 1, from - stride, from + stride]) {
          const sign = ground[to] ?? '|';
          if (member === 0 && sign === '$') return moves;
          if (places.includes(to) || !enters[member]?.includes(sign)) continue;
          const after = {
            ground: member === 0 ? ground : `${ground.slice(0, to)}.${ground.slice(to + 1)}`,
            places: places.with(member, to),
          };
          const key = `${after.ground}${after.places}`;
          if (!seen.has(key)) next.push(after);
          seen.add(key);
        }
      }
    }
    layer = next;
  }
  return undefined;
}

function expectSafeWin(rows: readonly string[], plan: readonly CavesMove[] = []): void {
  // A board file has no `a`. Checking that no helper enters that cave makes up for it.
  const game = new CavesGame({ board: rows.map((row) => row.replace('a', 'A')), seed: 'replay' });
  for (const move of plan) {
    const { row = -1, column = -1 } = game.observe().team.find(({ letter }) => letter === letterOf(move))?.at ?? {};
    const target = rows[row + 'N S'.indexOf(/[NS]/.exec(move)?.[0] ?? ' ') - 1];
    const sign = target?.[column + 'W E'.indexOf(/[WE]/.exec(move)?.[0] ?? ' ') - 1] ?? '';
    expect(letterOf(move) === 'A' || !'?*a'.includes(sign), `${move} teleports on ${rows}`).toBe(true);
    expect(game.play(move).ok, `${move} on ${rows}`).toBe(true);
  }
  const { status, team } = game.observe();
  expect(status, rows.join('/')).toBe('won');
  expect(
    team.every(({ at }) => at),
    rows.join('/'),
  ).toBe(true);
}

function smallBoard(seed: number): string[] {
  const dice = Dice.fromSeed(String(seed), 'solver test');
  const [height, width] = dice.pick([
    [1, 8],
    [2, 5],
    [2, 7],
    [3, 4],
    [4, 4],
    [5, 3],
  ] as const);
  const terrain = dice.pick(['...#O?', '.#O', '..**#O', '.##OO?']);
  const team = dice.pick(['AMF', 'AMF', 'AMF', 'aMF', 'aMF', 'AM', 'AF']);
  const clutter = Array.from({ length: height * width - team.length - 1 }, () => dice.pick([...terrain]));
  const signs = dice.shuffle([...team, '$', ...clutter]).join('');
  return Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width));
}

const without = (rows: readonly string[], helpers: RegExp): string[] => rows.map((row) => row.replace(helpers, '.'));

describe('against brute force', () => {
  const boards = Array.from({ length: 1500 }, (_, seed) => smallBoard(seed)).map((rows) => ({
    rows,
    par: bruteForcePar(rows),
  }));

  test('every par is proven, and every plan wins', () => {
    expect(boards.filter(({ par }) => par === undefined).length).toBeGreaterThan(100);
    expect(boards.filter(({ par = 0 }) => par > 10).length).toBeGreaterThan(50);
    for (const { rows, par } of boards) {
      const { status, plan, lowerBound } = solveCaves(rows);
      expect(status, rows.join('/')).toEqual(par ? 'optimal' : 'unwinnable');
      expect(plan?.length, rows.join('/')).toEqual(par);
      expect(lowerBound, rows.join('/')).toEqual(par);
      if (plan) expectSafeWin(rows, plan);
    }
  });

  test.each([0, 150, 600])('%i steps decide who wins, and claim no more than is true', (steps) => {
    for (const { rows, par } of boards) {
      const { status, plan, lowerBound } = solveCaves(rows, { steps });
      expect(status === 'unwinnable', rows.join('/')).toBe(par === undefined);
      if (par === undefined) continue;
      expectSafeWin(rows, plan);
      expect(lowerBound).toBeLessThanOrEqual(par);
      expect(status).toBe(lowerBound === plan?.length ? 'optimal' : 'best-known');
    }
  });
});

test.each([
  ['a helper who can never get out of the way', ['A.M.$']],
  ['a helper who backs into a side cave', ['A.M.$', '**.**']],
  ['a helper who digs his own side cave', ['A.M.$', '*#***']],
  ['helpers who have to change places', ['AMFO#$', '*..***']],
  ['helpers who each wait for the other', ['MO#F', '*A**', '*#**', '*$**']],
  ['a teleport that she has left', ['Ma#$']],
  ['more rock than a tour holds', [`AM${'#'.repeat(14)}$`, `${'O'.repeat(15)}.O`]],
])('%s', (_, rows) => {
  const { plan } = solveCaves(rows);
  expect(plan?.length).toBe(bruteForcePar(rows));
  if (plan) expectSafeWin(rows, plan);
});

test("each member's moves stay together", () => {
  const { plan = [] } = solveCaves(['A.#.O.$', 'OO.O.#O', 'M..O..F']);
  expect(plan.map(letterOf).join('')).toMatch(/^M+F+A+$/);
});

test.each(CAVES_PRESETS)('%s boards are winnable, and need their helpers', (preset) => {
  for (let seed = 0; seed < 40; seed++) {
    const rows = generateRows({ seed: String(seed), preset });
    expectSafeWin(rows, solveCaves(rows, { steps: seed % 2 ? 0 : 200_000 }).plan);
    for (const helpers of preset === 'hard' ? [/M/, /F/] : [/[MF]/g]) {
      expect(solveCaves(without(rows, helpers), { steps: 0 }).status).toBe('unwinnable');
    }
  }
});

describe('40×40', () => {
  const size = { rows: 40, columns: 40 };

  test.each(CAVES_PRESETS)('a %s board gets a plan at once, a better one later, and the same one again', (preset) => {
    const rows = generateRows({ seed: '1', preset, size });
    const first = solveCaves(rows, { expired: () => true });
    const later = solveCaves(rows, { steps: 500_000 });
    expectSafeWin(rows, first.plan);
    expectSafeWin(rows, later.plan);
    expect(first.lowerBound).toBeGreaterThanOrEqual(78);
    expect(later.plan?.length).toBeLessThan(first.plan?.length ?? 0);
    expect(solveCaves(rows, { steps: 500_000 })).toEqual(later);
  });

  test('a helper stuck before the treasure is proven to bar the way', () => {
    const field = Array.from({ length: 37 }, () => '.'.repeat(40));
    const rows = ['AF'.padEnd(40, '.'), ...field, 'OOO'.padStart(40, '.'), '*M.$'.padStart(40, '.')];
    expect(solveCaves(without(rows, /F/), { steps: 0 }).status).toBe('unwinnable');
    expectSafeWin(rows, solveCaves(rows, { steps: 0 }).plan);
  });
});

test('positions in the middle of a game are decided with no budget', () => {
  const dice = Dice.fromSeed('wandering');
  for (let seed = 0; seed < 150; seed++) {
    const game = CavesGame.random({ seed: String(seed), preset: dice.pick(CAVES_PRESETS), charted: true });
    for (let move = 0; move < 40 && game.observe().status === 'playing'; move++) {
      const moves = game.legalMoves();
      if (moves.length > 0) game.play(dice.pick(moves));
      const { status, board, team } = game.observe();
      if (status !== 'playing') break;
      const rows = team[0]?.underfoot === '*' ? board.map((row) => row.replace('A', 'a')) : board;
      expect(solveCaves(rows, { steps: 0 }).status, rows.join('/')).not.toBe('unknown');
    }
  }
});
