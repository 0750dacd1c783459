// `npm run bench` runs every part; `npm run bench -- caves tunnel` runs some.

import { spawnSync } from 'node:child_process';
import { benchBrowser } from './browser.js';
import { benchCampaign } from './campaign.js';
import { benchCaves } from './caves.js';
import { benchGenerator } from './generator.js';
import { benchHints } from './hints.js';
import { benchKnights } from './knights.js';
import { printHeading } from './report.js';
import { benchRoster } from './roster.js';
import { benchStart } from './start.js';
import { benchTunnel } from './tunnel.js';

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  generator: benchGenerator,
  caves: benchCaves,
  hints: benchHints,
  tunnel: benchTunnel,
  knights: benchKnights,
  roster: benchRoster,
  campaign: benchCampaign,
  start: benchStart,
  browser: benchBrowser,
};

const [script = '', ...asked] = process.argv.slice(1);
const unknown = asked.find((name) => !PARTS[name]);
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exitCode = 2;
} else if (process.env.UNDERHALL_BENCH_PART) {
  await PARTS[process.env.UNDERHALL_BENCH_PART]?.();
} else {
  printHeading();
  // Each part has a process of its own, so that its peak memory is its own too.
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    const env = { ...process.env, UNDERHALL_BENCH_PART: name };
    if (spawnSync(process.execPath, [script], { env, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
