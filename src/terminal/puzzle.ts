import type { Puzzle, PuzzleKit } from '../core/puzzle.js';
import type { CLIOptions, PuzzleCLI } from '../core/puzzle-cli.js';
import { isQuit, PuzzleController, type PuzzleHost, type Reply } from '../core/puzzle-controller.js';
import type { Session } from '../core/session.js';
import { anySeed, hasSetup, type PlayFlags } from './flags.js';
import { eachLine } from './input.js';
import { paint, write, writeJSON } from './output.js';
import { openGame } from './saves/open.js';

/** A puzzle's faces in the terminal. */
export interface TerminalPuzzle<G extends Puzzle> {
  readonly kit: PuzzleKit<G>;
  readonly CLI: new (session: Session<G>, options: CLIOptions<G>) => PuzzleCLI<G>;
  fresh(): G;
}

/** Plays a puzzle in whichever way the flags and the terminal call for. */
export async function playPuzzle<G extends Puzzle>(
  { kit, CLI, fresh }: TerminalPuzzle<G>,
  flags: PlayFlags,
): Promise<void> {
  const keeper = await openGame({ kind: kit.kind, fresh, hasSetup: hasSetup(flags) }, flags);
  const host: PuzzleHost<G> = { freshSeed: anySeed, adopt: (session) => keeper.adopt(session) };
  if (flags.json) return playJSON(new PuzzleController(kit, keeper.session, host));

  const cli = new CLI(keeper.session, { ...host, write, paint });
  cli.start();
  await eachLine((line) => cli.execute(line), { prompt: '> ' });
}

async function playJSON<G extends Puzzle>(controller: PuzzleController<G>): Promise<void> {
  const answer = (reply: Reply<G>): void => {
    const { session } = controller;
    writeJSON({ ...reply, ...session.observe(), legal: session.game.legalMoves() });
  };
  answer({ ok: true, message: `${controller.title}.`, events: [] });
  await eachLine(async (line) => {
    if (isQuit(line)) return false;
    if (line.trim()) answer(await controller.execute(line));
    return true;
  });
}
