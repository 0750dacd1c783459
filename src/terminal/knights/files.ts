import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fingerprint } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import { count, list, printable } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { makeRoster, parseGameData, parseRoster, withTraitsOf } from '../../games/knights/csv/files.js';
import { DEFAULT_ROSTER_FILE } from '../../games/knights/game-controller.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import type { GameRecords } from '../../games/knights/model/attributes.js';
import type { KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { readBytes, tryParseFile } from '../io/files.js';
import { warn } from '../io/output.js';
import { writeWithBackup } from '../io/replace.js';
import { hasOwnKnights, OWN, restoreOwnXp, withoutXp } from './own-roster.js';

const USUAL_GAME_DATA = 'gamedata.csv';

export interface DataFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export interface LoadedFiles {
  readonly data: CSVGameData;
  /** Says which files were read. */
  readonly summary: string;
  /** Names the files, if any were read. */
  readonly title: string | undefined;
  /** Equal for files with equal contents. An automatic save belongs to it. */
  readonly source: string;
}

/** Reads the files named, else those in the current folder, else the player's own roster and the built-in game data. */
export function loadFiles(rosterPath: string | undefined, dataPath: string | undefined): LoadedFiles {
  const [roster, gameData] = [find(rosterPath, 'knights.csv'), find(dataPath, USUAL_GAME_DATA)];
  const data = CSVGameData.parse({ roster, data: gameData });
  data.warnings.forEach(warn);
  const { knights, ...rest } = data.records;
  const source = sourceOf(data.records, !roster);
  if (!roster) restoreOwnXp(data);

  const who = `${count(knights.length, 'knight')} from ${roster?.name ?? 'your own roster'}`;
  const what = `${count(rest.monsters.length, 'monster')} and ${count(rest.fortunes.length, 'fortune')}`;
  const summary = printable(`Read ${who}; ${what} from ${gameData?.name ?? 'the built-in set'}.`);
  const title = list([roster, gameData].flatMap((file) => (file ? basename(file.name) : []))) || undefined;
  return { data, summary, title, source };
}

/** The start of the names of the automatic saves that belong to a source. A campaign's stand apart from the roster's. */
export function familyOf(source: string, rules: RulesName | undefined): string {
  return `${KNIGHTS.name}-${rules === 'campaign' ? 'campaign_' : ''}${source}`;
}

/** An imported game with the built-in knights is one of the player's own roster, and resumes as such. */
export function familyOfImport(game: KnightsRules): string {
  return familyOf(hasOwnKnights(game) ? sourceOf(game.data.records, true) : 'imported', game.setup.rules);
}

/**
 * What another game after this one is played with. Classic knights keep their XP. A campaign draws a new company from
 * its roster, or if a save is all that there is to go by, musters the same one.
 */
export function dataAfter(game: KnightsRules, loaded: LoadedFiles | undefined): CSVGameData {
  const { records } = game.data;
  if (!game.setup.rules) return new CSVGameData(records);
  if (loaded) return loaded.data;
  const wasBuiltIn = hasOwnKnights(game) && !game.setup.title;
  return new CSVGameData(wasBuiltIn ? { ...records, knights: CSVGameData.parse().records.knights } : records);
}

function sourceOf({ knights, ...rest }: GameRecords, own: boolean): string {
  return `${own ? OWN : fingerprint(JSON.stringify(knights))}_${fingerprint(JSON.stringify(rest))}`;
}

function find(named: string | undefined, usual: string): CSVFile | undefined {
  const name = named ?? (existsSync(usual) ? usual : undefined);
  return name === undefined ? undefined : { name, content: readBytes(name) };
}

/** Only a plain file is looked into: reading a pipe would wait for ever. */
function isPlainFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** Throws `InputError` if writing the file would put something else in the place of game data. */
export function protectGameData(file: string): void {
  const holdsSome = isPlainFile(file) && tryParseFile(file, parseGameData);
  if (holdsSome || resolve(file) === resolve(USUAL_GAME_DATA))
    throw new InputError(
      `Can't write ${printable(file)}: that file is for monsters and fortunes. Choose another name.`,
    );
}

export function saveRoster(file: string, roster: string): string {
  protectGameData(file);
  const text = (isPlainFile(file) && tryParseFile(file, (older) => withTraitsOf(older, roster))) || roster;
  const kept = writeWithBackup(file, text, (old) => tryParseFile(old, (older) => isOlderCopy(older, text)) ?? false);
  return file === DEFAULT_ROSTER_FILE ? `${kept} Load it with: underhall knights ${file}`.trim() : kept;
}

/** Whether a roster holds nothing that the newer one lacks: no other columns or notes, the same knights, and no more XP. */
function isOlderCopy(older: string, newer: string): boolean {
  const [was, now] = [parseRoster(older).knights, parseRoster(newer).knights];
  return (
    withTraitsOf(older, makeRoster(was)).trim() === older.trim() &&
    withoutXp(was).join() === withoutXp(now).join() &&
    was.every(({ xp }, index) => xp <= (now[index]?.xp ?? 0))
  );
}
