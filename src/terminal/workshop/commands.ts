import type { Command } from 'commander';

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
}
