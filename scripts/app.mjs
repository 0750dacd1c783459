// Serves the built browser app and starts a browser for it. The tests, the benchmark and the screenshots share this.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ensureChromium } from './programs.mjs';
import { root } from './tools.mjs';

export async function startApp() {
  const executablePath = await ensureChromium();
  if (!executablePath)
    throw new Error('No browser was found. Install Chrome or Chromium, or set CHROMIUM to its path.');
  const command = [join(root, 'dist/cli/underhall.cjs'), 'web', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const address = /http:\S+/.exec(greeting)?.[0];
  if (!address) throw new Error('`underhall web` did not start.');
  const browser = await chromium.launch({ executablePath }).catch((error) => {
    server.kill();
    throw error;
  });
  return {
    browser,
    address,
    async stop() {
      server.kill();
      await browser.close();
    },
  };
}
