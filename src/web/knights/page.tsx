import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../core/session.js';
import { capitalize } from '../../core/text/format.js';
import { KnightsGame } from '../../games/knights/classic/game.js';
import { GameController } from '../../games/knights/game-controller.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { progressOf, titleOf } from '../../games/knights/text/wording.js';
import { howToItem } from '../shell/how-to.js';
import { type MenuItem, TopBar } from '../shell/top-bar.js';
import { showDialog } from '../ui/dialog.js';
import { PlayArea } from '../ui/play-area.js';
import { copyLink, download } from '../ui/transfer.js';
import { CAMPAIGN_GUIDE, CampaignScreen, isBetweenDays } from './campaign/screen.js';
import { CLASSIC_GUIDE, Classic, proceed } from './classic/screen.js';
import { linkOf } from './link.js';
import { NewKnights, useFileDrop } from './new-game.js';
import { BrowserView } from './shared/browser-view.js';

interface PageProps {
  session: Session<KnightsRules>;
  onNewGame(game: KnightsRules): void;
}

export function KnightsPage({ session, onNewGame }: PageProps): JSX.Element {
  const { view, execute } = useMemo(() => connect(session), [session]);
  const [state, playback] = [view.state.value, view.playback.value];
  const { game } = session;
  const { setup } = game;
  const classic = game instanceof KnightsGame;

  const newGame = (dropped: readonly File[] = []): void =>
    showDialog('New company', <NewKnights dropped={dropped} like={setup} onStart={onNewGame} />);
  useFileDrop(newGame);
  const howTo = howToItem(classic ? CLASSIC_GUIDE : CAMPAIGN_GUIDE);
  const menu: (MenuItem | false)[] = [
    { icon: 'plus', label: 'New game, or load CSV files', act: newGame },
    classic && { icon: 'download', label: 'Download the roster as CSV', act: () => execute('save') },
    { icon: 'download', label: 'Download this game', act: () => download('knights.save', session.save()) },
    !setup.title && { icon: 'link', label: 'Copy a link to this game', act: () => copyLink(linkOf(setup)) },
    howTo,
  ];

  const onKey = (key: string, held: boolean): boolean => {
    if (held) return false;
    if (key === '?') howTo.act();
    else if (key === 'y' || key === 'n' || (!classic && /^\d$/.test(key))) execute(key);
    else if (key !== ' ' && key !== 'enter') return false;
    else if (classic) proceed(view, execute);
    else if (isBetweenDays(view.events.value)) view.events.value = [];
    else if (state.status === 'battle') execute('fight');
    return true;
  };

  // The tally would give the ending away while a battle plays.
  const progress = playback && !playback.over ? '' : `${capitalize(progressOf(state))} · `;
  return (
    <PlayArea class="knights" status={state.status} deliberate onKey={onKey}>
      <TopBar title="Knights" subtitle={progress + titleOf(setup)} menu={menu.filter((item) => item !== false)} />
      <p class="unseen" role="status">
        {view.announcement.value}
      </p>
      {classic ? (
        <Classic game={game} view={view} execute={execute} />
      ) : (
        <CampaignScreen view={view} game={game} execute={execute} onNew={newGame} />
      )}
    </PlayArea>
  );
}

/** The very controller that the console uses, with another view. */
function connect(session: Session<KnightsRules>): { view: BrowserView; execute(command: string): void } {
  const view = new BrowserView(session.observe());
  const controller = new GameController(session, view, { saveRoster: (file, text) => void download(file, text) });
  controller.start();
  return { view, execute: (command) => controller.execute(command) };
}
