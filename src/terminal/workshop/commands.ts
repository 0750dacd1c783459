import { type Command, Option } from 'commander';
import { withWorkPlayFlags } from './play-command.js';

const ASSIGNMENT = ['<ASSIGNMENT>', 'such as caves, tunnel or knights'] as const;

export function addWorkshopCommands(program: Command): void {
  const workshop = program
    .command('workshop')
    .description("write a game's classes yourself, check them, and play them")
    .addHelpText('after', '\nTo begin with the shortest assignment, run: underhall workshop new tunnel my-tunnel');
  workshop
    .command('new')
    .description('write the specification and the starter files into a folder')
    .argument(...ASSIGNMENT)
    .argument('<DIR>')
    .action(async (name, folder) => (await import('./new.js')).writeStarter(name, folder));
  withWorkPlayFlags(workshop.command('play').description('play the game with your own classes, mistakes and all'))
    .argument(...ASSIGNMENT)
    .argument('[DIR]', 'the folder with your files', '.')
    .action(async (name, folder, flags) => (await import('./play.js')).playWork(name, folder, flags));
  workshop
    .command('check')
    .description('check your classes, and say what to mend first')
    .argument(...ASSIGNMENT)
    .argument('[DIR]', 'a folder or a zip', '.')
    .option('--watch', 'check again whenever a file is saved')
    .option('--json', 'print a line of JSON for each check')
    .addOption(new Option('--gradescope', "print Gradescope's results.json").conflicts(['json', 'watch']))
    .action(async (name, folder, flags) => (await import('./check.js')).checkWork(name, folder, flags));
  workshop
    .command('mark')
    .description('mark a class, with a row for each hand-in')
    .argument(...ASSIGNMENT)
    .argument('<PATH...>', "folders or zips of hand-ins, or a course site's download; * and ? are wildcards")
    .option('--json', 'print each row as a line of JSON')
    .addOption(new Option('--csv', 'print the rows for a spreadsheet').conflicts('json'))
    .option('--out <DIR>', "write each student's feedback into this new or empty folder")
    .action(async (name, paths, flags) => (await import('./mark.js')).markClass(name, paths, flags));
}
