import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { causeOf, codeOf } from '../io/files.js';
import type { GameFiles } from './protocol.js';

/** Makes the folder for `--out`, and returns what writes a game's files into it. Both throw `InputError`. */
export function gameWriter(
  folder: string,
  bots: number,
  games: number,
): (bot: number, game: number, files: GameFiles) => void {
  writing(folder, () => {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      // It is a file, which the next step says better.
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    // Two runs' saves could not be told apart.
    if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty. Give --out a new folder.`);
  });
  const numbered = (index: number, most: number): string => String(index + 1).padStart(String(most).length, '0');
  return (bot, game, files) => {
    for (const [ending, text] of Object.entries(files)) {
      const path = join(folder, `bot${numbered(bot, bots)}-game${numbered(game, games)}.${ending}`);
      if (text) writing(path, () => writeFileSync(path, text, { flag: 'wx' }));
    }
  };
}

function writing(path: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw new InputError(`Can't write ${path}: ${causeOf(error)}.`);
  }
}
