import { ensureBuilt } from './ready.mjs';

ensureBuilt();
// npm moves to the project's root, but the player's paths start from where he typed the command.
process.chdir(process.env.INIT_CWD ?? process.cwd());
if (process.argv.length === 2) process.argv.push('web');
await import('../dist/cli/underhall.cjs');
