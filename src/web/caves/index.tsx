// This folder is Caves in the browser, and this file tells the app how to open it. page.tsx puts the scene beside the
// controls, and input.ts turns keys and taps into moves. The scene is drawn from the pictures in terrain/ and team/.
import { useMemo } from 'preact/hooks';
import { Session } from '../../core/session.js';
import { choiceLike } from '../../games/caves/choice.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { isOnOldBoards, openModBoards } from '../../games/caves/set.js';
import { legendOf } from '../../games/caves/text/wording.js';
import { calendarPage } from '../puzzle/calendar.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import { usePuzzle, type WebPuzzle } from '../puzzle/model.js';
import { enter, enterBoard } from '../storage/open.js';
import { keepWinsIn } from '../storage/wins.js';
import type { WebGame } from '../ui/games.js';
import { modOfLink } from '../ui/mod.js';
import { notify } from '../ui/notices.js';
import { parametersOf } from '../ui/router.js';
import type { Sound } from '../ui/sound.js';
import { linkOf, linkOfSet, PARAMETERS, setupOfLink } from './board/link.js';
import { rules } from './board/rules.js';
import { type OnFiles, playBoardFile, resumeSet } from './board-file.js';
import { cavesWithMod } from './definition.js';
import { editorPage } from './editor/editor.js';
import { CavesCourse } from './new-game.js';
import { CavesPage } from './page.js';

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

const PUZZLE: WebPuzzle<CavesGame> = {
  name: 'caves',
  definition: cavesWithMod,
  linkOf,
  linkOfSet,
  enter: (game) => enter(caves, new Session(game)),
  enterBoard: (game) => void enterBoard(caves, game),
  soundOf: (event) =>
    event?.type === 'cleared' && event.obstacle === 'pit' ? 'push' : SOUNDS[event?.type ?? 'stepped'],
};

const onFiles: OnFiles = (files) => void playBoardFile(files, (game) => enterBoard(caves, game));

const isOutdated = (link: string): boolean => isOnOldBoards(parametersOf(link).get('seed') ?? '', rules);

export const caves: WebGame<CavesGame> = {
  definition: cavesWithMod,
  parameters: PARAMETERS,
  keepEarnings: (save) => keepWinsIn(cavesWithMod.kind, save),
  resumes: (_, link) => modOfLink(link) === rules.name && !isOutdated(link),
  isOutdated,
  fromLink: async (query) => {
    if (rules.boards && (!query.hasAny(PARAMETERS) || isOnOldBoards(query.text('seed'), rules)))
      return new CavesGame(openModBoards(rules), rules);
    const level = query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(cavesWithMod);
    if (level) return level;
    const setup = await setupOfLink(query, (text) => notify(text, { thisScreen: true }));
    return new CavesGame(query.hasAny(['number']) ? setup : resumeSet(setup), rules);
  },
  linkOf: ({ setup }) => linkOf(setup),
  pages: {
    levels: (query) => <CavesCourse query={query} onFiles={onFiles} />,
    calendar: (query) => calendarPage(cavesWithMod, query),
    editor: editorPage,
  },
  Page({ session }) {
    const { setup } = session.game;
    return (
      <CavesPage
        model={usePuzzle(PUZZLE, session)}
        like={choiceLike(setup, '')}
        legend={useMemo(() => legendOf(new CavesGame(setup, rules).observe(), rules), [setup])}
        custom={!setup.preset && !setup.level && !setup.series}
        onFiles={onFiles}
        charted={setup.charted ?? false}
      />
    );
  },
};
