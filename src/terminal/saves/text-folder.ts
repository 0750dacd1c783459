import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../core/dice.js';
import { quietly } from '../io/files.js';
import { writeWhole } from '../io/replace.js';
import { home } from './home.js';

const ENDING = '.txt';

/**
 * Stores texts in a subfolder of the player's data folder, one file for each, so two programs never write one file.
 * Disk errors are ignored here, because the same error also stops the game's save, which warns the player.
 */
export class TextFolder {
  readonly #folder: string;

  constructor(name: string) {
    this.#folder = join(home, name);
  }

  names(): string[] {
    const files = quietly(() => readdirSync(this.#folder)) ?? [];
    return files.filter((file) => file.endsWith(ENDING)).map((file) => file.slice(0, -ENDING.length));
  }

  get(name: string): string | undefined {
    return quietly(() => readFileSync(this.#pathOf(name), 'utf8'));
  }

  set(name: string, text: string): void {
    quietly(() => {
      mkdirSync(this.#folder, { recursive: true });
      writeWhole(this.#pathOf(name), text);
    });
  }

  remove(name: string): void {
    quietly(() => rmSync(this.#pathOf(name)));
  }

  /** Stores a text with its hash as the file name, so it is never stored twice. Returns true if the text is stored. */
  add(text: string): boolean {
    const name = fingerprint(text);
    if (!existsSync(this.#pathOf(name))) this.set(name, text);
    return existsSync(this.#pathOf(name));
  }

  /** Returns every text, the latest first. The list has undefined in place of a file that can't be read. */
  all(): (string | undefined)[] {
    return this.names()
      .map((name) => ({ name, time: quietly(() => statSync(this.#pathOf(name)).mtimeMs) ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => this.get(name));
  }

  #pathOf(name: string): string {
    return join(this.#folder, name + ENDING);
  }
}

export const winsFolder: TextFolder = new TextFolder('wins');
