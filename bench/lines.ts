import { spawnSync } from 'node:child_process';
import { CarefulPlayer } from '../src/expedition/careful/player.js';
import type { ExpeditionMove } from '../src/expedition/model/events.js';
import { Expedition } from '../src/expedition/rules/expedition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { print, spread, sum, time, timed } from './report.js';

const COMMAND = 'dist/cli/underhall.cjs';
const SEEDS = ['bench 1', 'bench 2'];

/** Measures what a bot pays for one move of the Expedition, and for one imagined game. */
export function benchLines(): void {
  const imagined: number[] = [];
  const descents = SEEDS.map((seed) => {
    const [game, player] = [Expedition.start({ seed }), new CarefulPlayer()];
    const moves: ExpeditionMove[] = [];
    for (let view = game.observe(); game.legalMoves().length > 0; view = game.observe()) {
      if (view.moves % 10 === 0) imagined.push(timed(() => Expedition.imagine(view, { seed: `${view.moves}` })).ms);
      const move = player.next(view);
      moves.push(move);
      game.play(move);
    }
    return { seed, moves };
  });
  const count = sum(descents.map(({ moves }) => moves.length));
  const library = sum(descents.map(inLibrary)) / count;
  for (const flags of [[], ['--no-forecasts']]) {
    const line = sum(descents.map((descent) => overJSON(descent, flags))) / count;
    print({
      work: `A line of \`expedition ${['--json', ...flags].join(' ')}\` (${count})`,
      measured: `${time(line)} of CPU, ${(line / library).toFixed(1)} times the baseline`,
      baseline: `\`play\`, \`observe\` and \`legalMoves\` in the library: ${time(library)}`,
    });
  }

  print({ work: `\`Expedition.imagine\` (${imagined.length})`, measured: spread(imagined) });
  const view = CavesGame.random({ seed: 'bench' }).observe();
  const boards = Array.from(
    { length: 1000 },
    (_, index) => timed(() => CavesGame.imagine(view, { seed: `${index}` })).ms,
  );
  print({ work: `\`CavesGame.imagine\`, 10x10 (${boards.length})`, measured: spread(boards) });
}

interface Played {
  readonly seed: string;
  readonly moves: readonly ExpeditionMove[];
}

function inLibrary({ seed, moves }: Played): number {
  const game = Expedition.start({ seed });
  const before = process.cpuUsage();
  for (const move of moves) void [game.play(move), game.observe(), game.legalMoves()];
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A process that imports this module writes its CPU time to standard error when it ends. */
const TELL_CPU = "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";

/** Returns the CPU time that the moves take in a new process, without the time that the process needs to start. */
function overJSON({ seed, moves }: Played, flags: readonly string[]): number {
  const args = ['--import', TELL_CPU, COMMAND, 'expedition', '--seed', seed, '--json', ...flags];
  const run = (input: string): number => {
    const { user, system } = JSON.parse(spawnSync(process.execPath, args, { input, maxBuffer: 1e9 }).stderr.toString());
    return (user + system) / 1000;
  };
  return run(moves.join('\n')) - run('');
}
