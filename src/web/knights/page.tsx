import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../core/session.js';
import { percent } from '../../core/text.js';
import { KnightsGame } from '../../games/knights/game.js';
import { GameController } from '../../games/knights/game-controller.js';
import type { Matchup } from '../../games/knights/odds/estimate.js';
import { progressOf, titleOf } from '../../games/knights/wording.js';
import { Button } from '../shell/buttons.js';
import { showDialog } from '../shell/dialog.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { PlayArea, useFirstVisit } from '../shell/play-area.js';
import { type MenuItem, TopBar } from '../shell/top-bar.js';
import { copyLink, download } from '../shell/transfer.js';
import { Battle } from './battle.js';
import { BrowserView } from './browser-view.js';
import { Camp } from './camp.js';
import { NewKnights, useFileDrop } from './files.js';
import { linkOf } from './link.js';
import { useOdds } from './odds.js';

const GUIDE: Guide = {
  primer: 'Pick up to four knights, watch the odds change, then set out.',
  points: [
    ['visored-helm', 'Pick up to four knights and set out. Each draws a fortune, good or bad, for the quest.'],
    ['crosshair', "An attack hits when a D20 plus the attacker's hit is greater than the armor."],
    ['broadsword', 'A hit deals one roll of the damage die. Each monster felled is 1 XP for every knight standing.'],
    ['hearts', 'Wounds stay while a knight is in the party. Send him back to the roster to heal him. Nobody dies.'],
  ],
  keys: [
    ['Space', 'set out, begin or skip a battle'],
    ['Y N', 'go on, turn home'],
  ],
};

interface PageProps {
  session: Session<KnightsGame>;
  onNewGame(game: KnightsGame): void;
}

export function KnightsPage({ session, onNewGame }: PageProps): JSX.Element {
  const { view, execute } = useMemo(() => connect(session), [session]);
  const [state, playback] = [view.state.value, view.playback.value];
  const matchup = useMemo(() => session.game.nextBattle(), [session, state]);
  const firstVisit = useFirstVisit('knights');
  const { setup } = session.game;

  const newGame = (dropped: readonly File[]): void =>
    showDialog(
      'New company',
      <NewKnights dropped={dropped} onStart={(data, origin) => onNewGame(new KnightsGame(data, origin))} />,
    );
  useFileDrop(newGame);
  const toCamp = (): void => {
    view.playback.value = undefined;
  };
  const howTo = howToItem(GUIDE);
  const menu: MenuItem[] = [
    { icon: 'plus', label: 'New game, or load CSV files', act: () => newGame([]) },
    { icon: 'download', label: 'Download the roster as CSV', act: () => execute('save') },
    { icon: 'download', label: 'Download this game', act: () => download('knights.save', session.save()) },
    ...(setup.title
      ? []
      : [{ icon: 'link', label: 'Copy a link to this game', act: () => copyLink(linkOf(setup)) } as const]),
    howTo,
  ];

  const onKey = (key: string, held: boolean): boolean => {
    if (held) return false;
    if (key === '?') howTo.act();
    else if (key === 'y' || key === 'n') execute(key);
    else if (key !== ' ') return false;
    else if (!playback) execute('quest');
    else if (playback.drawing.value) playback.drawing.value = false;
    else if (!playback.over) playback.skip();
    else if (state.status === 'camp') toCamp();
    return true;
  };

  return (
    <PlayArea class="knights" status={state.status} onKey={onKey}>
      {/* The tally would give the ending away while a battle plays. */}
      <TopBar
        title="Knights"
        subtitle={playback && !playback.over ? titleOf(setup) : `${titleOf(setup)} · ${progressOf(state)}`}
        menu={menu}
      />
      <p class="unseen" role="status">
        {view.announcement.value}
      </p>
      {playback ? (
        <Battle playback={playback}>
          {state.status === 'quest' ? (
            <GoOn matchup={matchup} execute={execute} />
          ) : (
            <Button class="primary" icon="campfire" onClick={toCamp}>
              Back to camp
            </Button>
          )}
        </Battle>
      ) : (
        <Camp state={state} matchup={matchup} primer={firstVisit ? GUIDE.primer : undefined} execute={execute} />
      )}
    </PlayArea>
  );
}

/** The very controller that the console uses, with another view. */
function connect(session: Session<KnightsGame>): { view: BrowserView; execute(command: string): void } {
  const view = new BrowserView(session.observe());
  const controller = new GameController(session, view, { saveRoster: (file, text) => void download(file, text) });
  controller.start();
  return { view, execute: (command) => controller.execute(command) };
}

function GoOn({ matchup, execute }: { matchup: Matchup | undefined; execute(command: string): void }): JSX.Element {
  const win = useOdds(matchup);
  return (
    <>
      <Button icon="campfire" onClick={() => execute('n')}>
        Turn home
      </Button>
      <Button class="primary" onClick={() => execute('y')}>
        Go on{win !== undefined && ` · ${percent(win)}`}
      </Button>
    </>
  );
}
