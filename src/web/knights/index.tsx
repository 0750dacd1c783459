// This folder is Knights in the browser. classic/ and campaign/ each hold the screens and the keys of one game mode,
// and common/ holds what they share. The pictures are in figures/, fortunes/ and scenery/, and scene/ puts them
// together into portraits and battles. The rules compute a fight instantly, and the screen then animates its events.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Session } from '../../core/session.js';
import { capitalize } from '../../core/text/format.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { KNIGHTS, knightsDefinition, startGame, titleOf } from '../../games/knights/definition.js';
import type { KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { isOfOwnRoster, OwnRoster } from '../../games/knights/own-roster.js';
import { progressOf } from '../../games/knights/text/wording.js';
import { titleOfFiles } from '../csv/own-files.js';
import { howToItem } from '../shell/how-to.js';
import { TopBar } from '../shell/top-bar.js';
import { enter } from '../storage/open.js';
import { recordBook } from '../storage/records.js';
import { listSaves, newId, readSave } from '../storage/saves.js';
import { showDialog } from '../ui/dialog.js';
import { useFileDrop } from '../ui/file-drop.js';
import type { WebGame } from '../ui/games.js';
import type { MenuItem } from '../ui/lists.js';
import { PlayArea } from '../ui/play-area.js';
import { anySeed } from '../ui/query.js';
import { go, hashOf } from '../ui/router.js';
import { copyLink, download } from '../ui/transfer.js';
import { CampaignScreens } from './campaign/screen.js';
import { ClassicScreens } from './classic/screen.js';
import type { BrowserView } from './common/browser-view.js';
import { filesOfGame } from './earlier-files.js';
import { gameOfLink, linkOf, PARAMETERS, resumes } from './link.js';
import { NewKnights, type NewKnightsProps } from './new-game.js';
import styles from './page.module.css';

const VIEWS = { classic: ClassicScreens, campaign: CampaignScreens } satisfies Record<RulesName, unknown>;

/** The menu of each game mode has an item that leads to the other mode. */
const OTHER_RULES: Readonly<Record<RulesName, MenuItem>> = {
  classic: {
    icon: 'crowned-skull',
    label: 'Campaign: ten days, and knights can die',
    act: () => go(hashOf('knights', { rules: 'campaign' })),
  },
  campaign: { icon: 'campfire', label: 'Classic quests', act: () => go(hashOf('knights', { rules: 'classic' })) },
};

const ownRoster = new OwnRoster(recordBook, newId());

/** In a classic game with the built-in knights, this gives those knights all the XP that they won in any game. */
async function withOwnXp(session: Session<KnightsRules>): Promise<Session<KnightsRules>> {
  if (!isOfOwnRoster(session.game)) return session;
  const summaries = (await listSaves()).summaries.filter(({ game }) => game === KNIGHTS.name);
  for (const stored of await Promise.all(summaries.map(({ id }) => readSave(id)))) {
    if (stored) ownRoster.carryOver(stored.text);
  }
  return ownRoster.refresh(session);
}

export const knights: WebGame<KnightsRules> = {
  definition: knightsDefinition,
  parameters: PARAMETERS,
  resumes,
  refresh: withOwnXp,
  async keepEarnings(save) {
    ownRoster.carryOver(save);
    return true;
  },
  fromLink: gameOfLink,
  linkOf: ({ setup }) => linkOf(setup),
  Page: KnightsPage,
};

/** Draws the top bar and the menu around the classic or campaign screens. The screens never get the session. */
function KnightsPage({ session }: { session: Session<KnightsRules> }): JSX.Element {
  const origin = session.game.setup;
  const view: BrowserView = useMemo(() => {
    if (isOfOwnRoster(session.game)) ownRoster.follow(session);
    return new VIEWS[origin.rules ?? 'classic'](session);
  }, [session]);
  const onNewGame: NewKnightsProps['onStart'] = (...choice) => enter(knights, new Session(startGame(...choice)));
  const state = view.state.value;
  const newGame = (dropped: readonly File[] = []): void =>
    void filesOfGame(session.game).then((earlier) =>
      showDialog('New company', <NewKnights dropped={dropped} like={origin} earlier={earlier} onStart={onNewGame} />),
    );
  const onLord = (lord: number): void =>
    void filesOfGame(session.game).then((files) =>
      onNewGame('campaign', CSVGameData.parse(files), { seed: anySeed(), title: titleOfFiles(files), lord }),
    );
  useFileDrop('csv', newGame);
  const howTo = howToItem(view.guide);
  const menu: (MenuItem | false)[] = [
    { icon: 'plus', label: 'New game, or load CSV files', act: newGame },
    OTHER_RULES[origin.rules ?? 'classic'],
    ...view.menu,
    { icon: 'download', label: 'Download this game', act: () => download('knights.save', session.save()) },
    !origin.title && { icon: 'link', label: 'Copy a link to this game', act: () => copyLink(linkOf(origin)) },
    howTo,
  ];

  const onKey = (key: string, held: boolean): boolean => {
    if (held) return false;
    if (key !== '?') return view.press(key);
    howTo.act();
    return true;
  };

  const progress = view.behind ? '' : `${capitalize(progressOf(state))} · `;
  return (
    <PlayArea class={styles.page} status={state.status} deliberate onKey={onKey}>
      <TopBar title="Knights" subtitle={progress + titleOf(origin)} menu={menu.filter((item) => item !== false)} />
      <p class="unseen" role="status">
        {view.announcement.value}
      </p>
      {view.draw({ onNew: newGame, onLord })}
    </PlayArea>
  );
}
