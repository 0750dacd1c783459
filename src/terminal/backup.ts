import { mkdirSync } from 'node:fs';
import { InputError, inFile } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { LATER_RELEASE, MAX_SAVE_BYTES, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import { MAX_BACKUP_BYTES, makeBackup, parseBackup } from '../core/storage/backup.js';
import { count, printable } from '../core/text/format.js';
import { CAVES } from '../games/caves/rules/game.js';
import { KNIGHTS } from '../games/knights/kind.js';
import type { KnightsRules } from '../games/knights/rules.js';
import { TUNNEL } from '../games/tunnel/rules/mine-tunnel.js';
import { causeOf, parseFile, writeWhole, writeWithBackup } from './io/files.js';
import { warn, write } from './io/output.js';
import { familyOfImport } from './knights/files.js';
import { listSaves, newSavePath, savesFolder } from './saves/home.js';
import { recordFile } from './saves/record-file.js';

function open(text: string): Session<Game> {
  const { game } = parseSave(text);
  const kind = [CAVES, TUNNEL, KNIGHTS].find(({ name }) => name === game);
  if (!kind) throw new InputError(LATER_RELEASE);
  return Session.open<Game>(kind, text);
}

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

function ownSaves(): string[] {
  return readable(listSaves().map((path) => () => parseFile(path, open, MAX_SAVE_BYTES))).map((session) =>
    session.save(),
  );
}

export function exportAll(file: string): void {
  const saves = ownSaves();
  const remark = writeWithBackup(file, makeBackup({ records: recordFile.read(), saves }));
  write(`${`Your records and ${count(saves.length, 'game')} are in ${printable(file)}. ${remark}`.trim()}\n`);
}

export function importAll(file: string): void {
  const { records, saves } = parseFile(file, parseBackup, MAX_BACKUP_BYTES);
  const known = new Set(ownSaves());
  const sessions = readable(saves.map((text, index) => () => inFile(`${file}, game ${index + 1}`, () => open(text))));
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
