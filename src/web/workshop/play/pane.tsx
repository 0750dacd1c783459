// This folder lets a student play his own classes. They run in a worker (see worker/table.ts), and the page draws only
// the checked data that comes back. The classes in `games/` talk to that worker. `PlayPane` has what every game
// shares, and it picks the screens that the assignment's `play.ts` names.
import { useComputed } from '@preact/signals';
import { clsx } from 'clsx';
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hasExtra } from '../../../workshop/extra.js';
import type { CodePlace } from '../../../workshop/files.js';
import type { Play } from '../../../workshop/playing.js';
import { Button, IconButton } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import { Choice } from '../../ui/fields.js';
import { keepForTab, keptForTab } from '../../ui/local.js';
import { anySeed } from '../../ui/query.js';
import { download } from '../../ui/transfer.js';
import { PlaceButton } from '../checks/cards.js';
import type { LiveChecks } from '../checks/live-checks.js';
import { Drawable } from '../scene/drawable.js';
import type { Work } from '../work/work.js';
import { WorkerThread } from '../worker/thread.js';
import { CavesScreen } from './caves.js';
import { Console } from './console.js';
import { DialogueGame } from './games/dialogue-game.js';
import type { Aftermath } from './games/game.js';
import { PuzzleGame } from './games/puzzle-game.js';
import { Legend } from './inventions.js';
import { KnightsScreen } from './knights/screen.js';
import styles from './pane.module.css';
import { Poster } from './poster.js';
import { Share } from './share.js';
import { TunnelScreen } from './tunnel.js';

/** A game that is `beside` the code has a column of its own. A `large` game has the whole page. */
export type Playing = 'beside' | 'large' | undefined;

/** The tab keeps these, so that a reload comes back to the same game. */
interface Kept {
  offer: string;
  seed: string;
  board: number;
  hasOwn: boolean;
  wantsConsole: boolean;
  playing: Playing;
}

interface PlayPaneProps {
  play: Play;
  work: Work;
  checks: LiveChecks;
  playing: Playing;
  onPlaying(playing: Playing): void;
  onPlace(place: CodePlace): void;
}

/** The arrow keys work while this element has the focus, so a click on a tool gives the focus back to it. */
const STAGE = '.stage';
const PUZZLE_SCREENS = { caves: CavesScreen, tunnel: TunnelScreen };

