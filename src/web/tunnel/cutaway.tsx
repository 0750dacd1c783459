import './cutaway.css';
import './miners.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { MineTunnel, TunnelMove, TunnelView } from '../../games/tunnel/rules/mine-tunnel.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { describeMiners } from '../../games/tunnel/wording.js';
import { Icon } from '../art/icon.js';
import type { Scene } from '../puzzle/frame.js';
import { useGestures } from '../puzzle/gestures.js';
import { type Cast, recast } from './cast.js';

const HINT_ARROWS = { left: 'arrow-left', right: 'arrow-right', enter: 'arrow-up', leave: 'arrow-down' } as const;
/** Two trips through the cave, or one through a deep one. */
const MOVES_SHOWN = 10;

/** A crew's sign: its own shape, colour and letter. */
function Badge({ crew }: { crew: string }): JSX.Element {
  return <span class={`badge crew-${crew}`}>{crew}</span>;
}

export function Order({ label, miners }: { label: string; miners: string }): JSX.Element {
  return (
    <div class="order" role="img" aria-label={`${label}, from the lift: ${describeMiners(miners)}`}>
      <b>{label}</b>
      {[...miners].map((crew, index) => (
        <Badge key={index} crew={crew} />
      ))}
    </div>
  );
}

/** The next moves of a line of play, in order. */
function Line({ moves }: { moves: readonly TunnelMove[] }): JSX.Element {
  return (
    <ol class="line" aria-hidden="true">
      {moves.slice(0, MOVES_SHOWN).map((move, index) => (
        <li key={index}>
          <Icon name={HINT_ARROWS[move]} />
        </li>
      ))}
      {moves.length > MOVES_SHOWN && <li>…</li>}
    </ol>
  );
}

/** Where the queue's first miner stands, in miners' widths from the cave's mouth. */
function queueStart({ queue, side }: TunnelView): number {
  return { left: -queue.length, middle: (1 - queue.length) / 2, right: 1 }[side];
}

/** The move that a tap on the stage asks for. */
function tappedMove(
  { target, currentTarget: stage, clientX }: PointerEvent,
  { view, hinted }: Scene<MineTunnel>,
): TunnelMove | undefined {
  if (!(target instanceof Element && stage instanceof Element) || target.closest('.order, .line')) return undefined;
  if (target.closest('.pointer')) return hinted[0];
  if (target.closest('.at-mouth')) return 'enter';
  if (target.closest('.alcove, .in-cave')) return view.cave.length > 0 ? 'leave' : 'enter';
  // The sides are the halves of the stage, since on a phone the camera puts the cave at its very edge.
  const { left, width } = stage.getBoundingClientRect();
  return clientX < left + width / 2 ? 'left' : 'right';
}

/** The mine from the side. On a narrow screen the camera follows the queue, and keeps the cave in view. */
export function Cutaway({ scene, onMove }: { scene: Scene<MineTunnel>; onMove(move: TunnelMove): void }): JSX.Element {
  const { view, hinted, line, live } = scene;
  const { side, goal, depth } = view;
  const cast = useRef<Cast | undefined>(undefined);
  cast.current = recast(cast.current, view);
  const { queue, cave } = cast.current;

  const tap = (event: PointerEvent): void => {
    const move = tappedMove(event, scene);
    if (move) onMove(move);
  };
  const gestures = useGestures((arrow) => onMove(moveOfArrow(arrow) ?? 'left'), tap);

  const besideCave = side === 'middle' ? undefined : queue.at(side === 'left' ? -1 : 0);
  const places = [
    ...queue.map((actor, index) => ({ actor, across: queueStart(view) + index, up: 0 })),
    ...cave.map((actor, index) => ({ actor, across: 0, up: cave.length - index })),
  ].sort((a, b) => a.actor.id - b.actor.id);
  const props = Array.from({ length: Math.floor((goal.length + 2) / 2) }, (_, index) => 2 * index + 0.62);
  const camera = { left: 1, middle: 0, right: -1 }[side];

  return (
    <div class="stage-box">
      <div
        class={`stage mine ${view.status}`}
        role="application"
        aria-label="The tunnel. Left and right arrows walk; up enters the cave and down leaves it; L looks around."
        tabIndex={0}
        {...(live ? gestures : {})}
      >
        <Order label="Goal" miners={goal} />
        <div
          class="world"
          aria-hidden="true"
          style={{ '--miners': Math.max(goal.length, 3), '--depth': depth, '--camera': camera }}
        >
          <div class="shaft">
            <Icon name="elevator" />
          </div>
          <div class="lane" />
          <div class="alcove">
            <Icon name="old-lantern" />
          </div>
          {[...props, ...props.map((across) => -across)].map((across) => (
            <i key={across} class="prop" style={{ '--across': across }} />
          ))}
          <Icon name="coal-pile" class="coal" />
          {places.map(({ actor, across, up }) => {
            const facesLeft = side === 'middle' ? across > 0 || (across === 0 && actor.crew !== 'B') : side === 'left';
            const states = `${facesLeft ? 'faces-left' : ''} ${actor === besideCave ? 'at-mouth' : ''} ${up > 0 ? 'in-cave' : ''} stride-${view.moves % 2}`;
            return (
              <div
                key={actor.id}
                class={`miner crew-${actor.crew} ${view.moves > 0 ? states : facesLeft ? 'faces-left' : ''}`}
                style={{ '--across': across, '--up': up }}
              >
                <span class="body">
                  <Icon name="walk" />
                  <Icon name="mining-helmet" class="helmet" />
                </span>
                <span class="bib">
                  <Badge crew={actor.crew} />
                </span>
              </div>
            );
          })}
          {hinted[0] && line.length === 0 && (
            <span class="pointer">
              <Icon name={HINT_ARROWS[hinted[0]]} />
            </span>
          )}
        </div>
        {line.length > 0 && <Line moves={line} />}
      </div>
    </div>
  );
}
