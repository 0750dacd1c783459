import { expected, InputError } from '../../core/errors.js';
import { type BoardOptions, CAVES_PRESETS, MIN_SIDE, sizeOfPreset } from './generate/generator.js';
import { dailySetup, levelSetup } from './levels.js';
import { type CavesSetup, randomSetup } from './rules/setup.js';

/** The `deep` preset picks a stored puzzle. The other presets generate a random board. */
export const PRESET_CHOICES = [...CAVES_PRESETS, 'deep'] as const;

/** A choice is the player's request for a game of Caves. It comes from command-line flags or from a link. */
export interface CavesChoice extends Omit<BoardOptions, 'preset'> {
  readonly preset?: (typeof PRESET_CHOICES)[number];
  readonly grade?: number;
  readonly level?: number;
  readonly daily?: string;
}

type Graded = typeof import('./graded.js');

export async function chooseCaves(choice: CavesChoice): Promise<CavesSetup> {
  return setupOfChoice(choice, await loadGraded(choice));
}

/** The graded puzzles (stored boards, sorted by difficulty) are a large file, so they load only when needed. */
export async function loadGraded({ preset, level }: CavesChoice): Promise<Graded | undefined> {
  return preset === 'deep' && level === undefined ? import('./graded.js') : undefined;
}

/** Turns a choice into a game's setup. Throws `InputError` for options that can't be used together. */
export function setupOfChoice({ preset, grade, level, daily, ...options }: CavesChoice, graded?: Graded): CavesSetup {
  if (grade !== undefined && preset !== 'deep') throw new InputError('A grade goes with the deep preset.');
  if (grade !== undefined && (level ?? daily) !== undefined)
    throw new InputError('A level or a daily has its own grade.');
  if (level !== undefined) return levelSetup(level, preset === 'deep' ? preset : undefined);
  if (preset !== 'deep') return daily ? dailySetup(daily) : randomSetup({ ...options, preset });
  if (options.size) throw new InputError('A deep puzzle has its own size. Choose a grade instead.');
  const { deepDailySetup, gradedSetup } = expected(graded, 'the graded puzzles');
  return daily ? deepDailySetup(daily) : gradedSetup(options.seed, grade);
}

/** Chooses the next game, with the same grade or the same preset and size. With neither, it is a classic board. */
export function choiceLike({ series, grade, board, preset, charted = false }: CavesSetup, seed: string): CavesChoice {
  if (series) return { seed, preset: series, grade };
  if (!preset) return { seed, preset: 'classic', size: sizeOfPreset('classic'), charted: false };
  const side = (length = 0): number => Math.max(MIN_SIDE, length);
  return { seed, preset, size: { rows: side(board.length), columns: side(board[0]?.length) }, charted };
}
