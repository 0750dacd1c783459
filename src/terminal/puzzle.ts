import type { Puzzle, PuzzleKit } from '../core/puzzle.js';
import type { CLIOptions, PuzzleCLI } from '../core/puzzle-cli.js';
import { PuzzleController, type PuzzleHost } from '../core/puzzle-controller.js';
import type { Session } from '../core/session.js';
import { briefly, workerAdviser } from './adviser.js';
import { anySeed, hasSetup, type PlayFlags } from './flags.js';
import { eachLine, interject } from './input.js';
import { fullScreenPossible, interactive, paint } from './output.js';
import { playJSON } from './puzzle-json.js';
import { openGame } from './saves/open.js';
import type { Face } from './screen/face.js';

/** A puzzle's faces in the terminal. */
export interface TerminalPuzzle<G extends Puzzle> {
  readonly kit: PuzzleKit<G>;
  readonly CLI: new (session: Session<G>, options: CLIOptions<G>) => PuzzleCLI<G>;
  /** Its full-screen face, which is loaded only when it is used. */
  face(): Promise<Face<G>>;
  fresh(): G;
}

/** Plays a puzzle in whichever way the flags and the terminal call for. */
export async function playPuzzle<G extends Puzzle>(
  { kit, CLI, face, fresh }: TerminalPuzzle<G>,
  flags: PlayFlags,
): Promise<void> {
  const keeper = await openGame({ kind: kit.kind, fresh, hasSetup: hasSetup(flags) }, flags);
  const adviser = workerAdviser(kit.kind.name);
  // A bot's games are not the player's, even if they are saved.
  const records = interactive || flags.resume ? (await import('./saves/record-file.js')).recordFile : undefined;
  const host: PuzzleHost<G> = { adviser, records, freshSeed: anySeed, adopt: (session) => keeper.adopt(session) };
  try {
    if (flags.json) await playJSON(new PuzzleController(kit, keeper.session, host));
    else if (flags.plain || !fullScreenPossible)
      await playLines(new CLI(keeper.session, { ...host, write: interject, paint }));
    else
      await (await import('./screen/play.js')).playFullScreen(
        new PuzzleController(kit, keeper.session, host),
        await face(),
      );
  } finally {
    await briefly(adviser.retire());
    adviser.dismiss();
  }
}

async function playLines<G extends Puzzle>(cli: PuzzleCLI<G>): Promise<void> {
  cli.start();
  const handle = async (line: string): Promise<boolean> => {
    const goOn = await cli.execute(line);
    if (!interactive) await briefly(cli.settled());
    return goOn;
  };
  await eachLine(handle, { prompt: '> ' });
  // Whoever reads a pipe is owed the score; whoever quits at a keyboard wants to leave.
  if (!interactive) await cli.settled();
}
