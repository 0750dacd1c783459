import './scenery.css';
import type { JSX } from 'preact';
import { CoalFace, Glitter } from './coal-face.js';
import { Layer } from './drawing.js';
import { Finds } from './finds.js';
import { Gallery, Track } from './gallery.js';
import { LanternLight } from './lantern.js';
import type { Layout } from './layout.js';
import { Cage, Shaft } from './lift.js';
import { Pithead, WindingWheel } from './pithead.js';
import { SideCave } from './side-cave.js';
import { Strata } from './strata.js';
import { Sky, Turf } from './surface.js';

/** All of the mine but the people, from the back to the front. */
export function Scenery({ layout }: { layout: Layout }): JSX.Element {
  const { left, right, top, bottom, deep } = layout;
  return (
    <>
      <Layer class="mine-backdrop" x={left} y={top} width={right - left} height={bottom - top}>
        <LanternLight />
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
