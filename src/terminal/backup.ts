import { mkdirSync } from 'node:fs';
import { loadOpener } from '../catalog.js';
import { InputError, inFile } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { MAX_SAVE_BYTES } from '../core/save.js';
import type { Session } from '../core/session.js';
import { MAX_BACKUP_BYTES, makeBackup, parseBackup } from '../core/storage/backup.js';
import { count, printable } from '../core/text/format.js';
import { KNIGHTS } from '../games/knights/kind.js';
import type { KnightsRules } from '../games/knights/model/rules.js';
import { causeOf, parseFile, writeWhole, writeWithBackup } from './io/files.js';
import { warn, write } from './io/output.js';
import { familyOfImport } from './knights/files.js';
import { listSaves, newSavePath, savesFolder } from './saves/home.js';
import { recordFile } from './saves/record-file.js';

/** One bad save is reported, and holds up none of the others. */
function readable(readers: readonly (() => Session<Game>)[]): Session<Game>[] {
  return readers.flatMap((read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`Left out: ${error.message}`);
      return [];
    }
  });
}

async function ownSaves(): Promise<string[]> {
  const open = await loadOpener();
  return readable(listSaves().map((path) => () => parseFile(path, open, MAX_SAVE_BYTES).session)).map((session) =>
    session.save(),
  );
}

export async function exportAll(file: string): Promise<void> {
  const saves = await ownSaves();
  const remark = writeWithBackup(file, makeBackup({ records: recordFile.read(), saves }));
  write(`${`Your records and ${count(saves.length, 'game')} are in ${printable(file)}. ${remark}`.trim()}\n`);
}

export async function importAll(file: string): Promise<void> {
  const { records, saves } = parseFile(file, parseBackup, MAX_BACKUP_BYTES);
  const known = new Set(await ownSaves());
  const open = await loadOpener();
  const sessions = readable(
    saves.map((text, index) => () => inFile(`${file}, game ${index + 1}`, () => open(text).session)),
  );
  const fresh = sessions.filter((session) => !known.has(session.save()));
  try {
    mkdirSync(savesFolder, { recursive: true });
    for (const session of fresh.reverse()) {
      const { name } = session.game.kind;
      writeWhole(
        newSavePath(name === KNIGHTS.name ? familyOfImport(session.game as KnightsRules) : name),
        session.save(),
      );
    }
  } catch (error) {
    throw new InputError(`Can't write to ${savesFolder}: ${causeOf(error)}.`);
  }
  recordFile.merge(records);
  write(`Imported the records and ${count(fresh.length, 'new game')}. Run underhall to find them in the menu.\n`);
}
