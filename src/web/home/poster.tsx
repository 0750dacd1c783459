import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { GameName } from '../../catalog.js';
import { Drawing } from '../art/drawing.js';
import { useLoaded } from '../ui/hooks.js';
import { CavesBackdrop, ExpeditionBackdrop, KnightsBackdrop, TunnelBackdrop, WorkshopBackdrop } from './backdrops.js';
import styles from './poster.module.css';

export type PosterName = GameName | 'workshop';

interface Poster {
  /** A backdrop is 320 by 220 units, and its edges may be cut off. The characters stand at about y = 200. */
  Backdrop(): JSX.Element;
  /** Fetches the pictures of the game's characters after the page is shown, without the rest of the game's code. */
  loadCast?(): Promise<{ cast: JSX.Element }>;
}

const POSTERS: Readonly<Record<PosterName, Poster>> = {
  caves: { Backdrop: CavesBackdrop, loadCast: () => import('../caves/poster-cast.js') },
  tunnel: { Backdrop: TunnelBackdrop, loadCast: () => import('../tunnel/poster-cast.js') },
  knights: { Backdrop: KnightsBackdrop, loadCast: () => import('../knights/poster-cast.js') },
  expedition: { Backdrop: ExpeditionBackdrop, loadCast: () => import('../expedition/poster-cast.js') },
  workshop: { Backdrop: WorkshopBackdrop },
};

interface PosterProps {
  name: PosterName;
  hash: string;
  class?: string;
  children: ComponentChildren;
}

/** Draws a game's doorway, which leads to `hash`, and a panel that holds the children. */
export function PosterFrame({ name, hash, class: extra, children }: PosterProps): JSX.Element {
  const { Backdrop, loadCast } = POSTERS[name];
  // If the characters' pictures can't be fetched, the poster is shown without them.
  const cast = useLoaded(() => loadCast?.().catch(() => undefined), [])?.cast;
  return (
    <section class={clsx(styles.poster, extra)}>
      {/* biome-ignore lint/a11y/useAnchorContent: a larger target for Play, which screen readers already have. */}
      <a class={styles.doorway} href={hash} tabIndex={-1} aria-hidden="true">
        <Drawing class={styles.scenery} viewBox="0 0 320 220" preserveAspectRatio="xMidYMid slice">
          <Backdrop />
        </Drawing>
        {cast && <span class={styles.posterCast}>{cast}</span>}
      </a>
      <div class={styles.blurb}>{children}</div>
    </section>
  );
}
