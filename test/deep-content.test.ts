// The graded puzzles and the second course are what they claim to be, by the packed copy of the rules.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../scripts/deep-search/analyse.js';
import { anneal } from '../scripts/deep-search/anneal.js';
import { faults, gradeOf, MIXES, mixOf } from '../scripts/deep-search/grades.js';
import { orientations, readBoards } from '../scripts/deep-search/grid.js';
import { DistinctBoards } from '../scripts/deep-search/likeness.js';
import { seal, trim } from '../scripts/deep-search/trim.js';
import { Dice } from '../src/core/dice.js';
import { CavesGame } from '../src/games/caves/rules/game.js';

const DATA = new URL('../data/', import.meta.url);
const LEAST_DEPTHS = [2, 3, 4, 6, 8, 10, 12];

const read = (path) =>
  readBoards(readFileSync(new URL(path, DATA), 'utf8')).map((board) => ({
    ...board,
    name: `${path}: ${board.rows.join(' ')}`,
    analysis: analyse(board.rows),
  }));
const grades = LEAST_DEPTHS.map((_, index) => read(`deep-caves/grade-${index + 1}.txt`));
const levelFiles = readdirSync(new URL('deep-levels', DATA)).sort();
const levels = levelFiles.flatMap((name) => read(`deep-levels/${name}`));
const everything = [...levels, ...grades.flat()];

const rowsOf = (board) => board.split(' ');
const field = ({ comments }, name) => comments.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
const unmet = ({ rows, analysis }) => Object.entries(faults(rows, analysis)).filter(([, by]) => by > 0);

describe('the search', () => {
  test.each([
    ['a walk', 'A.$', { par: 2, depth: 0, closingWalk: 2 }],
    ['a handover', 'A#$ .M=', { par: 4, depth: 1, closingWalk: 2 }],
    ['a boulder that can only be pushed at the treasure', 'A@$ ..=', undefined],
    ['a setback, to push a boulder from the side', '=.= A@$ ..=', { par: 4, depth: 1, closingWalk: 4 }],
    ['a gate with only her own weight on the plate', 'A_|$', undefined],
    ['a swap', 'A1=1. =M==$', { par: 6, depth: 1, closingWalk: 2 }],
  ])('measures %s', (_, board, figures) => {
    const found = analyse(rowsOf(board));
    expect(found && { par: found.par, depth: found.depth, closingWalk: found.closingWalk }).toEqual(figures);
  });

  test('refuses a board that it has no rules for', () => {
    expect(() => analyse(['A?$'])).toThrow(RangeError);
    expect(() => analyse(['A1$'])).toThrow(RangeError);
  });

  test('trims idle pieces and dead edges', () => {
    expect(trim(rowsOf('A#$O .M=. ..*F'))).toEqual(rowsOf('A#$ .M.'));
  });

  test('knows a board that is turned, mirrored or barely changed', () => {
    const [{ rows, analysis }] = grades[6];
    const kept = new DistinctBoards();
    expect(kept.add(rows, analysis.plan)).toBe(true);
    for (const copy of orientations(rows)) expect(kept.add(copy, [])).toBe(false);
    expect(kept.add(rowsOf(rows.join(' ').replace('=', '#')), [])).toBe(false);
  });

  test('finds a puzzle, and the same one for the same seed', () => {
    const find = () => anneal(Dice.fromSeed('test'), 2, '1');
    const found = find();
    expect(gradeOf(found.analysis.depth)).toBeGreaterThanOrEqual(2);
    expect(unmet(found)).toEqual([]);
    expect(find()).toEqual(found);
  });
});

