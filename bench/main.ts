// `npm run bench` runs every part; `npm run bench -- caves tunnel` runs some.

import { spawnSync } from 'node:child_process';
import { printHeading } from './report.js';

// Loaded when run, or Playwright would count toward every part's memory.
const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  generator: async () => (await import('./generator.js')).benchGenerator(),
  caves: async () => (await import('./caves.js')).benchCaves(),
  deep: async () => (await import('./deep.js')).benchDeep(),
  'deep-hints': async () => (await import('./deep-hints.js')).benchDeepHints(),
  hints: async () => (await import('./hints.js')).benchHints(),
  reviews: async () => (await import('./reviews.js')).benchReviews(),
  tunnel: async () => (await import('./tunnel.js')).benchTunnel(),
  knights: async () => (await import('./knights.js')).benchKnights(),
  forecasts: async () => (await import('./forecasts.js')).benchForecasts(),
  roster: async () => (await import('./roster.js')).benchRoster(),
  campaign: async () => (await import('./campaign.js')).benchCampaign(),
  expedition: async () => (await import('./expedition.js')).benchExpedition(),
  'expedition-speed': async () => (await import('./expedition-speed.js')).benchExpeditionSpeed(),
  lines: async () => (await import('./lines.js')).benchLines(),
  arena: async () => (await import('./arena.js')).benchArena(),
  workshop: async () => (await import('./workshop.js')).benchWorkshop(),
  start: async () => (await import('./start.js')).benchStart(),
  browser: async () => (await import('./browser.js')).benchBrowser(),
  'workshop-page': async () => (await import('./workshop-page.js')).benchWorkshopPage(),
  'battle-scene': async () => (await import('./battle-scene.js')).benchBattleScene(),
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
