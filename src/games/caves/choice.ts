import { expected, InputError } from '../../core/errors.js';
import { type BoardOptions, CAVES_PRESETS } from './generate/generator.js';
import { dailySetup, levelSetup } from './levels.js';
import { type CavesSetup, optionsLike, randomSetup } from './rules/setup.js';

/** `deep` is no recipe for the generator: it picks from stored puzzles. */
export const PRESET_CHOICES = [...CAVES_PRESETS, 'deep'] as const;

/** The ways to ask for a game of Caves, by flags or by a link. */
export interface CavesChoice extends Omit<BoardOptions, 'preset'> {
  readonly preset?: (typeof PRESET_CHOICES)[number];
  readonly grade?: number;
  readonly level?: number;
  readonly daily?: string;
}

type Graded = typeof import('./graded.js');

/** Throws `InputError`. */
export async function chooseCaves(choice: CavesChoice): Promise<CavesSetup> {
  return setupOfChoice(choice, await loadGraded(choice));
}

/** The graded puzzles are fetched only if they are wanted. */
export async function loadGraded({ preset, level }: CavesChoice): Promise<Graded | undefined> {
  return preset === 'deep' && level === undefined ? import('./graded.js') : undefined;
}

/** Throws `InputError`. */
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

/** A deep game is followed by a graded puzzle, of the same grade if it has one. */
export function choiceLike(setup: CavesSetup, seed: string): CavesChoice {
  return setup.series ? { seed, preset: setup.series, grade: setup.grade } : optionsLike(setup, seed);
}
