import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { fingerprint } from '../../core/dice.js';
import { count, list, printable } from '../../core/text/format.js';
import { type CSVFile, CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { DEFAULT_ROSTER_FILE } from '../../games/knights/game-controller.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import type { GameRecords } from '../../games/knights/model/attributes.js';
import type { KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { readBytes, writeWithBackup } from '../io/files.js';
import { warn } from '../io/output.js';
import { listSaves } from '../saves/home.js';
import { tryReadSession } from '../saves/slot.js';

const OWN = 'own';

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
  const [roster, gameData] = [find(rosterPath, 'knights.csv'), find(dataPath, 'gamedata.csv')];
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
export function familyOfImport({ data, setup }: KnightsRules): string {
  const withoutXp = ({ knights }: GameRecords): string =>
    JSON.stringify(knights.map((knight) => ({ ...knight, xp: 0 })));
  const own = withoutXp(data.records) === withoutXp(CSVGameData.parse().records);
  return familyOf(own ? sourceOf(data.records, true) : 'imported', setup.rules);
}

function sourceOf({ knights, ...rest }: GameRecords, own: boolean): string {
  return `${own ? OWN : fingerprint(JSON.stringify(knights))}_${fingerprint(JSON.stringify(rest))}`;
}

/** The player's own roster lives in his saves. Each knight has the most XP that he has in any of them. */
function restoreOwnXp(data: CSVGameData): void {
  for (const path of listSaves(familyOf(`${OWN}_`, 'classic'))) {
    for (const { id, name, xp } of tryReadSession(KNIGHTS, path)?.game.data.knights ?? []) {
      const knight = data.knights[id - 1];
      if (knight?.name === name) knight.addXp(Math.max(0, xp - knight.xp));
    }
  }
}

function find(named: string | undefined, usual: string): CSVFile | undefined {
  const name = named ?? (existsSync(usual) ? usual : undefined);
  return name === undefined ? undefined : { name, content: readBytes(name) };
}

export function saveRoster(file: string, text: string): string {
  const kept = writeWithBackup(file, text);
  return file === DEFAULT_ROSTER_FILE ? `${kept} Load it with: underhall knights ${file}`.trim() : kept;
}
