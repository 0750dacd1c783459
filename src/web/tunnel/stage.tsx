import type { JSX } from 'preact';
import { type MineTunnel, moveOfArrow, type TunnelMove } from '../../games/tunnel/rules/mine-tunnel.js';
import type { Scene } from '../puzzle/frame.js';
import { useGestures } from '../puzzle/gestures.js';
import { CrewOrder, rightPlaces } from './crew/crew-order.js';
import { Miner } from './crew/miner.js';
import { Line } from './scene/hints.js';
import { MineScene, tappedMove } from './scene/scene.js';

const miner = (crew: string): JSX.Element => <Miner crew={crew} />;

/** The mine with its crews and their goal, taking taps and swipes. */
export function Stage({ scene, onMove }: { scene: Scene<MineTunnel>; onMove(move: TunnelMove): void }): JSX.Element {
  const { view, hinted, line, live } = scene;
  const tap = (event: PointerEvent): void => {
    const move = tappedMove(event, view, hinted[0]);
    if (move) onMove(move);
  };
  const gestures = useGestures((arrow) => onMove(moveOfArrow(arrow) ?? 'left'), tap);

  return (
    <div class="stage-box">
      <div
        class="stage mine-stage"
        role="application"
        aria-label="The tunnel. Left and right arrows walk; up enters the cave and down leaves it; L looks around."
        tabIndex={0}
        {...(live ? gestures : {})}
      >
        <MineScene
          position={view}
          capacity={view.depth}
          figure={miner}
          won={view.status === 'won'}
          hint={line.length === 0 ? hinted[0] : undefined}
        >
          <CrewOrder label="Goal" miners={view.goal} right={rightPlaces(view, view.goal)} />
        </MineScene>
        {line.length > 0 && <Line moves={line} />}
      </div>
    </div>
  );
}
