import { ensureBuilt } from './ready.mjs';
import { tool } from './tools.mjs';

ensureBuilt();
tool('vitest', ['run', ...process.argv.slice(2)]);
