import { gameOfSave } from '../../catalog.js';
import { expected, InputError, inFile } from '../../core/errors.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { type Backup, isBackup, MAX_BACKUP_BYTES, parseBackup, timesPlayed } from '../../core/storage/backup.js';
import { decodeText } from '../../core/storage/decode.js';
import { type ImportStep, type Lineage, lineageOf, planImport, relationOf } from '../../core/storage/lineage.js';
import { capitalize, count } from '../../core/text/format.js';
import type { GameLoaders } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { go } from '../ui/router.js';
import { problemsOf, readUpload } from '../ui/transfer.js';
import type { SaveSummary } from './database.js';
import { importDraft } from './draft.js';
import { readAll } from './export.js';
import { summarize } from './journal.js';
import { reopenIfShown } from './open.js';
import { recordBook } from './records.js';
import { flush, newId, writeSave } from './saves.js';

export interface ImportReport {
  readonly outcome: string;
  readonly problems: readonly string[];
}

/** A save that has been played through, and so is sound. */
interface Checked {
  readonly summary: SaveSummary;
  readonly text: string;
  readonly lineage: Lineage;
}

/** Takes one save and goes to it, or takes a backup and reports on it. Throws `InputError`. */
export async function importFile(file: File, games: GameLoaders): Promise<ImportReport | undefined> {
  const opening = file.slice(0, 64).text();
  const holdsBackup = isBackup(await opening.catch(() => ''));
  const bytes = await readUpload(file, holdsBackup ? MAX_BACKUP_BYTES : MAX_SAVE_BYTES);
  const text = inFile(file.name, () => decodeText(bytes));
  if (holdsBackup) {
    const backup = inFile(file.name, () => parseBackup(text));
    return importBackup(file.name, backup, games);
  }
  await importSave(await check(file.name, text, games), games);
  return undefined;
}

async function importSave(save: Checked, games: GameLoaders): Promise<void> {
  const { stored, times } = await readStored([save], games);
  const [step = { action: 'add' }] = planImport([save.lineage], lineagesOf(stored));
  const [played = 0] = timesPlayed({ records: {}, saves: [save.text] }, times, Date.now());
  const held = (relation: string): SaveSummary | undefined =>
    stored.find(({ lineage }) => relationOf(save.lineage, lineage) === relation)?.summary;
  const { link, id } = apply(step, save, played, stored) ?? held('equal') ?? expected(held('behind'));
  go(link, id);
  if (step.action === 'skip' && !held('equal'))
    notify('You have played on since that save, so here is the later game.', { thisScreen: true });
}

async function importBackup(name: string, backup: Backup, games: GameLoaders): Promise<ImportReport> {
  const problems: string[] = [];
  const incoming: (Checked & { index: number })[] = [];
  for (const [index, text] of backup.saves.entries()) {
    try {
      incoming.push({ ...(await check(`${name}, game ${index + 1}`, text, games)), index });
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  const { stored, times } = await readStored(incoming, games);
  const played = timesPlayed(backup, times, Date.now());
  const steps = planImport(lineagesOf(incoming), lineagesOf(stored));
  recordBook.merge(backup.records);
  for (const [place, save] of incoming.entries()) {
    const written = apply(expected(steps[place]), save, played[save.index] ?? 0, stored);
    if (written) reopenIfShown(written.id);
  }

  const taken = (action: ImportStep['action']): number => steps.filter((step) => step.action === action).length;
  const outcome = [`Imported the records and ${count(taken('add'), 'new game')}.`];
  if (taken('replace')) outcome.push(`${count(taken('replace'), 'game')} moved on to a later save.`);
  if (taken('skip')) outcome.push(`${count(taken('skip'), 'game was', 'games were')} here already.`);
  try {
    if (inFile(name, () => backup.draft && importDraft(backup.draft)))
      outcome.push('Its boards are in the Caves editor.');
  } catch (error) {
    problems.push(...problemsOf(error));
  }
  if (!(await flush()))
    problems.push("This browser's storage won't take it all, so it lasts only until the tab closes.");
  return { outcome: outcome.join(' '), problems };
}

const lineagesOf = (saves: readonly Checked[]): Lineage[] => saves.map(({ lineage }) => lineage);

/** Returns what it stored, if anything. */
function apply(step: ImportStep, save: Checked, played: number, stored: readonly Checked[]): SaveSummary | undefined {
  if (step.action === 'skip') return undefined;
  const old = step.action === 'replace' ? stored[step.stored]?.summary : undefined;
  const summary = { ...save.summary, id: old?.id ?? save.summary.id, updated: Math.max(played, old?.updated ?? 0) };
  writeSave({ summary, text: save.text }, old?.revision);
  return summary;
}

/** The stored games that these saves may be related to, and when every stored game was played. */
async function readStored(
  incoming: readonly Checked[],
  games: GameLoaders,
): Promise<{ stored: Checked[]; times: number[] }> {
  const all = (await readAll()).games;
  const names = new Set(incoming.map(({ summary }) => summary.game));
  const stored: Checked[] = [];
  for (const { summary, text } of all.filter(({ summary }) => names.has(summary.game))) {
    // One that can't be opened is related to nothing, and stays as it is.
    await check('', text, games).then((checked) => stored.push({ ...checked, summary }), problemsOf);
  }
  return { stored, times: all.map(({ summary }) => summary.updated) };
}

async function check(place: string, text: string, games: GameLoaders): Promise<Checked> {
  const name = inFile(place, () => gameOfSave(text));
  const game = await games[name]().catch(() => {
    const problem = `${capitalize(name)} didn't load. Check your connection, reload this page, and import it again.`;
    throw new InputError(`${place}: ${problem}`);
  });
  const { definition } = game;
  const session = inFile(place, () => Session.open(definition.kind, text));
  return {
    summary: summarize(game, session, newId()),
    text: session.save(),
    lineage: lineageOf({ definition, session }),
  };
}
