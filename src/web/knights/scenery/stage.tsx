import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import styles from './stage.module.css';

/** Each layer of rock is 400 units wide, and is drawn five times side by side. */
const LAYERS = {
  far: 'M0 0H400V34Q372 22 352 46Q336 84 356 140H296Q318 92 302 52Q280 22 246 34L236 62L226 32Q186 14 150 40Q132 82 156 140H84Q112 96 98 56Q80 22 44 36L36 54L28 32Z',
  near: 'M0 0H400V12L384 16L374 44L362 16L338 12L330 26L320 12L280 8L266 16L258 36L248 14L196 10L186 24L178 12L140 16L128 52L114 18L104 30L96 12L50 8L40 26L30 10L0 12ZM0 140V130L22 126L32 104L44 128L54 118L62 132L150 136L190 130L202 96L214 122L222 112L232 132L320 136L340 124L362 122L376 132L400 130V140Z',
};

/** Draws the back wall of a cave. It is as wide as its parent, and the CSS variable `--horizon` sets its height. */
export function BackWall(): JSX.Element {
  return (
    <svg class={styles.backWall} viewBox="0 0 2000 140" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {Object.entries(LAYERS).flatMap(([layer, d]) =>
        [0, 400, 800, 1200, 1600].map((x) => (
          <path key={layer + x} class={styles[layer]} d={d} transform={`translate(${x})`} />
        )),
      )}
    </svg>
  );
}

/** Draws a lit cave as a background for the children. stage.module.css lists the CSS variables that change it. */
export function CaveStage({ class: extra, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={clsx(styles.cave, extra)}>
      <BackWall />
      {children}
    </div>
  );
}
