// Runs the tests that this machine can run, and names the rest.
import { readdirSync } from 'node:fs';
import { ensureChromium, ensureTmux, findFirefox, findWebKit, installFirefoxAndWebKit } from './app.mjs';
import { runVite } from './tools.mjs';

// These browsers take hundreds of megabytes, so only CI installs them without being asked.
if (process.env.CI) installFirefoxAndWebKit();

// test/cross-browser skips a missing browser by itself.
const missing = [
  !ensureChromium() && { folder: 'test/browser', remedy: 'Install Chrome or Chromium, or set CHROMIUM to its path.' },
  !ensureTmux() && { folder: 'test/screen', remedy: 'Install tmux. On Windows, run the tests in WSL.' },
  !findFirefox() && { browser: 'Firefox', remedy: 'Install Firefox, or set FIREFOX to its path.' },
  !findWebKit() && { browser: 'WebKit', remedy: 'It needs Linux. On Debian, install webkit2gtk-driver and xvfb.' },
].filter(Boolean);

function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.test.ts'));
  return names.map((name) => `${folder}/${name}`).join(', ');
}

// The warning is printed on exit, so that it does not scroll away, and appears even if a test has failed.
process.on('exit', () => {
  for (const { folder, browser, remedy } of missing) {
    const tests = folder ? testsIn(folder) : `${testsIn('test/cross-browser')} in ${browser}`;
    console.error(`NOT RUN: ${tests}\n${remedy}`);
  }
});

const excluded = missing.flatMap(({ folder }) => (folder ? ['--exclude', `${folder}/**`] : []));
runVite('vitest', ['run', ...excluded, ...process.argv.slice(2)]);
if (missing.length > 0 && process.env.CI) process.exitCode = 1;
