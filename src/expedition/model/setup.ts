import * as v from 'valibot';
import { originFields } from '../../core/origin.js';
import { shownText, whole } from '../../core/schema.js';
import { type FortuneRecord, MAX_KINDS, MAX_LORD, type MobRecord } from '../../games/knights/model/attributes.js';
import { fortune, mob, rows, type SourceFiles, sourceFiles } from '../../games/knights/model/schema.js';
import { type Origin, puzzleOriginFields } from '../../puzzle/origin.js';
import { KNIGHTS_OFFERED } from './constants.js';

export interface FighterRecord extends MobRecord {
  readonly trait: string;
}

/** An ExpeditionSetup holds everything needed to start a game, including the data from the CSV files. */
export interface ExpeditionSetup extends Pick<Origin, 'title' | 'daily' | 'mod'> {
  /** @internal */
  readonly modFingerprint?: string;
  readonly seed: string;
  /** This is the difficulty: the rung of the ladder, from 1 to 10. */
  readonly lord: number;
  /** The player picks the team from these knights. */
  readonly knights: readonly FighterRecord[];
  readonly monsters: readonly FighterRecord[];
  readonly fortunes: readonly FortuneRecord[];
  /** @internal */
  readonly files?: SourceFiles;
}

const fighter = v.object({ ...mob, trait: shownText(100) });

export const expeditionSchema = v.object({
  seed: v.string(),
  title: originFields.title,
  daily: puzzleOriginFields.daily,
  mod: originFields.title,
  modFingerprint: originFields.title,
  lord: whole(1, MAX_LORD),
  knights: rows(fighter, KNIGHTS_OFFERED, 1),
  monsters: rows(fighter, MAX_KINDS, 1),
  fortunes: rows(fortune, MAX_KINDS, 1),
  files: v.optional(sourceFiles),
});
