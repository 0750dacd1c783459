import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import { starterFolder } from '../../workshop/starter.js';
import { explainFileError, quietly } from '../io/files.js';
import { writeLines } from '../io/output.js';
import { loadAssignment } from './open.js';

/** Writes the whole starter, or nothing. Throws `InputError`. */
export async function writeStarter(name: string, folder: string): Promise<void> {
  const assignment = await loadAssignment(name);
  const files = Object.entries(starterFolder(assignment)).map(([file, text]) => ({ path: join(folder, file), text }));
  const taken = files.find(({ path }) => quietly(() => lstatSync(path)));
  if (taken) throw new InputError(`${taken.path} is there already, so nothing was written. Choose a new folder.`);
  explainFileError(`Can't write ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    try {
      for (const { path, text } of files) writeFileSync(path, text, { flag: 'wx' });
    } catch (error) {
      // Half a starter would make the next try fail too.
      for (const { path } of files) rmSync(path, { force: true });
      throw error;
    }
  });
  const typed = printable(/^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`);
  writeLines([
    `The starter for ${assignment.title} is in ${typed}. Open that folder in your editor, and read README.md.`,
    `Begin with ${assignment.files[0]}. This command checks your work each time you save:`,
    '',
    `  underhall workshop check ${assignment.name} ${typed} --watch`,
  ]);
}
