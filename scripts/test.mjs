// Runs the tests that this machine can run, and names the rest.
import { readdirSync } from 'node:fs';
import { ensureChromium, ensureTmux } from './app.mjs';
import { runVite } from './tools.mjs';

const missing = [
  !ensureChromium() && { folder: 'test/browser', remedy: 'Install Chrome or Chromium, or set CHROMIUM to its path.' },
  !ensureTmux() && { folder: 'test/screen', remedy: 'Install tmux. On Windows, run the tests in WSL.' },
].filter(Boolean);

// Said last, so that it is not scrolled away, and said even if a test has failed.
process.on('exit', () => {
  for (const { folder, remedy } of missing) {
    const tests = readdirSync(folder).filter((name) => name.endsWith('.test.ts'));
    console.error(`NOT RUN: ${tests.map((name) => `${folder}/${name}`).join(', ')}\n${remedy}`);
  }
});

runVite('vitest', ['run', ...missing.flatMap(({ folder }) => ['--exclude', `${folder}/**`]), ...process.argv.slice(2)]);
if (missing.length > 0 && process.env.CI) process.exitCode = 1;
