import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { GameName } from '../../catalog.js';
import { capitalize } from '../../core/text/format.js';
import type { Level } from '../../puzzle/levels.js';
import { Drawing } from '../art/drawing.js';
import { Icon, type IconName } from '../art/icon.js';
import type { SaveSummary } from '../storage/database.js';
import { Progress } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { useLoaded } from '../ui/hooks.js';
import { hashOf, parametersOf } from '../ui/router.js';
import { Star } from '../ui/stars.js';
import { CavesBackdrop, ExpeditionBackdrop, KnightsBackdrop, TunnelBackdrop } from './backdrops.js';
import styles from './poster.module.css';

interface Poster {
  readonly about: string;
  /** A backdrop is 320 by 220 units, and its edges may be cut off. The characters stand at about y = 200. */
  Backdrop(): JSX.Element;
  /** Fetches the pictures of the game's characters after the page is shown, without the rest of the game's code. */
  loadCast(): Promise<{ cast: JSX.Element }>;
  /** The levels are fetched after the page is shown, and only for a player who has records of the game. */
  loadLevels?(): Promise<readonly Level[]>;
  /** Describes the poster's second link, which is beside the Play button. */
  extra(underWay: SaveSummary | undefined): readonly [IconName, label: string, hash: string];
}

const POSTERS: Readonly<Record<GameName, Poster>> = {
  caves: {
    about: 'Lead three explorers past rock, pits and hidden teleports.',
    Backdrop: CavesBackdrop,
    loadCast: () => import('../caves/poster-cast.js'),
    async loadLevels() {
      const { CAVES_LEVELS, DEEP_CAVES_LEVELS } = await import('../../games/caves/levels.js');
      return [...CAVES_LEVELS, ...DEEP_CAVES_LEVELS];
    },
    extra: () => ['map', 'Levels', hashOf('caves/levels')],
  },
  tunnel: {
    about: 'Two crews, one lane, and a single cave to step aside in.',
    Backdrop: TunnelBackdrop,
    loadCast: () => import('../tunnel/poster-cast.js'),
    loadLevels: async () => (await import('../../games/tunnel/rules/levels.js')).TUNNEL_LEVELS,
    extra: () => ['map', 'Levels', hashOf('tunnel/levels')],
  },
  knights: {
    about: 'Ten days to ready your knights for the lord of the deep.',
    Backdrop: KnightsBackdrop,
    loadCast: () => import('../knights/poster-cast.js'),
    // Play opens the unfinished game, or else a campaign. This link opens the other mode: classic or campaign.
    extra: (underWay) =>
      underWay && parametersOf(underWay.link).get('rules') !== 'campaign'
        ? ['crowned-skull', 'Campaign', hashOf('knights', { rules: 'campaign' })]
        : ['campfire', 'Classic', hashOf('knights', { rules: 'classic' })],
  },
  expedition: {
    about: 'Five floors down to the lord of the deep, by one lantern’s light.',
    Backdrop: ExpeditionBackdrop,
    loadCast: () => import('../expedition/poster-cast.js'),
    extra: () => ['calendar-check', 'Daily', hashOf('expedition', { daily: 1 })],
  },
};

function describeNext({ next }: Progress): string {
  return next ? `Next: ${next.series ?? ''} level ${next.level}, ${next.title}` : 'Pick a level, or play a new puzzle.';
}

export function GamePoster({ name, underWay }: { name: GameName; underWay: SaveSummary | undefined }): JSX.Element {
  const { about, loadLevels, extra } = POSTERS[name];
  const [icon, label, hash] = extra(underWay);
  const played = Object.keys(records.value).some((key) => key.startsWith(`${name} `));
  // If the levels can't be fetched, the poster is shown without them.
  const levels = useLoaded(() => (played ? loadLevels?.().catch(() => undefined) : undefined), [played]);
  const progress = levels && new Progress(name, levels);
  return (
    <PosterFrame name={name} hash={hashOf(name)}>
      <h2>{capitalize(name)}</h2>
      <p class={underWay || progress ? undefined : styles.pitch}>
        {underWay ? `${underWay.title} · ${underWay.progress}` : progress ? describeNext(progress) : about}
      </p>
      {progress && <StarMeters progress={progress} />}
      <div class={clsx('row', styles.actions)}>
        <a class="button primary" href={hashOf(name)}>
          {underWay ? 'Continue' : 'Play'}
          <span class="unseen"> {name}</span>
        </a>
        <a class={clsx('button', styles.extra)} href={hash} aria-label={`${label}: ${name}`} title={label}>
          <Icon name={icon} />
          <span>{label}</span>
        </a>
      </div>
    </PosterFrame>
  );
}

/** Draws a game's doorway, which leads to `hash`, and a panel that holds the children. */
export function PosterFrame(props: { name: GameName; hash: string; children: ComponentChildren }): JSX.Element {
  const { name, hash, children } = props;
  const { Backdrop, loadCast } = POSTERS[name];
  // If the characters' pictures can't be fetched, the poster is shown without them.
  const cast = useLoaded(() => loadCast().catch(() => undefined), [])?.cast;
  return (
    <section class={clsx(styles.poster, name === 'expedition' && styles.leading)}>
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

function StarMeters({ progress }: { progress: Progress }): JSX.Element {
  return (
    <div class={clsx('row', styles.starMeters)}>
      {progress.courses.map((series) => {
        const { won, of } = progress.starsIn(series);
        const label = `${progress.nameOf(series)}: ${won} of ${of} stars`;
        return (
          <span key={series ?? ''} role="img" aria-label={label} title={label} style={{ '--share': won / of }}>
            <Star earned />
            {series && capitalize(series)} {won}/{of}
          </span>
        );
      })}
    </div>
  );
}
