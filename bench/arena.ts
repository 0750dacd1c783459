import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { figure } from '../src/core/text/format.js';
import { print, timed } from './report.js';

const COMMAND = 'dist/cli/underhall.cjs';
const [IN_ARENA, ONE_BY_ONE] = [4000, 20];

/** The player of examples/tunnel_bot.py. Its source is also the arena's bot, so it must stand alone. */
function rotate({ side, cave }: { side: string; cave: string }): string {
  if (cave) return side === 'left' ? 'right' : 'leave';
  return side === 'left' ? 'enter' : 'left';
}

const BOT = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const state = JSON.parse(line);
  if (!state.over) console.log((${rotate})(state));
});`;

export async function benchArena(): Promise<void> {
  const began = performance.now();
  for (let game = 1; game <= ONE_BY_ONE; game++) await playAlone(`bench-${game}`);
  const baseline = (1000 * ONE_BY_ONE) / (performance.now() - began);

  for (const [work, jobs] of [
    ['one job', ['--jobs', '1']],
    ['every core', []],
  ] as const) {
    const rate = (1000 * IN_ARENA) / timed(() => playInArena(jobs)).ms;
    print({
      work: `Arena: ${figure(IN_ARENA)} games of Tunnel by a Node bot, ${work}`,
      measured: `${figure(Math.round(rate))} a second, ${(rate / baseline).toFixed(0)} times the baseline`,
      goal: 'at least 20 times',
      baseline: `\`underhall tunnel --json\` once a game: ${baseline.toFixed(1)} a second`,
    });
  }
}

function playInArena(jobs: readonly string[]): void {
  const bot = `"${process.execPath}" -e "eval(process.env.BOT)"`;
  const args = [COMMAND, 'arena', 'tunnel', '--seed', 'bench', '--games', `${IN_ARENA}`, '--json', ...jobs];
  const { stdout } = spawnSync(process.execPath, [...args, '--bot', bot], {
    env: { ...process.env, BOT },
    encoding: 'utf8',
  });
  if (JSON.parse(stdout).wins !== IN_ARENA) throw new Error(`The bot should win every game: ${stdout}`);
}

/** The player is in this process, so the baseline pays for no bot's start. */
async function playAlone(seed: string): Promise<void> {
  const game = spawn(process.execPath, [COMMAND, 'tunnel', '--seed', seed, '--json']);
  const closed = once(game, 'close');
  for await (const line of createInterface({ input: game.stdout })) {
    const state = JSON.parse(line);
    if (state.status === 'won') game.stdin.end();
    else game.stdin.write(`${rotate(state)}\n`);
  }
  await closed;
}
