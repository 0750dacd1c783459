// A backup holds everything that a student has played. A teacher wants only one row for each board, with its best win.

import * as v from 'valibot';
import { isGameName, isPuzzleName, PUZZLE_NAMES, PUZZLES } from '../../catalog.js';
import { catchInputError } from '../../core/errors.js';
import { parseSave } from '../../core/save.js';
import { type Backup, isBackup } from '../../core/storage/backup.js';
import { compareScores } from '../../puzzle/coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { setSchema } from '../../puzzle/origin.js';
import { fingerprintOfBoard, recordKey } from '../../puzzle/records.js';
import { boardName } from '../../puzzle/sets.js';
import type { GameMark, Mark, RecordedMark } from './mark-sheet.js';

/** Returns true for a backup, or for a save that also holds earlier wins. Such a file gets a row for each board. */
export function hasSeveralGames(text: string): boolean {
  return isBackup(text) || winsCarriedBy(text).length > 0;
}

function winsCarriedBy(save: string): readonly string[] {
  return catchInputError(() => parseSave(save))?.wins ?? [];
}

/** Returns the saves and wins in a backup that need a review. Each gets a name to use in error messages. */
export function gamesOfBackup(file: string, { saves, wins = [] }: Backup): { name: string; save: string }[] {
  return [
    ...saves.map((save, index) => ({ name: `${file}, game ${index + 1}`, save })),
    ...[...wins, ...saves.flatMap(winsCarriedBy)].map((save, index) => ({ name: `${file}, win ${index + 1}`, save })),
  ].filter(({ save }) => !isPassedOver(save));
}

/** Makes the table rows for a backup from its games' marks (grades): errors first, and then the boards by name. */
export async function rowsOfBackup(file: string, backup: Backup, marks: readonly Mark[]): Promise<Mark[]> {
  const errors = marks.filter((mark) => 'error' in mark);
  const games = marks.filter((mark): mark is GameMark => 'status' in mark);
  const boards = new Map<string, GameMark | RecordedMark>();
  const nameOf = ({ game, puzzle, fingerprint }: GameMark | RecordedMark): string => `${game} ${puzzle} ${fingerprint}`;
  // Sort from worst to best, so each board's best game is stored last and stays. Of equal games, the latest stays.
  for (const mark of games.toReversed().sort(compareScores)) boards.set(nameOf(mark), mark);

  const won = new Set(games.filter(({ stars }) => stars > 0).map(({ fingerprint }) => fingerprint));
  for (const mark of await recordedWins(file, backup)) if (!won.has(mark.fingerprint)) boards.set(nameOf(mark), mark);

  const { compare } = new Intl.Collator('en', { numeric: true });
  const rows = [...errors, ...[...boards.values()].sort((a, b) => compare(nameOf(a), nameOf(b)))];
  return rows.length > 0
    ? rows
    : [{ file, error: `${file}: this backup has no game of Caves or Tunnel with a move in it.` }];
}

/** Returns rows for the wins in a backup's records. Version 1.0 kept a win's stars, but not always its moves. */
async function recordedWins(file: string, { records, saves }: Backup): Promise<RecordedMark[]> {
  const sets = saves.flatMap((text) => {
    const setup = v.safeParse(v.object({ set: setSchema }), catchInputError(() => parseSave(text))?.setup);
    return setup.success ? setup.output.set : [];
  });
  const marks: RecordedMark[] = [];
  for (const game of PUZZLE_NAMES) {
    const definition: PuzzleDefinition<Puzzle> = await PUZZLES[game].load();
    const add = (key: string, name: () => Pick<RecordedMark, 'puzzle' | 'fingerprint'>): void => {
      const { stars = 0, moves = null } = records[key] ?? {};
      if (stars > 0) marks.push({ file, game, ...name(), result: 'recorded', moves, stars });
    };
    for (const level of definition.levels) {
      add(recordKey(game, level), () => {
        const { setup } = definition.level(level.level, level.series);
        return { puzzle: definition.title(setup), fingerprint: definition.fingerprint(setup) };
      });
    }
    for (const set of definition.inSet ? sets : []) {
      for (const [index, { title, rows }] of set.boards.entries()) {
        const number = index + 1;
        add(recordKey(game, { set: { ...set, number } }), () => ({
          puzzle: title ?? boardName(set.name, number),
          fingerprint: fingerprintOfBoard(rows),
        }));
      }
    }
  }
  return marks;
}

/** Returns true if a save gets no row: it is not a puzzle, or has no moves. A damaged save gets an error row. */
function isPassedOver(text: string): boolean {
  const save = catchInputError(() => parseSave(text));
  if (!save || !isGameName(save.game)) return false;
  return !isPuzzleName(save.game) || (save.entries.length === 0 && !save.unended);
}
