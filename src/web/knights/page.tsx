import type { JSX } from 'preact';
import { capitalize } from '../../core/text/format.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import type { KnightsOrigin } from '../../games/knights/model/rules.js';
import { progressOf, titleOf } from '../../games/knights/text/wording.js';
import { type OwnFiles, titleOfFiles } from '../csv/own-files.js';
import { howToItem } from '../shell/how-to.js';
import { TopBar } from '../shell/top-bar.js';
import { showDialog } from '../ui/dialog.js';
import { useFileDrop } from '../ui/file-drop.js';
import type { MenuItem } from '../ui/lists.js';
import { PlayArea } from '../ui/play-area.js';
import { anySeed } from '../ui/query.js';
import { copyLink } from '../ui/transfer.js';
import type { BrowserView } from './common/browser-view.js';
import { linkOf } from './link.js';
import { NewKnights, type NewKnightsProps } from './new-game.js';
import styles from './page.module.css';

export interface KnightsPageProps {
  view: BrowserView;
  origin: KnightsOrigin;
  /** Finds the player's own files, if the game came from any. */
  findFiles(): Promise<OwnFiles>;
  onDownload(): void;
  onNewGame: NewKnightsProps['onStart'];
}

/** Draws the top bar and the menu round the screens of either set of rules, and passes the keys on to the view. */
export function KnightsPage({ view, origin, findFiles, onDownload, onNewGame }: KnightsPageProps): JSX.Element {
  const state = view.state.value;
  const newGame = (dropped: readonly File[] = []): void =>
    void findFiles().then((earlier) =>
      showDialog('New company', <NewKnights dropped={dropped} like={origin} earlier={earlier} onStart={onNewGame} />),
    );
  const onLord = (lord: number): void =>
    void findFiles().then((files) =>
      onNewGame('campaign', CSVGameData.parse(files), { seed: anySeed(), title: titleOfFiles(files), lord }),
    );
  useFileDrop('csv', newGame);
  const howTo = howToItem(view.guide);
  const menu: (MenuItem | false)[] = [
    { icon: 'plus', label: 'New game, or load CSV files', act: newGame },
    ...view.menu,
    { icon: 'download', label: 'Download this game', act: onDownload },
    !origin.title && { icon: 'link', label: 'Copy a link to this game', act: () => copyLink(linkOf(origin)) },
    howTo,
  ];

  const onKey = (key: string, held: boolean): boolean => {
    if (held) return false;
    if (key === '?') howTo.act();
    else return view.press(key);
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
