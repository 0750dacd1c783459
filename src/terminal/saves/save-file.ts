import { appendFileSync, closeSync, constants, openSync } from 'node:fs';
import type { Journal } from '../../core/session.js';
import { causeOf, codeOf } from '../io/files.js';
import { warn } from '../io/output.js';
import { writeWhole } from '../io/replace.js';

/** The files that lack some moves. Each gets one more try as the program ends. */
const behind = new Set<SaveFile>();
process.on('exit', () => {
  for (const file of behind) file.catchUp();
  for (const { path } of behind) {
    warn(`The latest moves are not saved in ${path}.`);
    process.exitCode ||= 1;
  }
});

/** Keeps a file in step with a session. When writing fails the game goes on, and each later move tries to catch up. */
export class SaveFile implements Journal {
  readonly path: string;
  readonly #whole: () => string;
  // The first write is a whole one, which also clears away a torn last line.
  #inStep = false;

  /** `whole` gives the save's full text. */
  constructor(path: string, whole: () => string) {
    this.path = path;
    this.#whole = whole;
  }

  /** Whether the last attempt to write went well. */
  get healthy(): boolean {
    return !behind.has(this);
  }

  catchUp(): void {
    this.replace(this.#whole());
  }

  append(entry: string): void {
    if (!this.#inStep) {
      this.catchUp();
      return;
    }
    try {
      // No O_CREAT: if someone has deleted the save, a lone line would be a damaged one.
      const file = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
      try {
        appendFileSync(file, `${entry}\n`);
      } finally {
        closeSync(file);
      }
    } catch (error) {
      if (codeOf(error) === 'ENOENT') this.catchUp();
      else this.#failed(error);
    }
  }

  replace(text: string): void {
    try {
      writeWhole(this.path, text);
    } catch (error) {
      this.#failed(error);
      return;
    }
    if (behind.delete(this)) warn(`Saving works again, and ${this.path} is up to date.`);
    this.#inStep = true;
  }

  #failed(error: unknown): void {
    const cause = causeOf(error);
    if (this.healthy) warn(`Can't save: ${cause} (${this.path}). The game goes on, and the last good save is whole.`);
    this.#inStep = false;
    behind.add(this);
  }
}
