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
  const { left, right, top, bottom } = layout;
  return (
    <>
      <Layer class="mine-backdrop" x={left} y={top} width={right - left} height={bottom - top}>
        <LanternLight />
        <Sky layout={layout} />
        <Strata layout={layout} />
        <Finds layout={layout} />
        <Turf layout={layout} />
        <Gallery layout={layout} />
        <SideCave layout={layout} />
        <Shaft layout={layout} />
        <Pithead layout={layout} />
        <CoalFace layout={layout} />
        <Track layout={layout} />
      </Layer>
      <WindingWheel layout={layout} />
      <Cage layout={layout} />
      <Glitter layout={layout} />
    </>
  );
}
