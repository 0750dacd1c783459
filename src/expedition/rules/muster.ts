import { checkArgument, checkOptions } from '../../core/arguments.js';
import { dayNumber } from '../../core/calendar.js';
import { Dice } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import { tidyTitle } from '../../core/origin.js';
import { BUILT_IN_RECORDS } from '../../games/knights/csv/records.generated.js';
import { DEFAULT_LORD, MAX_KINDS, MAX_LORD } from '../../games/knights/model/attributes.js';
import { draw, type GameData } from '../../games/knights/model/game-data.js';
import type { TraitBook } from '../battle/trait-book.js';
import { dailyRung } from '../edition/ladder.js';
import { KNIGHTS_OFFERED } from '../model/constants.js';
import type { ExpeditionSetup } from '../model/setup.js';

/** ExpeditionOptions choose which game to start, either by a seed or by the date of a daily challenge. */
export interface ExpeditionOptions {
  readonly seed?: string;
  /** A date, such as 2026-12-25, picks that day's challenge. It uses the built-in data and that weekday's rung. */
  readonly daily?: string;
  /** This is the difficulty: the rung of the ladder, from 1 to 10. The default is 5. */
  readonly lord?: number;
  /** The default is the built-in knights, monsters and fortune cards. The game never changes this data. */
  readonly data?: GameData;
  /** The title is shown after the seed. It tells the player which custom CSV files the game uses. */
  readonly title?: string;
}

/** Checks the options, and picks a game's knights, monsters and fortune cards at random. Throws `InputError`. */
export function drawSetup(options: ExpeditionOptions, book: TraitBook): ExpeditionSetup {
  checkOptions(options, "{ seed: 'oak' }");
  const { daily, lord = DEFAULT_LORD, data, title } = options;
  checkArgument(
    daily === undefined || (typeof daily === 'string' && !Number.isNaN(dayNumber(daily))),
    "A daily is a date, such as { daily: '2026-12-25' }.",
  );
  if (daily && (options.seed ?? options.lord ?? options.data) !== undefined)
    throw new InputError('A daily is the same for everyone, so it takes no seed, lord or files.');
  checkArgument(typeof lord === 'number', "The lord's level must be a number.");
  if (!Number.isInteger(lord) || lord < 1 || lord > MAX_LORD)
    throw new InputError(`The lord's level is from 1 to ${MAX_LORD}, not ${lord}.`);
  const seed = daily ? `daily ${daily}` : options.seed;
  checkArgument(typeof seed === 'string', "A descent needs a seed, such as { seed: 'oak' }.");

  const problems = data === undefined ? [] : book.problemsIn(data);
  if (problems.length > 0) throw new InputError(problems);

  const { knights, monsters, fortunes } = data?.records ?? BUILT_IN_RECORDS;
  const { traits, files } = data?.csvSources ?? {};
  const dice = Dice.fromSeed(seed, 'muster');
  return {
    seed,
    daily,
    lord: daily ? dailyRung(daily) : lord,
    title: title && tidyTitle(title),
    knights: draw(book.assign(knights, 'knights', traits), KNIGHTS_OFFERED, dice),
    monsters: draw(book.assign(monsters, 'monsters', traits), MAX_KINDS, dice),
    fortunes: draw(fortunes, MAX_KINDS, dice),
    files,
  };
}
