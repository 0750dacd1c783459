// The mine has no fixed picture. layout.ts computes measurements for the screen, and each part is drawn to fit.
import type { JSX } from 'preact';
import { CoalFace, Glitter } from './coal-face.js';
import { Layer } from './drawing.js';
import { Gallery, SideCave, Track } from './gallery.js';
import { Finds, Sky, Strata, Turf } from './landscape.js';
import type { MineLayout } from './layout.js';
import { Cage, Pithead, Shaft, WindingWheel } from './lift.js';
import styles from './scenery.module.css';

/** Draws everything in the mine but the people, from the back to the front. */
export function MineScenery({ layout }: { layout: MineLayout }): JSX.Element {
  const { left, right, top, bottom, deep } = layout;
  return (
    <>
      <Layer class={styles.backdrop} x={left} y={top} width={right - left} height={bottom - top}>
        <radialGradient id="mine-light">
          <stop stop-color="var(--gold-90)" stop-opacity=".75" />
          <stop offset=".4" stop-color="var(--gold-81)" stop-opacity=".3" />
          <stop offset="1" stop-color="var(--gold-81)" stop-opacity="0" />
        </radialGradient>
        {!deep && <Sky layout={layout} />}
        <Strata layout={layout} />
        <Finds layout={layout} />
        {!deep && <Turf layout={layout} />}
        <Gallery layout={layout} />
        <SideCave layout={layout} />
        <Shaft layout={layout} />
        {!deep && <Pithead layout={layout} />}
        {!deep && <CoalFace layout={layout} />}
        <Track layout={layout} />
      </Layer>
      {!deep && <WindingWheel layout={layout} />}
      <Cage layout={layout} />
      {!deep && <Glitter layout={layout} />}
    </>
  );
}
