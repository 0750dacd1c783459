import { gameOfSave } from '../../catalog.js';
import { catchInputError, expected, InputError, inFile } from '../../core/errors.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { isBackup, MAX_BACKUP_BYTES, makeBackup, parseBackup, timesPlayed } from '../../core/storage/backup.js';
import { checkFileSize, decodeText } from '../../core/storage/decode.js';
import { type ImportStep, type Lineage, lineageOf, planImport } from '../../core/storage/lineage.js';
import { capitalize, count, list } from '../../core/text/format.js';
import type { GameLoaders } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { go } from '../ui/router.js';
import { download, problemsOf, readUpload } from '../ui/transfer.js';
import type { SaveSummary, StoredGame } from './database.js';
import { exportDrafts, importDraft } from './draft.js';
import { reopenIfShown, summarizeSession } from './open.js';
import { loadRecords, recordBook, records } from './records.js';
import { flush, listSaves, newId, readSave, writeSave } from './saves.js';
import { keepWins, readWins } from './wins.js';
import { exportWork, flushWork, importWork, workUnread } from './work.js';

export interface ImportReport {
  readonly outcome: string[];
  readonly problems: string[];
}

type ComparableGame = StoredGame & Lineage;

/** Reads every stored game, with the latest first. `complete` is false if some could not be read. */
async function readAll(): Promise<{ games: StoredGame[]; complete: boolean }> {
  const { summaries, complete } = await listSaves();
  const games = (await Promise.all(summaries.map(({ id }) => readSave(id)))).flatMap((game) => game ?? []);
  return { games, complete: complete && games.length === summaries.length };
}

/** Downloads a backup, including data that the browser failed to store. Resolves to a warning if it is incomplete. */
export async function exportAll(): Promise<string | undefined> {
  const [{ games, complete }, won, work] = await Promise.all([readAll(), readWins(), exportWork(), loadRecords()]);
  const [saves, played] = [games.map(({ text }) => text), games.map(({ summary }) => summary.updated)];
  const backup = { records: records.value, saves, played, wins: won.wins, work, drafts: exportDrafts() };
  download('underhall-backup.json', makeBackup(backup));
  if (complete && won.complete && !workUnread.value) return undefined;
  return `The backup has ${count(games.length, 'game')}. Any that were stored earlier can't be read just now, and are not in it.`;
}

/** Imports saves and backups. A file with a single save is opened immediately, so the report does not mention it. */
export async function importFiles(files: readonly File[], games: GameLoaders): Promise<ImportReport> {
  const report: ImportReport = { outcome: [], problems: [] };
  for (const file of files) await noteProblems(report, () => importFile(file, games, report));
  return report;
}

/** Runs one step of an import. An `InputError` is added to the report, so that the import can continue. */
async function noteProblems<T>(report: ImportReport, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    report.problems.push(...problemsOf(error));
    return undefined;
  }
}

async function importFile(file: File, games: GameLoaders, report: ImportReport): Promise<void> {
  const bytes = await readUpload(file, MAX_BACKUP_BYTES);
  const text = inFile(file.name, () => decodeText(bytes));
  if (isBackup(text)) return importBackup(file.name, text, games, report);
  inFile(file.name, () => checkFileSize(bytes.length, MAX_SAVE_BYTES));
  await importSave(await check(file.name, text, games));
}

async function importSave(save: ComparableGame): Promise<void> {
  const { stored, times } = await readStored();
  const step = expected(planImport([save], stored)[0]);
  const [played = 0] = timesPlayed({ records: {}, saves: [save.text] }, times, Date.now());
  const { link, id } = step.action === 'skip' ? step.stored.summary : expected(apply(step, save, played));
  go(link, id);
  if (step.action === 'skip' && step.stored.history !== save.history)
    notify('You have played on since that save, so here is the later game.', { thisScreen: true });
}

