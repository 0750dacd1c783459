import type { JSX } from 'preact';
import type { Play } from '../../../workshop/playing.js';
import { cast as cavesCast } from '../../caves/poster-cast.js';
import { cast as knightsCast } from '../../knights/poster-cast.js';
import { CaveStage } from '../../knights/scene/index.js';
import { cast as tunnelCast } from '../../tunnel/poster-cast.js';
import { Button } from '../../ui/buttons.js';
import type { LiveChecks } from '../checks/live-checks.js';
import type { RemoteGame } from './games/game.js';
import styles from './poster.module.css';

const CASTS = { caves: cavesCast, tunnel: tunnelCast, knights: knightsCast };

interface PosterProps {
  play: Play;
  game: RemoteGame;
  checks: LiveChecks;
  /** If this is left out, the game's pane is open already. */
  onPlay?(): void;
}

/** Shows the game's people, with a button that plays the game or the name of the file that the game waits for. */
export function Poster({ play, game, checks, onPlay }: PosterProps): JSX.Element {
  const screen = play.screen ?? play.dialogue?.screen;
  const { fault, place } = game.aftermath.value;
  const findings = checks.findings.value;
  const isUnfinished = findings.some(({ standing }) => standing === 'unwritten');
  // The start stopped in one file, but the student should first finish any earlier file that does not pass.
  const file =
    place && isUnfinished && findings.find((each) => each.status !== 'passed' || each.file === place.file)?.file;
  return (
    <CaveStage class={styles.poster}>
      <div class={styles.cast} data-asleep={!game.hasBegun} aria-hidden="true">
        {screen && CASTS[screen]}
      </div>
      {onPlay && (game.hasBegun || (fault && !file)) ? (
        <Button class="primary" icon="play" onClick={onPlay}>
          Play your game
        </Button>
      ) : (
        <p>
          {file ? 'Your game waits for ' : fault ? 'Your game could not start.' : 'Your game is on its way.'}
          {file && <code>{file}</code>}
        </p>
      )}
    </CaveStage>
  );
}
