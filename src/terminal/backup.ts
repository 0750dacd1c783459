import { mkdirSync, utimesSync } from 'node:fs';
import { CATALOG, gameOfSave } from '../catalog.js';
import { InputError, inFile } from '../core/errors.js';
import type { Game, GameDefinition } from '../core/game.js';
import { MAX_SAVE_BYTES, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import { MAX_BACKUP_BYTES, makeBackup, parseBackup, timesPlayed } from '../core/storage/backup.js';
import { lineageOf, planImport } from '../core/storage/lineage.js';
import { count, list, printable } from '../core/text/format.js';
import { KNIGHTS } from '../games/knights/definition.js';
import type { KnightsRules } from '../games/knights/model/rules.js';
import { modOf } from '../mod-support/identity.js';
import { explainFileError, maxBytesInMemory, parseFile, tryParseFile } from './io/files.js';
import { warn, write } from './io/output.js';
import { writeWhole, writeWithBackup } from './io/replace.js';
import { familyOfImport, protectGameData } from './knights/files.js';
import { settleScores } from './puzzle/scores.js';
import { newSavePath, type StoredSave, savesFolder, storedSaves } from './saves/home.js';
import { lock, unlock } from './saves/lock.js';
import { familyOfMod } from './saves/open.js';
import { keepRecords, loadRecords } from './saves/record-file.js';
import { TextFolder, winsFolder } from './saves/text-folder.js';

/** The terminal has no board editor. It stores the drafts of the browser's editor only to pass them on in a backup. */
const draftsFolder = new TextFolder('drafts');
/** It passes on the work from the browser's Workshop in the same way. */
const workFolder = new TextFolder('work');

export async function exportAll(file: string): Promise<void> {
  protectGameData(file);
  await settleScores();
  const stored = ownSaves();
  if (stored.reduce((total, { bytes }) => total + bytes, 0) > Math.min(MAX_BACKUP_BYTES, maxBytesInMemory()))
    throw new InputError(`Your games are too large for one backup. Copy their folder instead: ${savesFolder}`);
  const games = await eachInTurn(stored, async ({ path, played }) => {
    const save = parseFile(path, (text) => text, MAX_SAVE_BYTES);
    await replay(path, save);
    return { save, played: Math.floor(played) };
  });
  const records = loadRecords();
  const [wins, drafts, work] = [winsFolder.all(), draftsFolder.all(), workFolder.all()];
  const text = makeBackup({
    records: records ?? {},
    saves: games.map(({ save }) => save),
    played: games.map(({ played }) => played),
    wins: wins.filter((win) => win !== undefined),
    drafts: drafts.filter((draft) => draft !== undefined),
    work: work.filter((history) => history !== undefined),
  });
  const lacking = missingParts({
    records: !records,
    game: stored.length - games.length,
    win: wins.filter((win) => win === undefined).length,
    draft: drafts.filter((draft) => draft === undefined).length,
    'Workshop file': work.filter((history) => history === undefined).length,
  });
  // An older backup file may be overwritten only if it is a valid backup and the new backup is complete.
  const remark = writeWithBackup(file, text, (old) => !lacking && !!tryParseFile(old, parseBackup, MAX_BACKUP_BYTES));
  if (lacking) throw new InputError(`The backup in ${file} is incomplete: it lacks ${lacking}. ${remark}`.trim());
  write(`${`Your records and ${count(games.length, 'game')} are in ${printable(file)}. ${remark}`.trim()}\n`);
}

export async function importAll(file: string): Promise<void> {
  const backup = parseFile(file, parseBackup, MAX_BACKUP_BYTES);
  const own = ownSaves();
  const stored = own.flatMap((save) => {
    const lineage = tryParseFile(save.path, lineageOf, MAX_SAVE_BYTES);
    return lineage ? { ...save, ...lineage } : [];
  });
  const ownTimes = own.map(({ played }) => played);
  const times = timesPlayed(backup, ownTimes, Date.now());
  const incoming = await eachInTurn(backup.saves, async (text, index) => {
    const game = await replay(`${file}, game ${index + 1}`, text);
    return { text, family: familyFor(text, game), played: times[index] ?? 0, ...lineageOf(text) };
  });

  const steps = planImport(incoming, stored);
  const done = await eachInTurn(incoming, async (game, index) => {
    const step = steps[index];
    return step?.action === 'skip' ? 'skipped' : store(game, step?.action === 'replace' ? step.stored : undefined);
  });
  const recordsKept = keepRecords(backup.records);
  const { wins = [], drafts = [], work = [] } = backup;
  const lacking = missingParts({
    records: !recordsKept,
    game: backup.saves.length - done.length,
    win: wins.filter((win) => !winsFolder.add(win)).length,
    draft: drafts.toReversed().filter((draft) => !draftsFolder.add(draft)).length,
    'Workshop file': work.filter((history) => !workFolder.add(history)).length,
  });

  const [added = 0, continued = 0, skipped = 0] = ['added', 'continued', 'skipped'].map(
    (result) => done.filter((each) => each === result).length,
  );
  const arrived = [
    ...(recordsKept ? ['the records'] : []),
    count(added, 'new game'),
    ...(continued ? [`later play in ${count(continued, 'game')}`] : []),
  ];
  if (lacking)
    throw new InputError(`The import is incomplete: ${lacking} could not be imported. It brought ${list(arrived)}.`);
  const known = skipped ? ` You already had ${count(skipped, 'game')}, played as far or further.` : '';
  write(`Imported ${list(arrived)}.${known}${added + continued ? ' Run underhall to find them in the menu.' : ''}\n`);
  if (work.length > 0) write("Its work from the browser's Workshop is kept, and will be in your next export.\n");
}

/** Writes an imported game over `old` (an earlier save of the same game), or to a new file if there is no `old`. */
function store(
  { text, family, played }: { text: string; family: string; played: number },
  old: StoredSave | undefined,
): 'added' | 'continued' {
  // Refuse if another program has the stored game open, because that program would overwrite the imported save.
  if (old && !lock(old.path))
    throw new InputError(
      `later play in ${old.path}, which is open in another Underhall. Close that, and import again.`,
    );
  const path = old?.path ?? newSavePath(family);
  const time = new Date(Math.max(played, old?.played ?? 0));
  explainFileError(`can't write ${path}`, () => {
    mkdirSync(savesFolder, { recursive: true });
    writeWhole(path, text);
    utimesSync(path, time, time);
  });
  unlock(path);
  return old ? 'continued' : 'added';
}

/** Replays a save and returns its game, or throws `InputError`. Returns undefined for a save that needs a mod. */
async function replay(place: string, text: string): Promise<Game | undefined> {
  const { kind }: GameDefinition = await CATALOG[inFile(place, () => gameOfSave(text))].load();
  return modOf(parseSave(text)) ? undefined : inFile(place, () => Session.open(kind, text).game);
}

function familyFor(text: string, game: Game | undefined): string {
  if (!game) return familyOfMod(gameOfSave(text), modOf(parseSave(text)) ?? '');
  return game.kind.name === KNIGHTS.name ? familyOfImport(game as KnightsRules) : game.kind.name;
}

function ownSaves(): StoredSave[] {
  return explainFileError(`Can't read your games in ${savesFolder}`, storedSaves);
}

/** Handles each game in turn. If one throws `InputError`, the player is warned, and the others are still handled. */
async function eachInTurn<T, R>(games: readonly T[], handle: (game: T, index: number) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const [index, game] of games.entries()) {
    try {
      results.push(await handle(game, index));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Left out: ${error.message}`);
    }
  }
  return results;
}

type Part = 'game' | 'win' | 'draft' | 'Workshop file';

/** Lists what is missing, such as "the records and 2 games". The text is empty if nothing is. */
function missingParts({ records, ...counts }: { records: boolean } & Record<Part, number>): string {
  const parts = Object.entries(counts).flatMap(([noun, number]) => (number > 0 ? count(number, noun) : []));
  return list(records ? ['the records', ...parts] : parts);
}
