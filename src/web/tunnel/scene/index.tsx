/**
 * This is the public scene of Tunnel, which is all that another part of the app may import from this game.
 * `TunnelScene` draws any position, and fills the grid cell that it is put in. It needs no events: it compares each
 * position with the one before, and animates the miners' moves. `TunnelMiniature` draws a puzzle's start and goal as
 * one small, still picture.
 */
import { clsx } from 'clsx';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  moveOfArrow,
  TUNNEL_MOVES,
  type TunnelMove,
  type TunnelView,
} from '../../../games/tunnel/rules/mine-tunnel.js';
import { useGestures } from '../../puzzle/gestures.js';
import { CrewOrder, rightPlaces } from '../crew/crew-order.js';
import { CrewMiner } from '../crew/miner.js';
import { ActorFigure } from './actor.js';
import { type MineCast, recast } from './cast.js';
import styles from './scene.module.css';
import { Vacancies } from './scenery/gallery.js';
import { layOutMine, type MineFrame } from './scenery/layout.js';
import { MineScenery } from './scenery/scenery.js';
import { HintPointer, NextMoves, Signposts } from './signs.js';

export { rightPlaces } from '../crew/crew-order.js';
export { CrewMiner } from '../crew/miner.js';
export { TunnelMiniature } from './miniature.js';
export { MOVE_ICONS } from './signs.js';

/** Below this scale, each miner's badge is enlarged, so that the player can still see the miner's crew. */
const SMALL = 0.32;

interface TunnelSceneProps {
  view: Pick<TunnelView, 'queue' | 'side' | 'cave' | 'depth'> & Partial<Pick<TunnelView, 'goal' | 'status'>>;
  label: string;
  /**
   * Draws the person for a letter of the queue, facing right, in a box of 2 by 3. Pass the same function on each
   * render. While the person is mirrored, a parent element has the attribute `data-facing="left"`.
   */
  figure?(letter: string): JSX.Element;
  /** If this is true, the tunnel is far underground, and is drawn with no sky and no wall of coal. */
  deep?: boolean;
  hint?: TunnelMove;
  /** The first few of these planned moves are listed in a corner of the scene. */
  line?: readonly TunnelMove[];
  onMove?(move: TunnelMove): void;
  /** If this is true, a swipe makes a move. Otherwise dragging a finger scrolls the page. */
  swipes?: boolean;
}

const drawMiner = (crew: string): JSX.Element => <CrewMiner crew={crew} />;

/** Returns the move in the tapped element's `data-tap`. A tap anywhere else moves the queue toward that side. */
function tappedMove({ target, currentTarget, clientX }: PointerEvent): TunnelMove | undefined {
  const named = (target as Element).closest('[data-tap]')?.getAttribute('data-tap');
  if (named) return TUNNEL_MOVES.find((move) => move === named);
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  return clientX < left + width / 2 ? 'left' : 'right';
}

type ElementRef = RefObject<HTMLElement | null>;

/** Measures the scene, and how much of it the footer covers. It first measures before the page is painted. */
function useFrame(scene: ElementRef, footer: ElementRef): MineFrame | undefined {
  const [frame, setFrame] = useState<MineFrame>();
  useLayoutEffect(() => {
    const [whole, foot] = [scene.current, footer.current];
    if (!whole || !foot) return undefined;
    const measure = (): void => {
      const [width, height, covered] = [whole.clientWidth, whole.clientHeight, foot.clientHeight];
      if (width > 0 && height > 0) setFrame({ width, height, covered });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(whole);
    observer.observe(foot);
    // A `ResizeObserver` is not told when the page is laid out for printing, so this listens for printing too.
    const paper = matchMedia('print');
    paper.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      paper.removeEventListener('change', measure);
    };
  }, []);
  return frame;
}

export function TunnelScene(props: TunnelSceneProps): JSX.Element {
  const { view, label, figure = drawMiner, deep, hint, line = [], onMove, swipes } = props;
  const { side, depth, goal } = view;
  const stage = useRef<HTMLDivElement>(null);
  const footer = useRef<HTMLDivElement>(null);
  const frame = useFrame(stage, footer);
  const places = view.queue.length + view.cave.length;
  const layout = useMemo(() => frame && { ...layOutMine(frame, places, depth), deep }, [frame, places, depth, deep]);
  const scenery = useMemo(() => layout && <MineScenery layout={layout} />, [layout]);
  const camera = layout?.views?.[side];
  const pan = camera && `${(layout.left - camera.left) * layout.scale}px ${(layout.top - camera.top) * layout.scale}px`;

  const cast = useRef<MineCast | undefined>(undefined);
  cast.current = recast(cast.current, view);
  // Sorting by id keeps the elements in the same DOM order. Moving an element in the DOM would stop its CSS transition.
  const actors = [...cast.current.queue, ...cast.current.cave].sort((a, b) => a.id - b.id);
  const atMouth = { left: cast.current.queue.at(-1), middle: undefined, right: cast.current.queue[0] }[side];

  const play = (move: TunnelMove | undefined): void => move && onMove?.(move);
  const gestures = useGestures(
    (arrow) => swipes && play(moveOfArrow(arrow)),
    (event) => play(tappedMove(event)),
  );
  return (
    <div class="stage-box">
      <div
        ref={stage}
        class={clsx('stage', styles.mine, swipes ? styles.swipes : styles.scrollsPage)}
        role="application"
        aria-label={label}
        tabIndex={0}
        {...gestures}
      >
        {layout && (
          <div
            class={styles.world}
            data-won={view.status === 'won' || undefined}
            data-small={layout.scale < SMALL || undefined}
            data-stair={layout.drop > 0 || undefined}
            aria-hidden="true"
            style={{ '--unit': `${layout.scale}px`, '--left': layout.left, '--top': layout.top, translate: pan }}
          >
            {scenery}
            <Vacancies layout={layout} taken={view.cave.length} />
            {actors.map((actor) => (
              <ActorFigure key={actor.id} actor={actor} layout={layout} figure={figure} atMouth={actor === atMouth} />
            ))}
            {hint && line.length === 0 && <HintPointer move={hint} side={side} layout={layout} />}
          </div>
        )}
        <div class={styles.footer} ref={footer}>
          {camera && !deep && <Signposts side={side} />}
          {goal && <CrewOrder label="Goal" miners={goal} right={rightPlaces(view, goal)} />}
        </div>
        {line.length > 0 && <NextMoves moves={line} />}
      </div>
    </div>
  );
}
