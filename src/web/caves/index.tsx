// This folder is Caves in the browser, and this file tells the app how to open it. page.tsx puts the scene beside the
// controls, and input.ts turns keys and taps into moves. The scene is drawn from the pictures in terrain/ and team/.

import { useMemo } from 'preact/hooks';
import { inFile, problemIn } from '../../core/errors.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { choiceLike } from '../../games/caves/choice.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import { CAVES, CavesGame } from '../../games/caves/rules/game.js';
import type { CavesSetup } from '../../games/caves/rules/setup.js';
import {
  fewWarnings,
  isOnOldBoards,
  openBoardFile,
  openModBoards,
  setNameOf,
  setupInSet,
} from '../../games/caves/set.js';
import { legendOf } from '../../games/caves/text/wording.js';
import { firstUnwonBoard, progressIn } from '../../puzzle/sets.js';
import { usePuzzle, type WebPuzzle } from '../puzzle/model.js';
import { enterBoard } from '../storage/open.js';
import { nextUnwonLevel } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { keepWinsIn } from '../storage/wins.js';
import { showProblems } from '../ui/fault.js';
import { useFileDrop } from '../ui/file-drop.js';
import { modOfLink } from '../ui/mod.js';
import { notify } from '../ui/notices.js';
import { parametersOf } from '../ui/router.js';
import type { Sound } from '../ui/sound.js';
import { readUpload } from '../ui/transfer.js';
import { linkOf, linkOfSet, PARAMETERS, setupOfLink } from './board/link.js';
import { rules } from './board/rules.js';
import { definition } from './definition.js';
import { CavesPage } from './page.js';
import { solverForWarning } from './warning.js';

const SOUNDS: Readonly<Record<CavesEvent['type'], Sound>> = {
  stepped: 'step',
  cleared: 'dig',
  marked: 'jump',
  teleported: 'jump',
  pressed: 'plate',
  acted: 'card',
  pushed: 'push',
  jumped: 'jump',
  fell: 'fall',
  won: 'win',
};

const isOutdated = (link: string): boolean => isOnOldBoards(parametersOf(link).get('seed') ?? '', rules);

export const caves: WebPuzzle<CavesGame> = {
  name: 'caves',
  definition,
  soundOf: (event) =>
    event?.type === 'cleared' && event.obstacle === 'pit' ? 'push' : SOUNDS[event?.type ?? 'stepped'],
  parameters: PARAMETERS,
  keepEarnings: (save) => keepWinsIn(definition.kind, save),
  resumes: (_, link) => modOfLink(link) === rules.name && !isOutdated(link),
  isOutdated,
  fromLink: async (query) => {
    if (rules.boards && (!query.hasAny(PARAMETERS) || isOnOldBoards(query.text('seed'), rules)))
      return new CavesGame(openModBoards(rules), rules);
    const level = query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(definition);
    if (level) return level;
    const setup = await setupOfLink(query, (text) => notify(text, { thisScreen: true }));
    return new CavesGame(query.hasAny(['number']) ? setup : resumeSet(setup), rules);
  },
  prepare: solverForWarning,
  linkOf: ({ setup }) => linkOf(setup),
  linkOfSet,
  pages: {
    levels: async (query) => (await import('./course.js')).coursePage(query, playBoardFile),
    calendar: async (query) => (await import('../puzzle/calendar.js')).calendarPage(definition, query),
    editor: async (query) => (await import('./editor/editor.js')).editorPage(query),
  },
  Page({ session }) {
    useFileDrop('boards', playBoardFile);
    const { setup } = session.game;
    return (
      <CavesPage
        model={usePuzzle(caves, session)}
        like={choiceLike(setup, '')}
        legend={useMemo(() => legendOf(new CavesGame(setup, rules).observe(), rules), [setup])}
        custom={!setup.preset && !setup.level && !setup.series}
        charted={setup.charted ?? false}
      />
    );
  },
};

/** If the setup belongs to a set of boards, this returns the setup of the set's first board that is not yet won. */
function resumeSet(setup: CavesSetup): CavesSetup {
  const { set, seed } = setup;
  if (!set || rules.name) return setup;
  return setupInSet({ ...set, number: firstUnwonBoard(progressIn(CAVES.name, set, records.value)) }, seed);
}

async function playBoardFile(files: readonly File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  try {
    const notes = files.length > 1 ? [`One file is played at a time: this is ${file.name}.`] : [];
    const options = { name: setNameOf(file.name), mod: rules };
    const bytes = await readUpload(file, MAX_FILE_BYTES);
    const { setup, warnings } = inFile(file.name, () => openBoardFile(decodeText(bytes), options));
    await enterBoard(caves, new CavesGame(resumeSet(setup), rules));
    notes.push(...fewWarnings(warnings).map((warning) => problemIn(file.name, warning)));
    if (notes.length > 0) notify(notes.join(' '), { thisScreen: true });
  } catch (error) {
    showProblems("This file can't be played", error);
  }
}
