import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Dice } from '../src/core/dice.js';
import { idOf, makeSave, parseSave } from '../src/core/save.js';
import { Session } from '../src/core/session.js';
import { makeBackup, parseBackup, timesPlayed } from '../src/core/storage/backup.js';
import { lineageOf, planImport } from '../src/core/storage/lineage.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { startGame } from '../src/games/knights/definition.js';
import type { RulesName } from '../src/games/knights/model/rules.js';
import { open } from './support/saves.js';

const NAMES = { add: 'apart', replace: 'ahead' };
function relation(save: string, other: string) {
  const [{ action }] = planImport([lineageOf(save)], [lineageOf(other)]);
  return NAMES[action] ?? (lineageOf(save).history === lineageOf(other).history ? 'equal' : 'behind');
}
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}-1.save`, import.meta.url), 'utf8');
const fresh = (rules: RulesName, seed = 'oak') =>
  Object.assign(new Session(startGame(rules, CSVGameData.parse(), { seed })), { id: seed });
const withoutHistory = (save: string) => makeSave({ ...parseSave(save), folded: undefined });

/** Plays on, and folds the moves into a snapshot as leaving the terminal does. */
function playOn(from: string | ReturnType<typeof fresh>, moves: number | readonly string[]): string {
  const session: ReturnType<typeof open> = typeof from === 'string' ? open(from) : from;
  session.id ??= idOf(parseSave(from));
  const dice = Dice.fromSeed('moves');
  if (typeof moves !== 'number') for (const move of moves) expect(session.replay(move).ok).toBe(true);
  else for (let made = 0; made < moves && !session.finished; made++) session.play(dice.pick(session.game.legalMoves()));
  session.compact();
  return session.save();
}

describe.each(['caves', 'tunnel', 'knights', 'campaign'])('a %s save', (name) => {
  const save = fixture(name);

  test('equals itself, folded or not', () => {
    expect(relation(save, playOn(save, 0))).toBe('equal');
  });

  test('is behind its continuation', () => {
    const later = playOn(save, 3);
    expect(relation(save, later)).toBe('behind');
    expect(relation(later, save)).toBe('ahead');
  });

  test('is apart from another game', () => {
    expect(relation(save, fresh('campaign', 'elm').save())).toBe('apart');
  });
});

test('a puzzle played on in two ways is two games', () => {
  const save = fixture('tunnel');
  expect(relation(playOn(save, ['undo']), playOn(save, ['hint', 'undo']))).toBe('apart');
});

describe.each(['classic', 'campaign'] as const)('%s Knights', (rules) => {
  test('is followed across snapshots, also in a session that was never reopened', () => {
    expect(relation(playOn(fresh(rules), 120), fresh(rules).save())).toBe('ahead');
    expect(relation(playOn(fresh(rules), 120), playOn(fresh(rules), 60))).toBe('ahead');
  });

  test('keeps a branch, though the other has come further in every way', () => {
    const [branch, trunk] = [playOn(fresh(rules), ['set active 1']), playOn(fresh(rules), ['set active 2'])];
    expect(relation(playOn(trunk, 120), branch)).toBe('apart');
  });

  test('is never replaced by a game whose history is not known to continue it', () => {
    const early = withoutHistory(playOn(fresh(rules), 40));
    expect(relation(withoutHistory(playOn(early, 80)), early)).toBe('apart');
  });
});

test("one player's first move is not an earlier copy of another player's win", () => {
  const game = (id, entries) => makeSave({ game: 'tunnel', rules: 1, id, setup: { start: 'BO', goal: 'OB' }, entries });
  const win = ['left', 'enter', 'right', 'leave'];
  for (const [mine, theirs] of [
    ['a', 'b'],
    [undefined, undefined],
    ['a', undefined],
  ]) {
    expect(relation(game(theirs, win), game(mine, ['left']))).toBe('apart');
    expect(relation(game(mine, ['left']), game(theirs, win))).toBe('apart');
  }
  expect(relation(game('a', win), game('a', ['left']))).toBe('ahead');
});

test('an import compares a save only with the copies of its own game', () => {
  let comparisons = 0;
  const games = Array.from({ length: 3000 }, (_, index) => ({
    identity: `game ${index}`,
    get history() {
      comparisons++;
      return 'start\n';
    },
  }));
  expect(planImport(games, games).filter(({ action }) => action === 'skip')).toHaveLength(3000);
  expect(comparisons).toBeLessThan(5 * 3000);
});

test('a long history is dropped, and a damaged one is ignored', () => {
  const moves = Array(2501).fill(['set active 1', 'remove 1']).flat();
  expect(parseSave(playOn(fresh('classic'), moves)).folded).toBeUndefined();
  const save = playOn(fresh('classic'), 10);
  expect(open(save.replace('"start":"', '"start":7,"x":"')).observe()).toEqual(open(save).observe());
});

test('an import adds, skips and replaces, and keeps apart what the backup kept apart', () => {
  const start = fixture('tunnel');
  const [left, right] = [playOn(start, ['undo']), playOn(start, ['restart'])];
  const plan = (incoming: string[], stored: string[]) => planImport(incoming.map(lineageOf), stored.map(lineageOf));
  const [add, stored] = [{ action: 'add' }, lineageOf(start)];
  expect(plan([start], [left])).toEqual([{ action: 'skip', stored: lineageOf(left) }]);
  expect(plan([left, right], [fixture('caves'), start])).toEqual([{ action: 'replace', stored }, add]);
  expect(plan([left, start], [start])).toEqual([add, { action: 'skip', stored }]);
});

describe('a backup', () => {
  const backup = { records: {}, saves: ['a', 'b'], played: [5000, 99_000], drafts: ['A.$', 'A$'] };

  test('carries times and a draft, and opens if they are damaged', () => {
    expect(parseBackup(makeBackup(backup))).toEqual(backup);
    const damaged = JSON.stringify({ ...JSON.parse(makeBackup(backup)), played: 'x', draft: 1, moreDrafts: 2 });
    expect(parseBackup(damaged)).toEqual({ records: {}, saves: ['a', 'b'], drafts: [] });
  });

  test('dates no game in the future, and puts undated ones behind those stored', () => {
    expect(timesPlayed(backup, [], 50_000)).toEqual([5000, 50_000]);
    expect(timesPlayed({ ...backup, played: undefined }, [30_000, 20_000], 50_000)).toEqual([18_000, 16_000]);
  });
});
