import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fingerprint } from '../../core/dice.js';
import { catchInputError, InputError } from '../../core/errors.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { decodeText } from '../../core/storage/decode.js';
import { count, list, printable } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { makeRoster, parseGameData, parseRoster } from '../../games/knights/csv/files.js';
import { withXp } from '../../games/knights/csv/roster-text.js';
import { KNIGHTS } from '../../games/knights/definition.js';
import { DEFAULT_ROSTER_FILE } from '../../games/knights/game-controller.js';
import type { GameRecords, KnightRecord } from '../../games/knights/model/attributes.js';
import type { KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { hasOwnKnights, OwnRoster } from '../../games/knights/own-roster.js';
import { readBytes, tryParseFile } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { warn } from '../io/output.js';
import { writeWithBackup } from '../io/replace.js';
import { listSaves } from '../saves/home.js';
import { recordFile } from '../saves/record-file.js';

const USUAL_GAME_DATA = 'gamedata.csv';
/** This word is in a save's file name if the game uses the player's own roster (list of knights). */
const OWN = 'own';

export interface DataFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export interface LoadedFiles {
  readonly data: CSVGameData;
  readonly summary: string;
  readonly title: string | undefined;
  /** A hash of the files' contents. An automatic save is resumed only with files that have the same hash. */
  readonly source: string;
  readonly rosterPath: string | undefined;
}

let own: OwnRoster | undefined;

export function ownRoster(): OwnRoster {
  if (own) return own;
  own = new OwnRoster(recordFile, anySeed() + anySeed());
  for (const path of listSaves(`${KNIGHTS.name}-${OWN}_`))
    tryParseFile(path, (text) => own?.carryOver(text), MAX_SAVE_BYTES);
  return own;
}

/** Reads the named files, or those in the current folder, or else the player's own roster and the built-in data. */
export function loadFiles(rosterPath: string | undefined, dataPath: string | undefined): LoadedFiles {
  const [roster, gameData] = [find(rosterPath, 'knights.csv'), find(dataPath, USUAL_GAME_DATA)];
  const data = CSVGameData.parse({ roster, data: gameData });
  data.warnings.forEach(warn);
  const { knights, ...rest } = data.records;
  const source = sourceOf(data.records, !roster);
  if (!roster) ownRoster().giveXp(data);

  const who = `${count(knights.length, 'knight')} from ${roster?.name ?? 'your own roster'}`;
  const what = `${count(rest.monsters.length, 'monster')} and ${count(rest.fortunes.length, 'fortune')}`;
  const summary = printable(`Read ${who}; ${what} from ${gameData?.name ?? 'the built-in set'}.`);
  const title = list([roster, gameData].flatMap((file) => (file ? basename(file.name) : []))) || undefined;
  return { data, summary, title, source, rosterPath: roster?.name };
}

/** Reads the CSV files for the Expedition, if there are any. The player's own stored knights are never used. */
export function filesOf(roster?: string, dataPath?: string): { data?: CSVGameData; title?: string } {
  const { data, title } = loadFiles(roster, dataPath);
  return title ? { data, title } : {};
}

/** Returns the prefix for the file names of automatic saves. Campaigns and classic games get different prefixes. */
export function familyOf(source: string, rules: RulesName | undefined): string {
  return `${KNIGHTS.name}-${rules === 'campaign' ? 'campaign_' : ''}${source}`;
}

/** Returns the file name prefix for an imported game. A game with the built-in knights counts as the player's own. */
export function familyOfImport(game: KnightsRules): string {
  return familyOf(hasOwnKnights(game) ? sourceOf(game.data.records, true) : 'imported', game.setup.rules);
}

/**
 * Returns the data for the next game. In a classic game, the knights keep their XP. A campaign picks new knights from
 * the roster (the full list). A save from an earlier release has no roster, so the same knights are used again.
 */
export function dataAfter(game: KnightsRules, loaded: LoadedFiles | undefined): CSVGameData {
  const { records } = game.data;
  const { files } = game.setup;
  if (!game.setup.rules) return new CSVGameData(records).withFiles(files);
  if (loaded) return loaded.data;
  if (files) return CSVGameData.parse(files);
  const wasBuiltIn = hasOwnKnights(game) && !game.setup.title;
  return new CSVGameData(wasBuiltIn ? { ...records, knights: CSVGameData.parse().records.knights } : records);
}

function sourceOf({ knights, ...rest }: GameRecords, isOwn: boolean): string {
  return `${isOwn ? OWN : fingerprint(JSON.stringify(knights))}_${fingerprint(JSON.stringify(rest))}`;
}

function find(named: string | undefined, usual: string): CSVFile | undefined {
  const name = named ?? (existsSync(usual) ? usual : undefined);
  return name === undefined ? undefined : { name, content: readBytes(name) };
}

/** Returns true for an ordinary file. Callers check this before reading, because reading a pipe may never end. */
function isPlainFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

/** Throws `InputError` if `file` holds game data (monsters and fortune cards), or has the usual name for that data. */
export function protectGameData(file: string): void {
  const holdsSome = isPlainFile(file) && tryParseFile(file, parseGameData);
  if (holdsSome || resolve(file) === resolve(USUAL_GAME_DATA))
    throw new InputError(
      `Can't write ${printable(file)}: that file is for monsters and fortunes. Choose another name.`,
    );
}

/**
 * Writes a roster (a CSV list of knights). If `file` or `readFrom` already lists the same knights, that file's text is
 * used and only the XP is changed. This keeps any notes that the player has added since the game began.
 */
export function saveRoster(file: string, roster: string, readFrom: string | undefined): string {
  protectGameData(file);
  const { knights } = parseRoster(roster);
  const updated = [file, readFrom].map((path) => withXp(textOf(path), knights));
  const text = updated.find((each) => each && each !== makeRoster(knights)) ?? roster;
  const kept = writeWithBackup(file, text, (old) => isOlderCopy(textOf(old), text, knights));
  return file === DEFAULT_ROSTER_FILE ? `${kept} Load it with: underhall knights ${file}`.trim() : kept;
}

/** Says whether a roster differs from the newer one only by having less XP. */
function isOlderCopy(older: string, newer: string, knights: readonly KnightRecord[]): boolean {
  if (withXp(older, knights) !== newer) return false;
  return parseRoster(older).knights.every(({ xp }, index) => xp <= (knights[index]?.xp ?? 0));
}

/** Reads a file's text, with its byte-order mark. The result is empty if there is no such text file. */
function textOf(path: string | undefined): string {
  if (path === undefined || !isPlainFile(path)) return '';
  return catchInputError(() => decodeText(readBytes(path), { keepMark: true })) ?? '';
}
