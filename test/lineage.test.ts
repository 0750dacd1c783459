import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadOpener } from '../src/catalog.js';
import { Dice } from '../src/core/dice.js';
import { makeSave, parseSave } from '../src/core/save.js';
import { Session } from '../src/core/session.js';
import { makeBackup, parseBackup, timesPlayed } from '../src/core/storage/backup.js';
import { planImport, relationOf } from '../src/core/storage/lineage.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { startGame } from '../src/games/knights/kind.js';
import type { RulesName } from '../src/games/knights/model/rules.js';

const open = await loadOpener();
const lineage = (save: string) => open(save).lineage;
const relation = (save: string, other: string) => relationOf(lineage(save), lineage(other));
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}-1.save`, import.meta.url), 'utf8');
const fresh = (rules: RulesName, seed = 'oak') => new Session(startGame(rules, CSVGameData.parse(), { seed }));
const withoutHistory = (save: string) => makeSave({ ...parseSave(save), folded: undefined });

/** Plays on, and folds the moves into a snapshot as leaving the terminal does. */
function playOn(from: string | ReturnType<typeof fresh>, moves: number | readonly string[]): string {
  const session: ReturnType<typeof open>['session'] = typeof from === 'string' ? open(from).session : from;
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

  test('goes by its standing when the saves have no history', () => {
    const early = withoutHistory(playOn(fresh(rules), 40));
    const late = withoutHistory(playOn(early, 80));
    expect(relation(late, early)).toBe('ahead');
    expect(relation(early, late)).toBe('behind');
    expect(relation(withoutHistory(playOn(fresh(rules, 'elm'), 120)), early)).toBe('apart');
  });
});

test('saves with no history are apart when each has XP that the other lacks', () => {
  const quest = (ids: number[]) =>
    withoutHistory(playOn(fresh('classic'), [...ids.map((id) => `set active ${id}`), 'quest']));
  expect(relation(quest([1, 2, 3, 4]), quest([5, 6, 7, 8]))).toBe('apart');
});

test('a long history is dropped, and a damaged one is ignored', () => {
  const moves = Array(2501).fill(['set active 1', 'remove 1']).flat();
  expect(parseSave(playOn(fresh('classic'), moves)).folded).toBeUndefined();
  const save = playOn(fresh('classic'), 10);
  expect(relation(save.replace('"start":"', '"start":7,"x":"'), save)).toBe('equal');
});

test('an import adds, skips and replaces, and keeps apart what the backup kept apart', () => {
  const start = fixture('tunnel');
  const [left, right] = [playOn(start, ['undo']), playOn(start, ['restart'])];
  const plan = (incoming: string[], stored: string[]) => planImport(incoming.map(lineage), stored.map(lineage));
  expect(plan([start], [left])).toEqual([{ action: 'skip' }]);
  expect(plan([left, right], [fixture('caves'), start])).toEqual([{ action: 'replace', stored: 1 }, { action: 'add' }]);
  expect(plan([left, start], [start])).toEqual([{ action: 'add' }, { action: 'skip' }]);
});

describe('a backup', () => {
  const backup = { records: {}, saves: ['a', 'b'], played: [5000, 99_000], draft: 'A.$' };

  test('carries times and a draft, and opens if they are damaged', () => {
    expect(parseBackup(makeBackup(backup))).toEqual(backup);
    const damaged = JSON.stringify({ ...JSON.parse(makeBackup(backup)), played: 'x', draft: 1 });
    expect(parseBackup(damaged)).toEqual({ records: {}, saves: ['a', 'b'] });
  });

  test('dates no game in the future, and puts undated ones behind those stored', () => {
    expect(timesPlayed(backup, [], 50_000)).toEqual([5000, 50_000]);
    expect(timesPlayed({ ...backup, played: undefined }, [30_000, 20_000], 50_000)).toEqual([18_000, 16_000]);
  });
});
