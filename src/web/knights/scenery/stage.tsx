import './stage.css';
import type { ComponentChildren, JSX } from 'preact';

/** Each layer of rock is 400 wide, and is repeated. */
const LAYERS = {
  far: 'M0 0H400V34Q372 22 352 46Q336 84 356 140H296Q318 92 302 52Q280 22 246 34L236 62L226 32Q186 14 150 40Q132 82 156 140H84Q112 96 98 56Q80 22 44 36L36 54L28 32Z',
  near: 'M0 0H400V12L384 16L374 44L362 16L338 12L330 26L320 12L280 8L266 16L258 36L248 14L196 10L186 24L178 12L140 16L128 52L114 18L104 30L96 12L50 8L40 26L30 10L0 12ZM0 140V130L22 126L32 104L44 128L54 118L62 132L150 136L190 130L202 96L214 122L222 112L232 132L320 136L340 124L362 122L376 132L400 130V140Z',
};

/** The back wall of a cave, as high as `--horizon` and as wide as it is given room. */
export function BackWall(): JSX.Element {
  return (
    <svg class="back-wall" viewBox="0 0 2000 140" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {Object.entries(LAYERS).flatMap(([layer, d]) =>
        [0, 400, 800, 1200, 1600].map((x) => (
          <path key={layer + x} class={layer} d={d} transform={`translate(${x})`} />
        )),
      )}
    </svg>
  );
}

/** A lit floor in a cave, for figures to stand on. */
export function Stage({ class: extra, children }: { class: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`cave-stage ${extra}`}>
      <BackWall />
      {children}
    </div>
  );
}
