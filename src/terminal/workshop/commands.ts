import type { Command } from 'commander';
import { withWorkPlayFlags } from './play-command.js';

const ASSIGNMENT = ['<ASSIGNMENT>', 'such as caves, tunnel or knights'] as const;

export function addWorkshopCommands(program: Command): void {
  const workshop = program
    .command('workshop')
    .description("write a game's classes yourself, check them, and play them");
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
}
