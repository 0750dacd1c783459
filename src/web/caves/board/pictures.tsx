import type { JSX } from 'preact';
import type { BuiltInKind } from '../../../games/caves/rules/terrain.js';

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

/** It fills its cave, a hair more to leave no seam, and its lines meet those next door: so it joins into walls. */
const bedrock = (
  <>
    <rect class="bedrock" x="-0.04" y="-0.04" width="10.08" height="10.08" />
    <path class="bedrock-strata" d="M0 2.5 2.5 0M0 5 5 0M0 7.5 7.5 0M0 10 10 0M2.5 10 10 2.5M5 10 10 5M7.5 10 10 7.5" />
  </>
);

// A plate, a gate and a twin reach into the corners of their cave, which a member or a boulder leaves in sight.
const plate = (
  <>
    <rect class="plate-bed" x="0.55" y="0.55" width="8.9" height="8.9" rx="0.9" />
    <rect class="plate-side" x="1" y="1.7" width="8" height="7.3" rx="0.6" />
    <g class="plate-top">
      <rect x="1" y="0.8" width="8" height="7.3" rx="0.6" />
      <path class="plate-rivets" d="M1.9 1.7h0M8.1 1.7h0M1.9 7.2h0M8.1 7.2h0" />
      <circle class="plate-mark" cx="5" cy="2.9" r="0.75" />
      <path class="plate-weight" d="M3.7 3.8h2.6l.8 2.7H2.9z" />
    </g>
  </>
);

/** A portcullis. It has a post at each corner and no side walls, since it can be entered from any side. */
const gate = (
  <>
    <clipPath id="gate-way">
      <rect x="0" y="1" width="10" height="9" />
    </clipPath>
    <rect class="gate-sill" x="0.6" y="0.6" width="8.8" height="8.8" />
    <g clip-path="url(#gate-way)">
      <path
        class="gate-bars"
        d="M2.2 1v7l.4 1.2L3 8V1zM3.8 1v7l.4 1.2.4-1.2V1zM5.4 1v7l.4 1.2.4-1.2V1zM7 1v7l.4 1.2.4-1.2V1zM1 3.9h8v-.7H1zM1 6.7h8V6H1z"
      />
    </g>
    <path class="gate-frame" d="M.3.3h9.4v2.3H8V1.6H2v1H.3zM.3 7.6H2v2.1H.3zM8 7.6h1.7v2.1H8z" />
  </>
);

const boulder = (
  <>
    <ellipse cx="5.1" cy="8.2" rx="3.3" ry="0.9" fill="#0006" />
    <path class="boulder" d="M4.2 1.2 6.6 1.4 8.2 2.9 8.8 5.1 8.1 7.3 6.3 8.6 3.8 8.6 1.9 7.3 1.2 5 2.1 2.6z" />
    <path fill="#0004" d="M8.2 2.9 8.8 5.1 8.1 7.3 6.3 8.6 3.8 8.6 1.9 7.3 4.6 7.2 6.9 5.7z" />
    <path fill="#fff7" d="M4.3 1.8 6 2 4.6 3.3 3.4 3.7 2.1 4.9 2.6 2.9z" />
    <path class="boulder-cracks" d="M6.9 5.7 5.9 4.9l.2-1M4.6 7.2 4.1 6l-1-.3" />
  </>
);

const twin = (
  <>
    <path class="twin-corners" d="M.7 2.9V.7h2.2M7.1.7h2.2v2.2M9.3 7.1v2.2H7.1M2.9 9.3H.7V7.1" />
    <path class="twin-pool" d="M3.3 1.2h3.4l2.1 2.1v3.4L6.7 8.8H3.3L1.2 6.7V3.3z" />
    <path class="twin-arrows" d="M3 3.8h4M5.9 2.7 7 3.8 5.9 4.9M7 6.2H3M4.1 5.1 3 6.2l1.1 1.1" />
  </>
);

/**
 * What is drawn on the floor for each terrain, in a square of ten units. Of several, each cave takes one. A picture's
 * CSS may read `--active` and `--covered`, each 0 or 1: whether it has its second look, and whether it bears anything.
 */
export const PICTURES: Readonly<Record<BuiltInKind, readonly JSX.Element[]>> = {
  open: [],
  rock: ['', 'matrix(-1 0 0 1 10 0)', 'rotate(-7 5 5)'].map(rock),
  pit: [pit],
  teleport: [teleport],
  treasure: [treasure],
  bedrock: [bedrock],
  plate: [plate],
  gate: [gate],
  boulder: [boulder],
  twin: [twin],
};
