import type { JSX } from 'preact';
import type { CaveKind } from '../../../games/caves/rules/terrain.js';

const rock = (turn: string): JSX.Element => (
  <>
    <rect class="rock-side" x="0.25" y="0.6" width="9.5" height="9.2" rx="1.3" />
    <rect class="rock-top" x="0.25" y="0.15" width="9.5" height="8.4" rx="1.3" />
    <use class="rock-stones" href="#stone-pile" x="0.9" y="0.1" width="8.2" height="8.2" transform={turn} />
  </>
);

const pit = (
  <>
    <radialGradient id="pit-depth" cy="0.62">
      <stop offset="0.55" stop-color="#000" />
      <stop offset="1" class="pit-wall" />
    </radialGradient>
    <rect class="pit-rim" x="0.9" y="1.3" width="8.2" height="8" rx="3.6" />
    <rect x="0.9" y="0.9" width="8.2" height="8" rx="3.6" fill="url(#pit-depth)" />
  </>
);

const teleport = (
  <>
    <clipPath id="teleport-rim">
      <circle cx="5" cy="5" r="3.8" />
    </clipPath>
    <circle class="teleport-pool" cx="5" cy="5" r="3.8" />
    <g clip-path="url(#teleport-rim)">
      <use class="teleport-swirl" href="#vortex" x="1" y="1" width="8" height="8" />
    </g>
  </>
);

const treasure = (
  <>
    <radialGradient id="treasure-glow">
      <stop offset="0" stop-color="#ffcf5c" stop-opacity="0.75" />
      <stop offset="1" stop-color="#ffcf5c" stop-opacity="0" />
    </radialGradient>
    <circle cx="5" cy="5" r="5.5" fill="url(#treasure-glow)" />
    <use class="treasure" href="#open-treasure-chest" x="0.7" y="0.7" width="8.6" height="8.6" />
  </>
);

/** What is drawn on the floor for each terrain, in a square of ten units. Of several, each cave takes one. */
export const PICTURES: Readonly<Record<CaveKind, readonly JSX.Element[]>> = {
  open: [],
  rock: ['', 'matrix(-1 0 0 1 10 0)', 'rotate(-7 5 5)'].map(rock),
  pit: [pit],
  teleport: [teleport],
  treasure: [treasure],
};
