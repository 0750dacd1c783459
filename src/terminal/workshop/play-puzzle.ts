import { said } from '../../core/commands.js';
import { InputError } from '../../core/errors.js';
import { capitalize, count } from '../../core/text/format.js';
import type { PuzzleView } from '../../puzzle/definition.js';
import { withDeadEnd } from '../../puzzle/play/state.js';
import { StudentController, type StudentReply } from '../../workshop/play/controller.js';
import type { Replayer } from '../../workshop/play/replayer.js';
import { STAGES } from '../../workshop/play/stages.js';
import type { Choice, Play } from '../../workshop/playing.js';
import { anySeed, type PlayFlags } from '../io/flags.js';
import { fullScreenPossible, paint, writeLines } from '../io/output.js';
import { playJSON, playLines } from '../io/play-lines.js';
import { AFTER_A_FAULT, failedStart, logLines } from './play-words.js';

/** Plays the student's puzzle as JSON, line by line, or on the full screen. Throws `InputError` if it can't start. */
export async function playPuzzle(
  { replayer, play, screen }: { replayer: Replayer; play: Play; screen: keyof typeof STAGES },
  choice: Choice,
  { plain, json }: PlayFlags,
): Promise<void> {
  const bench = { replayer, play, stage: STAGES[screen], freshSeed: anySeed };
  const controller = await StudentController.open(bench, choice).catch((error) => {
    throw error instanceof InputError ? failedStart(error.message, replayer.takeAsides(), !!choice.extra) : error;
  });
  const title = `Your ${capitalize(screen)}: ${controller.state.title}`;
  const opening = { ...said(`${title}.`), ...replayer.takeAsides() };
  if (json) {
    await playJSON(controller, opening, (reply) => {
      const { state } = controller;
      return { ...reply, message: withDeadEnd(reply.message, state), ...state.view, legal: state.legal };
    });
  } else if (plain || !fullScreenPossible) {
    showLines(controller, opening);
    await playLines(controller);
  } else {
    const { StudentScreen, VIEWS } = await import('./play-screen.js');
    await new StudentScreen(controller, VIEWS[screen], opening).play();
  }
}

/** Prints each reply, and the position whenever it has changed. */
function showLines(controller: StudentController, opening: StudentReply): void {
  let shown: PuzzleView | undefined;
  const show = ({ ok, code, message, printed }: StudentReply): void => {
    const isFault = code === 'fault';
    writeLines([...logLines(printed), ok && !isFault ? message : paint('bad', message)]);
    if (isFault) writeLines([AFTER_A_FAULT]);
    const { view } = controller.state;
    if (view !== shown) writeLines(['', ...controller.stage.draw(view, paint), '', ...footerOf(controller)]);
    shown = view;
  };
  controller.onReply(show);
  show(opening);
}

function footerOf({ state, stage, hasNext }: StudentController): readonly string[] {
  const { status, moves } = state.view;
  const choices = `Type ${status === 'won' && hasNext ? 'next, ' : ''}undo, restart, new or quit.`;
  if (status === 'won') return [paint('good', `You won in ${count(moves, 'move')}!`), choices];
  if (status === 'lost') return [paint('bad', `Lost after ${count(moves, 'move')}.`), choices];
  const deadEnd = withDeadEnd('', state);
  return [`Moves: ${moves}`, ...(deadEnd ? [paint('bad', deadEnd)] : stage.menu(state.view))];
}