describe.each(grades.map((puzzles, index) => ({ puzzles, grade: index + 1 })))('grade $grade', ({ puzzles, grade }) => {
  test('has 104 puzzles of its depth, with the figures that they state', () => {
    expect(puzzles).toHaveLength(104);
    for (const { name, comments, analysis } of puzzles) {
      expect(comments, name).toEqual([`par ${analysis.par}, depth ${analysis.depth}`]);
      expect(analysis.depth, name).toBeGreaterThanOrEqual(LEAST_DEPTHS[grade - 1]);
      expect(analysis.depth, name).toBeLessThan(LEAST_DEPTHS[grade] ?? Number.POSITIVE_INFINITY);
    }
  });

  test('meets every demand on a graded puzzle', () => {
    for (const puzzle of puzzles) {
      expect(puzzle.analysis.par, puzzle.name).toBeGreaterThanOrEqual(10);
      expect(3 * puzzle.analysis.closingWalk, puzzle.name).toBeLessThanOrEqual(puzzle.analysis.par);
      expect(unmet(puzzle), puzzle.name).toEqual([]);
    }
  });

  test('has nothing left to trim', () => {
    for (const { name, rows } of puzzles) expect(trim(rows), name).toEqual(rows);
  });

  test('mixes its terrain, and never gives the same mix twice running', () => {
    const mixes = puzzles.map(({ rows }) => mixOf(rows));
    expect(new Set(mixes)).toEqual(new Set(MIXES));
    for (const sign of '@|1#O') {
      expect(puzzles.filter(({ rows }) => rows.join('').includes(sign)).length, sign).toBeGreaterThanOrEqual(35);
    }
    expect(mixes.filter((mix, index) => mix === mixes[index + 1])).toEqual([]);
  });
});

describe('the second course', () => {
  test('has six chapters of four levels, each with a title and an idea of its own', () => {
    const chapters = levels.map((level) => field(level, 'chapter'));
    expect(chapters).toHaveLength(24);
    expect(chapters).toEqual([...new Set(chapters)].flatMap((chapter) => Array(4).fill(chapter)));
    expect(new Set(levels.map(({ comments }) => comments[0])).size).toBe(24);
    expect(new Set(levels.map((level) => field(level, 'idea')).filter(Boolean)).size).toBe(24);
    expect(levelFiles.map((name) => Number.parseInt(name, 10))).toEqual(levels.map((_, index) => index + 1));
  });

  test('states the right pars, and ends deep', () => {
    for (const level of levels) expect(field(level, 'par'), level.name).toBe(String(level.analysis.par));
    for (const { name, analysis } of levels.slice(-6)) expect(analysis.depth, name).toBeGreaterThanOrEqual(8);
  });

  test('gives guidance where a terrain first appears', () => {
    for (const sign of '=@|1') {
      const first = levels.find(({ rows }) => rows.join('').includes(sign));
      expect(field(first, 'guidance'), first.name).toBeDefined();
    }
  });
});

describe('every puzzle and level', () => {
  test('is small, short and quick to solve, with no cave out of reach', () => {
    for (const { name, rows, analysis } of everything) {
      expect(Math.max(rows.length, rows[0].length), name).toBeLessThanOrEqual(6);
      expect(analysis.par, name).toBeLessThanOrEqual(30);
      expect(analysis.positions, name).toBeLessThanOrEqual(5000);
      expect(seal(rows), name).toEqual(rows);
    }
    const positions = everything.map(({ analysis }) => analysis.positions).sort((a, b) => a - b);
    expect(positions[positions.length >> 1]).toBeLessThanOrEqual(1000);
  });

  test('is won by its plan', () => {
    for (const { name, rows, analysis } of everything) {
      const game = new CavesGame({ board: rows });
      for (const move of analysis.plan) game.play(move);
      expect(game.observe(), name).toMatchObject({ status: 'won', moves: analysis.par });
      expect(analysis.plan, name).toHaveLength(analysis.par);
    }
  });

  test('is unlike every other, however it is turned', () => {
    const kept = new DistinctBoards();
    expect(everything.filter(({ rows, analysis }) => !kept.add(rows, analysis.plan)).map(({ name }) => name)).toEqual(
      [],
    );
  });
});
