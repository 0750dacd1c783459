import * as v from 'valibot';
import { originFields } from '../../core/origin.js';
import { shownText, whole } from '../../core/schema.js';
import { type FortuneRecord, MAX_KINDS, MAX_LORD, type MobRecord } from '../../games/knights/model/attributes.js';
import { fortune, mob, rows, type SourceFiles, sourceFiles } from '../../games/knights/model/schema.js';
import { type Origin, puzzleOriginFields } from '../../puzzle/origin.js';
import { KNIGHTS_OFFERED } from './constants.js';

/** A FighterRecord describes a knight or a monster, with the name of its trait. */
export interface FighterRecord extends MobRecord {
  readonly trait: string;
}

/** An ExpeditionSetup is all that is needed to start a descent, including what was taken from the CSV files. */
export interface ExpeditionSetup extends Pick<Origin, 'title' | 'daily' | 'mod'> {
  /** @internal */
  readonly modFingerprint?: string;
  readonly seed: string;
  /** The lord's level, from 1 to 10, sets the difficulty. */
  readonly lord: number;
  /** The player picks the company from these knights. */
  readonly knights: readonly FighterRecord[];
  readonly monsters: readonly FighterRecord[];
  readonly fortunes: readonly FortuneRecord[];
  /** @internal */
  readonly files?: SourceFiles;
}

const fighter = v.object({ ...mob, trait: shownText(100) });
const some = <Row extends v.GenericSchema>(row: Row, most: number): v.GenericSchema<unknown, v.InferOutput<Row>[]> =>
  v.pipe(rows(row, most), v.minLength(1));

export const expeditionSchema = v.object({
  seed: v.string(),
  title: originFields.title,
  daily: puzzleOriginFields.daily,
  mod: originFields.title,
  modFingerprint: originFields.title,
  lord: whole(1, MAX_LORD),
  knights: some(fighter, KNIGHTS_OFFERED),
  monsters: some(fighter, MAX_KINDS),
  fortunes: some(fortune, MAX_KINDS),
  files: v.optional(sourceFiles),
});
