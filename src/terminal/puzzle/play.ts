// This folder has what Caves and Tunnel share in the terminal: playing, listing levels, and printing worksheets.

import { said } from '../../core/commands.js';
import type { Session } from '../../core/session.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import type { CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import type { PuzzleCommands } from '../../puzzle/play/commands.js';
import { PuzzleController, type PuzzleHost } from '../../puzzle/play/controller.js';
import { Scorekeeper } from '../../puzzle/play/scorekeeper.js';
import { isSameBoard, nextBoardOf } from '../../puzzle/sets.js';
import { winOf, winsIn } from '../../puzzle/wins.js';
import { anySeed, hasSetup, type PlayFlags } from '../io/flags.js';
import { interject } from '../io/input.js';
import { fullScreenPossible, interactive, paint } from '../io/output.js';
import { playJSON, playLines } from '../io/play-lines.js';
import type { LoadedMod } from '../mod/load.js';
import { familyOfMod, openGame } from '../saves/open.js';
import { briefly, workerCoach } from './coach.js';
import { puzzleLine } from './json.js';
import type { PuzzleScreenView } from './screen.js';

export interface TerminalPuzzle<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  readonly CLI: new (session: Session<G>, options: CLIOptions<G>) => PuzzleCLI<G>;
  /** Loads the puzzle's full-screen view. Line mode and JSON never need it. */
  screen(commands: PuzzleCommands<G>): Promise<PuzzleScreenView<G>>;
  fresh(): G;
  isOutdated?(game: G): boolean;
  readonly loaded?: LoadedMod;
}

/** Plays a puzzle as JSON, line by line, or on the full screen, depending on the flags and the terminal. */
export async function playPuzzle<G extends Puzzle>(
  { definition, CLI, screen, fresh, isOutdated, loaded }: TerminalPuzzle<G>,
  flags: PlayFlags,
): Promise<void> {
  const { kind } = definition;
  // Create the game only once and remember it, because a board file may be a pipe, which can be read only once.
  let asked: G | undefined;
  const gameAskedFor = (): G => (asked ??= fresh());
  const isWanted =
    'daily' in flags || 'board' in flags ? (stored: Session<G>) => fits(stored, gameAskedFor()) : undefined;
  const winsOf = (session: Session<G>): string[] => winsIn(kind, session.save()).map(winOf);
  const leadsOn = ({ setup }: G): boolean => nextBoardOf(setup) !== undefined;
  const family = loaded && ((): string => familyOfMod(kind.name, loaded.mod.name ?? ''));
  const slot = await openGame(
    { kind, fresh: gameAskedFor, family, isWanted, isOutdated, leadsOn, winsOf, hasSetup: hasSetup(flags) },
    flags,
  );
  const coach = workerCoach(kind.name, loaded?.file);
  // A bot's games don't count in the player's records, even if they are saved.
  const scores = interactive || flags.resume ? (await import('./scores.js')).scores : undefined;
  // Earlier wins are scored in a separate worker thread, so that this game's review does not cancel that work.
  const settler = workerCoach(kind.name);
  void new Scorekeeper(kind.name, scores).settleEarlierWins((save) => settler.review(save));
  const host: PuzzleHost<G> = {
    scores,
    freshSeed: anySeed,
    adopt: (session) => slot.adopt(session),
    goBack: slot.goBack?.bind(slot),
  };
  try {
    if (flags.json) {
      const controller = new PuzzleController(definition, slot.session, coach, { ...host, scoresWinsOnly: true });
      controller.start();
      await playJSON(controller, said(`${controller.state.title}.`), (reply) => puzzleLine(controller, reply));
    } else if (flags.plain || !fullScreenPossible) {
      const cli = new CLI(slot.session, { ...host, coach, write: interject, paint });
      cli.start();
      // If a program reads the output, wait for the score. If a person is playing, quit without waiting.
      await playLines(cli.controller, interactive ? undefined : () => briefly(cli.settled()));
      if (!interactive) await cli.settled();
    } else {
      const controller = new PuzzleController(definition, slot.session, coach, { ...host, asksFirst: true });
      const { PuzzleScreen } = await import('./screen.js');
      await new PuzzleScreen(controller, await screen(controller.commands)).play();
    }
  } finally {
    await briefly(coach.finish());
    coach.stop();
    settler.stop();
  }
}

/** Returns true if the stored game is the wanted daily puzzle (even if won), or the wanted board, half played. */
function fits({ game: { setup }, finished, entries }: Session<Puzzle>, { setup: asked }: Puzzle): boolean {
  if (asked.daily) return setup.daily === asked.daily && setup.series === asked.series;
  return isSameBoard(asked, setup) && !finished && entries.length > 0;
}