export function PlayPane({ play, work, checks, playing, onPlaying, onPlace }: PlayPaneProps): JSX.Element {
  const { screen, dialogue, offers } = play;
  const thread = useMemo(() => new WorkerThread(work.assignment.name, 'play'), []);
  useLayoutEffect(() => () => thread.stop(), []);

  const isVisit = useComputed(() => work.visit !== undefined).value;
  const switches = work.switches.value;
  const key = `underhall/workshop-game/${work.assignment.name}`;
  const kept = keptForTab<Kept>(key, Object.keys(offers).join());
  const [offer, setOffer] = useState(kept.offer ?? Object.keys(offers)[0] ?? '');
  const [seed, setSeed] = useState(kept.seed ?? anySeed);
  const [board, setBoard] = useState(kept.board ?? 1);
  const [wantsConsole, setWantsConsole] = useState(kept.wantsConsole ?? false);
  useLayoutEffect(() => kept.playing && onPlaying(kept.playing), []);
  const begin = (label: string, number = 1): void => {
    setOffer(label);
    setBoard(number);
    setSeed(anySeed());
  };
  // As soon as the student has begun his extra credit, his own game is the one that is played.
  const hasOwn = useComputed(() => hasExtra(work.assignment, work.files.value)).value;
  useLayoutEffect(() => {
    const own = Object.keys(offers).find((label) => offers[label]?.extra);
    if (own && hasOwn && !kept.hasOwn) begin(own);
  }, [hasOwn]);
  useLayoutEffect(() => {
    keepForTab(key, Object.keys(offers).join(), { offer, seed, board, hasOwn, wantsConsole, playing } satisfies Kept);
  });
  const games = useMemo(() => {
    const seat = {
      thread,
      work,
      key: isVisit ? undefined : key,
      choice: { ...offers[offer], seed, extra: offers[offer]?.extra && board },
    };
    return { puzzle: new PuzzleGame(seat), talk: new DialogueGame(seat) };
  }, [seed, switches]);
  const hasArt = Boolean(screen ?? dialogue?.screen);
  const showsConsole = wantsConsole || !hasArt;
  const game = screen && !showsConsole ? games.puzzle : games.talk;
  // The game waits for the checks, so that it never slows them down.
  useLayoutEffect(() => void game.reload(), [game, checks.checkedFiles.value]);

  // The focus follows the player into the game, and back to the button that opened it.
  const pane = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef<'now' | 'when the game begins' | undefined>(undefined);
  const show = (wanted: Playing): void => {
    wantsFocus.current = 'now';
    onPlaying(wanted);
  };
  const focusOn = (selector: string): void => pane.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    const isDue = game.hasBegun || (game.aftermath.value.fault && wantsFocus.current === 'now');
    if (!wantsFocus.current || !isDue) return;
    // An open pane may show an error first and the game later. The game must still get the focus when it begins.
    wantsFocus.current = playing && !game.hasBegun ? 'when the game begins' : undefined;
    // A new game begins a moment later, and the student may be back in the editor by then.
    if (document.activeElement !== document.body && !pane.current?.contains(document.activeElement)) return;
    pane.current?.focus();
    focusOn(playing ? `${STAGE}, [type=text]` : 'button');
    pane.current?.scrollIntoView({ block: 'nearest' });
  }, [playing, game.aftermath.value]);
  const startAnother = (): void => {
    wantsFocus.current = 'now';
    setSeed(anySeed());
  };

  const goTo = (place: CodePlace): void => {
    if (playing === 'large') onPlaying('beside');
    onPlace(place);
  };
  const poster = <Poster play={play} game={game} checks={checks} onPlay={playing ? undefined : () => show('beside')} />;
  if (!playing) return <div ref={pane}>{poster}</div>;

  const PuzzleScreen = screen && PUZZLE_SCREENS[screen];
  const model = games.puzzle.model.value;
  const stored = games.talk.exchanges.value.findLast(({ isLookUp }) => !isLookUp)?.stored;
  const savesAs = dialogue?.savesAs ?? 'saved.txt';
  const isLarge = playing === 'large';
  return (
    <div ref={pane} class={styles.play} data-large={isLarge || undefined} tabIndex={-1}>
      <header>
        <h2>Your game</h2>
        <div class={styles.options}>
          {hasArt && dialogue && (
            <Choice
              label="View"
              value={wantsConsole ? 'console' : 'art'}
              choices={{ art: 'Our scene', console: `Your ${dialogue.shownBy}` }}
              onChange={(view) => setWantsConsole(view === 'console')}
            />
          )}
          {Object.keys(offers).length > 1 && (
            <select aria-label="Kind of game" value={offer} onChange={(event) => begin(event.currentTarget.value)}>
              {Object.keys(offers).map((label) => (
                <option key={label}>{label}</option>
              ))}
            </select>
          )}
        </div>
        <div class={styles.tools} onPointerUp={() => setTimeout(() => focusOn(STAGE))}>
          <IconButton icon="undo-2" label="Undo" off={!game.canUndo} onClick={() => game.rewind('undo')} />
          <IconButton icon="rotate-ccw" label="Restart" off={!game.canUndo} onClick={() => game.rewind('restart')} />
          <IconButton icon="plus" label="New game" onClick={startAnother} />
          <IconButton
            icon="maximize"
            label="Larger"
            pressed={isLarge}
            onClick={() => show(isLarge ? 'beside' : 'large')}
          />
          <IconButton icon="x" label="Close the game" onClick={() => show(undefined)} />
        </div>
      </header>
      {dialogue?.lesson && <p class={clsx('quiet', styles.lesson)}>{dialogue.lesson}</p>}
      {model && (
        <Legend view={model.view} showsTitle onBoard={(number) => begin(offer, number)}>
          <Button icon="link" onClick={() => showDialog('Share your game', <Share work={work} />)}>
            Share
          </Button>
        </Legend>
      )}
      <Fragment key={`${seed} ${switches}`}>
        {!game.hasBegun ? (
          <div class={styles.waiting}>{game.aftermath.value.fault && poster}</div>
        ) : showsConsole ? (
          <Console game={games.talk} />
        ) : PuzzleScreen && model ? (
          <PuzzleScreen game={games.puzzle} model={model} />
        ) : (
          <Drawable of={games.talk.exchanges.value}>
            <KnightsScreen game={games.talk} isNarrow={!isLarge} />
          </Drawable>
        )}
      </Fragment>
      {stored !== undefined && (
        <Button icon="download" class={styles.saved} onClick={() => download(savesAs, stored)}>
          Download {savesAs}
        </Button>
      )}
      <Mishaps {...game.aftermath.value} onPlace={goTo} />
    </div>
  );
}

/** Shows how the student's code failed, and what it printed with `console.log`. */
function Mishaps({ fault, place, printed = [], onPlace }: Aftermath & Pick<PlayPaneProps, 'onPlace'>): JSX.Element {
  const isEmpty = !fault && printed.length === 0;
  return (
    <div class={styles.mishaps} role="log" aria-label="Errors and printing" tabIndex={isEmpty ? undefined : 0}>
      {fault && (
        <div class={styles.fault}>
          <p>{fault}</p>
          {place && <PlaceButton place={place} onPlace={onPlace} />}
        </div>
      )}
      {printed.length > 0 && (
        <figure>
          <figcaption class="quiet">Your code printed</figcaption>
          <pre>{printed.join('\n')}</pre>
        </figure>
      )}
    </div>
  );
}
