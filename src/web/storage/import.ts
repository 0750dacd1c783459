import { gameOfSave } from '../../catalog.js';
import { InputError, inFile } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { isBackup, MAX_BACKUP_BYTES, makeBackup, parseBackup } from '../../core/storage/backup.js';
import { decodeText } from '../../core/storage/decode.js';
import { count } from '../../core/text/format.js';
import type { GameLoaders, WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { go } from '../ui/router.js';
import { download, problemsOf, readUpload } from '../ui/transfer.js';
import { listSummaries, readSave } from './database.js';
import { BrowserJournal } from './journal.js';
import { unstored } from './open.js';
import { loadRecords, recordBook } from './records.js';

/** Stores a game that no link could start, and goes to it. */
export async function enter<G extends Game>(game: WebGame<G>, session: Session<G>): Promise<void> {
  const journal = new BrowserJournal(game, session);
  await journal.store();
  if (!journal.healthy) unstored.set(journal.id, session);
  go(game.linkOf(session.game), journal.id);
}

/** Takes one save and goes to it, or a backup and adds it to what is here. Throws `InputError`. */
export async function importFile(file: File, games: GameLoaders): Promise<void> {
  const backup = isBackup(
    await file
      .slice(0, 64)
      .text()
      .catch(() => ''),
  );
  const bytes = await readUpload(file, backup ? MAX_BACKUP_BYTES : MAX_SAVE_BYTES);
  const text = inFile(file.name, () => decodeText(bytes));
  if (!backup) return enter(...(await open(file.name, text, games)));

  const { records, saves } = inFile(file.name, () => parseBackup(text));
  recordBook.merge(records);
  // Reopened, the same game is the same text, whichever front end wrote it.
  const tidy = (save: string): Promise<string> =>
    open('', save, games).then(
      ([, session]) => session.save(),
      () => save,
    );
  const known = new Set(await Promise.all((await storedSaves()).map(tidy)));
  const problems: string[] = [];
  let added = 0;
  for (const [index, save] of [...saves.entries()].reverse()) {
    try {
      const [game, session] = await open(`${file.name}, game ${index + 1}`, save, games);
      if (known.has(session.save())) continue;
      const journal = new BrowserJournal(game, session);
      await journal.store();
      if (!journal.healthy)
        throw new InputError(`${file.name}, game ${index + 1}: this browser's storage won't take it.`);
      added++;
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  const outcome = `Imported the records and ${count(added, 'new game')}.`;
  if (problems.length > 0) throw new InputError([outcome, ...problems]);
  notify(outcome, { brief: true });
}

export async function exportAll(): Promise<void> {
  await loadRecords();
  download('underhall-backup.json', makeBackup({ records: recordBook.read(), saves: await storedSaves() }));
}

async function storedSaves(): Promise<string[]> {
  const saves = await Promise.all((await listSummaries()).map(({ id }) => readSave(id)));
  return saves.flatMap((save) => save?.text ?? []);
}

async function open(name: string, text: string, games: GameLoaders): Promise<[WebGame, Session<Game>]> {
  const game = await games[inFile(name, () => gameOfSave(text))]();
  return [game, inFile(name, () => Session.open(game.definition.kind, text))];
}