async function importBackup(name: string, json: string, games: GameLoaders, report: ImportReport): Promise<void> {
  const { outcome, problems } = report;
  const backup = inFile(name, () => parseBackup(json));
  const incoming: (ComparableGame & { index: number })[] = [];
  for (const [index, text] of backup.saves.entries()) {
    const save = await noteProblems(report, () => check(`${name}, game ${index + 1}`, text, games));
    if (save) incoming.push({ ...save, index });
  }
  const { stored, times } = await readStored();
  const played = timesPlayed(backup, times, Date.now());
  const steps = planImport(incoming, stored);
  recordBook.merge(backup.records);
  for (const [place, save] of incoming.entries()) {
    const written = apply(expected(steps[place]), save, played[save.index] ?? 0);
    if (written) reopenIfShown(written.id);
  }

  const taken = (action: ImportStep<ComparableGame>['action']): number =>
    steps.filter((step) => step.action === action).length;
  outcome.push(`Imported the records and ${count(taken('add'), 'new game')}.`);
  if (taken('replace')) outcome.push(`${count(taken('replace'), 'game')} moved on to a later save.`);
  if (taken('skip')) outcome.push(`${count(taken('skip'), 'game was', 'games were')} here already.`);
  let anyNewBoard = false;
  for (const draft of backup.drafts ?? []) {
    if (await noteProblems(report, () => inFile(name, () => importDraft(draft)))) anyNewBoard = true;
  }
  if (anyNewBoard) outcome.push('Its boards are in the Caves editor.');
  if (backup.work?.length) await importHistories(name, backup.work, report);
  const kept = await Promise.all([
    flush(),
    !backup.work?.length || flushWork(),
    !backup.wins?.length || keepWins(backup.wins),
  ]);
  if (kept.includes(false))
    problems.push("This browser's storage won't take it all, so it lasts only until the tab closes.");
}

async function importHistories(name: string, texts: readonly string[], report: ImportReport): Promise<void> {
  const { changed, inTwoPlaces, unreadable } = await importWork(texts);
  if (changed > 0) report.outcome.push(`It brought work on ${count(changed, 'file')} to the Workshop.`);
  else if (unreadable === 0) report.outcome.push('Its Workshop files were here already.');
  if (inTwoPlaces.length > 0) {
    const kept = 'The later text is in the editor, and the other is under Earlier versions.';
    report.outcome.push(`You changed ${list(inTwoPlaces)} both here and there. ${kept}`);
  }
  if (unreadable > 0) {
    const files = count(unreadable, 'Workshop file is', 'Workshop files are');
    report.problems.push(`${name}: ${files} damaged, or from a later release of Underhall.`);
  }
}

/** Carries out one step of the plan, and returns the summary of the game that it stored, if any. */
function apply(step: ImportStep<ComparableGame>, save: ComparableGame, played: number): SaveSummary | undefined {
  if (step.action === 'skip') return undefined;
  const old = step.action === 'replace' ? step.stored.summary : undefined;
  const summary = { ...save.summary, id: old?.id ?? save.summary.id, updated: Math.max(played, old?.updated ?? 0) };
  writeSave({ summary, text: save.text }, old?.revision);
  return summary;
}

async function readStored(): Promise<{ stored: ComparableGame[]; times: number[] }> {
  const { games } = await readAll();
  // Skip damaged saves. They can't be compared with the imported games, so they are never replaced.
  const stored = games.flatMap((game) => catchInputError(() => ({ ...game, ...lineageOf(game.text) })) ?? []);
  return { stored, times: games.map(({ summary }) => summary.updated) };
}

/** Replays a save to check that it is valid. Throws `InputError`. */
async function check(place: string, text: string, games: GameLoaders): Promise<ComparableGame> {
  const name = inFile(place, () => gameOfSave(text));
  const game = await games[name]().catch(() => {
    const problem = `${capitalize(name)} didn't load. Check your connection, reload this page, and import it again.`;
    throw new InputError(`${place}: ${problem}`);
  });
  const session = inFile(place, () => Session.open(game.definition.kind, text));
  return { summary: summarizeSession(game, session, newId()), text, ...lineageOf(text) };
}
