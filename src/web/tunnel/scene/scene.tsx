import './scene.css';
import './actors.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { TunnelMove, TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';
import { type Actor, type Cast, recast } from './cast.js';
import { Pointer } from './hints.js';
import { CAVE_PITCH, caveFloor, type Layout, layOut } from './scenery/layout.js';
import { Scenery } from './scenery/scenery.js';
import { Vacancies } from './scenery/side-cave.js';
import { Signposts } from './signposts.js';
import { useFrame } from './use-frame.js';

/** Below this scale, figures are told to enlarge what tells them apart. */
const SMALL = 0.32;

interface MineSceneProps {
  position: TunnelPosition;
  /** How many the cave holds. */
  capacity: number;
  /** Draws a letter's figure, facing right, to fill a box of 2 by 3. Asked again only when the function changes. */
  figure(letter: string): ComponentChildren;
  deep?: boolean;
  won?: boolean;
  /** A move to point out. */
  hint?: TunnelMove | undefined;
  /** Shown along the bottom, with the mine kept clear of it. */
  children?: ComponentChildren;
}

/** The mine from the side, fitted to its parent. It is only a picture: the caller says what it shows in words. */
export function MineScene({ position, capacity, figure, deep, won, hint, children }: MineSceneProps): JSX.Element {
  const scene = useRef<HTMLDivElement>(null);
  const footer = useRef<HTMLDivElement>(null);
  const frame = useFrame(scene, footer);
  const places = position.queue.length + position.cave.length;
  const layout = useMemo(() => frame && { ...layOut(frame, places, capacity), deep }, [frame, places, capacity, deep]);
  const scenery = useMemo(() => layout && <Scenery layout={layout} />, [layout]);

  const cast = useRef<Cast | undefined>(undefined);
  cast.current = recast(cast.current, position);
  const { queue, cave } = cast.current;
  const atMouth = position.side === 'middle' ? undefined : queue.at(position.side === 'left' ? -1 : 0);
  // Moving an element in the page would cut its transition short.
  const actors = [...queue, ...cave].sort((a, b) => a.id - b.id);

  const view = layout?.views?.[position.side];
  const pan = view && `${(layout.left - view.left) * layout.scale}px ${(layout.top - view.top) * layout.scale}px`;

  return (
    <div class={won ? 'mine won' : 'mine'} ref={scene}>
      {layout && (
        <div
          class={`world ${layout.scale < SMALL ? 'small' : ''} ${layout.drop > 0 ? 'stair' : ''}`}
          aria-hidden="true"
          style={{ '--unit': `${layout.scale}px`, '--left': layout.left, '--top': layout.top, translate: pan }}
        >
          {scenery}
          <Vacancies layout={layout} taken={cave.length} />
          {actors.map((actor) => (
            <Figure key={actor.id} actor={actor} layout={layout} figure={figure} atMouth={actor === atMouth} />
          ))}
          {hint && <Pointer move={hint} side={position.side} layout={layout} />}
        </div>
      )}
      <div class="mine-footer" ref={footer}>
        {view && !deep && <Signposts side={position.side} />}
        {children}
      </div>
    </div>
  );
}

interface FigureProps extends Pick<MineSceneProps, 'figure'> {
  actor: Actor;
  layout: Layout;
  atMouth: boolean;
}

function Figure({ actor, layout, figure, atMouth }: FigureProps): JSX.Element {
  const { id, letter, along, depth, facing, gait = '', moves } = actor;
  const drawing = useMemo(() => figure(letter), [figure, letter]);
  const across = depth > 0 ? (depth - 1) * CAVE_PITCH : along * layout.run;
  const climb = depth > 0 ? caveFloor(layout) : 0;
  // Shares of the figure's box, 100 by 150. A custom property that changed would restyle every shape in the drawing.
  const style = {
    translate: `${across - 50}% ${(along * layout.drop) / 1.5 - 100}%`,
    '--id': id,
    // Whoever is higher on the stair is in front, so that no helmet hides a badge.
    zIndex: Math.round(20 - along),
  };
  const where = depth > 0 ? 'in-cave' : atMouth ? 'at-mouth' : '';
  return (
    <div class={`mine-actor ${where} ${gait} ${moves % 2 ? 'odd-move' : ''}`} style={style}>
      <div class="mine-climber" style={{ translate: `0 ${climb / 1.5}%` }}>
        <div class={facing < 0 ? 'mine-figure faces-left' : 'mine-figure'}>{drawing}</div>
      </div>
    </div>
  );
}

/** The move that a tap on an element holding the scene asks for. A tap on the hint asks for the hinted move. */
export function tappedMove(
  { target, currentTarget: stage, clientX }: PointerEvent,
  { cave, depth }: TunnelPosition & { readonly depth: number },
  hint?: TunnelMove,
): TunnelMove | undefined {
  if (!(target instanceof Element && stage instanceof Element) || target.closest('.order, .line')) return undefined;
  if (target.closest('.pointer')) return hint;
  if (target.closest('.at-mouth')) return 'enter';
  if (target.closest('.in-cave')) return 'leave';
  if (target.closest('.side-cave')) return cave.length < depth ? 'enter' : 'leave';
  const { left, width } = stage.getBoundingClientRect();
  return clientX < left + width / 2 ? 'left' : 'right';
}
