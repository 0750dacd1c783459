import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sways } from '../crew/miner.js';
import styles from './actor.module.css';
import type { Actor } from './cast.js';
import { CAVE_PITCH, caveFloor, type MineLayout } from './scenery/layout.js';

interface ActorFigureProps {
  actor: Actor;
  layout: MineLayout;
  figure(letter: string): JSX.Element;
  atMouth: boolean;
}

export function ActorFigure({ actor, layout, figure, atMouth }: ActorFigureProps): JSX.Element {
  const { id, letter, along, depth, facing, gait, moves } = actor;
  const drawing = useMemo(() => figure(letter), [figure, letter]);
  const across = depth > 0 ? (depth - 1) * CAVE_PITCH : along * layout.run;
  const climb = depth > 0 ? caveFloor(layout) : 0;
  const style = {
    // The percentages are relative to the person's box, which is 100 units wide and 150 units tall.
    translate: `${across - 50}% ${(along * layout.drop) / 1.5 - 100}%`,
    '--id': id,
    // A person who is higher on the stair is drawn in front, so that no helmet hides a badge.
    zIndex: Math.round(20 - along),
  };
  return (
    <div
      class={clsx(styles.actor, depth > 0 && styles.inCave)}
      data-tap={depth > 0 ? 'leave' : atMouth ? 'enter' : undefined}
      data-gait={gait}
      data-odd={moves % 2 === 1 || undefined}
      style={style}
    >
      <div class={clsx(styles.climber, sways)} style={{ translate: `0 ${climb / 1.5}%` }}>
        <div class={styles.figure} data-facing={facing < 0 ? 'left' : 'right'}>
          {drawing}
        </div>
      </div>
    </div>
  );
}
