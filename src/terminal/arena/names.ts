import { printable } from '../../core/text/format.js';
import { clip } from '../../core/text/layout.js';

const WIDTH = 26;
/** This matches one folder of a path, with the slash after it. */
const FOLDER = /[^\s"'/\\]*[/\\]/g;

/** Gives each command a name for the table. A long command is shortened, unless it would then look like another. */
export function namesOf(commands: readonly string[]): string[] {
  return commands
    .map((command) => {
      if (command.length <= WIDTH) return command;
      const alike = commands.filter((other) => other !== command && shortest(other) === shortest(command));
      if (alike.length === 0) return shortest(command);
      // Two files of one name are told apart by the folders that they don't share.
      const isShared = (folder: string): boolean => alike.every((other) => other.match(FOLDER)?.includes(folder));
      const name = withoutFolders(command, isShared);
      return alike.some((other) => withoutFolders(other, isShared) === name) ? command : name;
    })
    .map(printable);
}

function shortest(command: string): string {
  return clip(
    withoutFolders(command, () => true),
    WIDTH,
  );
}

function withoutFolders(command: string, isLeftOut: (folder: string) => boolean): string {
  return command.replace(FOLDER, (folder) => (isLeftOut(folder) ? '' : folder)).replace(/["']/g, '');
}
