import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { explainFileError } from '../io/files.js';
import type { GameFiles } from './protocol.js';

type GameWriter = (bot: number, game: number, files: GameFiles) => void;

/** Makes the folder for `--out`, and returns a function that writes a game's files into it. Both throw `InputError`. */
export function gameWriter(folder: string, bots: number, games: number): GameWriter {
  explainFileError(`Can't write ${folder}`, () => {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    // If two runs shared a folder, their saves could not be told apart.
    if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty. Give --out a new folder.`);
  });
  const numbered = (index: number, most: number): string => String(index + 1).padStart(String(most).length, '0');
  return (bot, game, files) => {
    for (const [ending, text] of Object.entries(files)) {
      const path = join(folder, `bot${numbered(bot, bots)}-game${numbered(game, games)}.${ending}`);
      if (text) explainFileError(`Can't write ${path}`, () => writeFileSync(path, text, { flag: 'wx' }));
    }
  };
}
