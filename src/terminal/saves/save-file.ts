import { closeSync, constants, openSync, writeFileSync } from 'node:fs';
import type { Game } from '../../core/game.js';
import type { Journal, Session } from '../../core/session.js';
import { faultOf } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { warn } from '../io/output.js';
import { writeWhole } from '../io/replace.js';

/** The files that lack some moves because writing failed. Each path has only the latest game that was stored there. */
const behind = new Map<string, SaveFile>();

/** Tries again to write the files that lack some moves. Call this before such a file is read or copied. */
export function catchUpAll(): void {
  for (const file of behind.values()) file.catchUp();
}

process.on('exit', () => {
  catchUpAll();
  for (const path of behind.keys()) {
    warn(`The latest moves are not saved in ${path}.`);
    process.exitCode ||= 1;
  }
});

/** Keeps a file up to date with a session. If writing fails, the game continues, and each later move tries again. */
export class SaveFile implements Journal {
  readonly path: string;
  readonly #session: Session<Game>;
  /** This starts as false, so that the first move rewrites the file and removes any line that a crash cut short. */
  #isInStep = false;

  constructor(path: string, session: Session<Game>) {
    this.path = path;
    this.#session = session;
    session.id ??= anySeed() + anySeed();
    session.journal = this;
  }

  get healthy(): boolean {
    return !behind.has(this.path);
  }

  catchUp(): void {
    this.replace(this.#session.save());
  }

  append(entry: string): void {
    if (!this.#isInStep || faultOf(() => appendLine(this.path, entry))) this.catchUp();
  }

  replace(text: string): void {
    const { path, healthy } = this;
    const cause = faultOf(() => writeWhole(path, text));
    if (cause && healthy) warn(`Can't save: ${cause} (${path}). The game goes on, and the last good save is whole.`);
    if (!cause && !healthy) warn(`Saving works again, and ${path} is up to date.`);
    this.#isInStep = !cause;
    if (cause) behind.set(path, this);
    else behind.delete(path);
  }
}

/** Adds a line to an existing file. It never creates the file, because a save with only that line would be invalid. */
function appendLine(path: string, line: string): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    writeFileSync(file, `${line}\n`);
  } finally {
    closeSync(file);
  }
}
