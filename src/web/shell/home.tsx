import { GAME_NAMES, type GameName } from '../../catalog.js';
import { modOfLink, webMod } from '../ui/mod.js';
import { focusOnArrival } from '../ui/play-area.js';
import './home.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Series } from '../../core/origin.js';
import { capitalize } from '../../core/text/format.js';
import { Icon, type IconName } from '../art/icon.js';
import type { SaveSummary } from '../storage/database.js';
import { useSaves } from '../storage/use-saves.js';
import { Button } from '../ui/buttons.js';
import { hashOf } from '../ui/router.js';
import { secureStorage } from './persistence.js';
import { SHARED_ITEMS } from './top-bar.js';

interface Poster {
  readonly about: string;
  /** Laid out by home.css, in this order. */
  readonly scene: readonly IconName[];
  /** Other ways in, beside Play. */
  extras(underWay: SaveSummary | undefined): readonly (readonly [IconName, label: string, hash: string])[];
}

const course =
  (name: string, preset?: Series): Poster['extras'] =>
  () => [
    ['map', 'Levels', hashOf(`${name}/levels`)],
    ['calendar-check', 'Daily', hashOf(name, { preset, daily: 1 })],
  ];

const POSTERS: Readonly<Record<GameName, Poster>> = {
  caves: {
    about: 'Lead three explorers past rock, pits and hidden teleports.',
    scene: ['vortex', 'stone-pile', 'stone-pile', 'open-treasure-chest', 'fedora', 'war-pick'],
    extras: course('caves', 'deep'),
  },
  tunnel: {
    about: 'Two crews, one lane, and a single cave to step aside in.',
    scene: ['old-lantern', 'walk', 'walk', 'walk', 'walk', 'coal-pile'],
    extras: course('tunnel'),
  },
  knights: {
    about: 'Ten days to ready a company of knights for the lord of the deep.',
    scene: ['dragon-head', 'visored-helm', 'crossed-swords'],
    // Play leads to the game under way, or else to a campaign, so this leads to the other rules.
    extras: (underWay) =>
      underWay && !underWay.link.includes('rules=campaign')
        ? [['crowned-skull', 'Campaign', hashOf('knights', { rules: 'campaign' })]]
        : [['campfire', 'Classic', hashOf('knights', { rules: 'classic' })]],
  },
};

export function Home(): JSX.Element {
  const summaries = useSaves()?.summaries ?? [];
  const anyStored = summaries.length > 0;
  useLayoutEffect(() => {
    document.title = 'Underhall';
  }, []);
  useLayoutEffect(() => {
    if (anyStored) void secureStorage();
  }, [anyStored]);
  return (
    <main class="home" tabIndex={-1} ref={focusOnArrival}>
      <div class="masthead">
        <Icon name="old-lantern" class="lantern" />
        <h1>Underhall</h1>
        <p>Three games for ten minutes underground</p>
      </div>
      <div class="posters">
        {GAME_NAMES.map((name) => (
          <GamePoster
            key={name}
            name={name}
            underWay={summaries.find((each) => each.game === name && !each.finished && fitsMod(each))}
          />
        ))}
      </div>
      <div class="row">
        {SHARED_ITEMS.map(({ icon, label, act }) => (
          <Button key={label} class="bare" icon={icon} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </main>
  );
}

/** Only Caves takes a mod. */
function fitsMod({ game, link }: SaveSummary): boolean {
  return game !== 'caves' || modOfLink(link) === webMod.value?.mod.name;
}

function GamePoster({ name, underWay }: { name: GameName; underWay: SaveSummary | undefined }): JSX.Element {
  const { about, scene, extras } = POSTERS[name];
  return (
    <section class="poster">
      <div class={`scene ${name}-scene`}>
        {scene.map((icon, index) => (
          <Icon key={index} name={icon} />
        ))}
      </div>
      <div class="blurb">
        <h2>{capitalize(name)}</h2>
        <p>{underWay ? `${underWay.title} · ${underWay.progress}` : about}</p>
        <div class="row">
          <a class="button primary" href={hashOf(name)}>
            {underWay ? 'Continue' : 'Play'}
            <span class="unseen"> {name}</span>
          </a>
          {extras(underWay).map(([icon, label, hash]) => (
            <a key={label} class="button extra" href={hash} aria-label={`${label}: ${name}`} title={label}>
              <Icon name={icon} />
              <span>{label}</span>
            </a>
          ))}
        </div>
      </div>
    </section>
  );
}
