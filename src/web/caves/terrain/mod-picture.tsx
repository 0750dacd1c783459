import type { JSX } from 'preact';
import type { Sign } from '../../../games/caves/rules/terrain.js';

/** A mod's member or terrain, in a square of ten units: its own SVG or emoji, or else its sign. */
export function ModPicture({ of: { picture, sign } }: { of: Sign }): JSX.Element {
  // The markup comes from the mod, which may run any code anyway.
  if (picture?.trimStart().startsWith('<')) return <g dangerouslySetInnerHTML={{ __html: picture }} />;
  return (
    <text class="mod-sign" x="5" y="5">
      {picture ?? sign}
    </text>
  );
}
