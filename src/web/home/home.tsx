// The home page shows a poster for each game, and links to today's daily games. It loads none of the games' rules.
import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GAME_NAMES } from '../../catalog.js';
import { secureStorage } from '../shell/persistence.js';
import { SHARED_ITEMS } from '../shell/top-bar.js';
import type { SaveSummary } from '../storage/database.js';
import { loadRecords } from '../storage/records.js';
import { useSaves } from '../storage/saves.js';
import { underWay } from '../storage/summaries.js';
import { Button } from '../ui/buttons.js';
import { modFor, modOfLink } from '../ui/mod.js';
import { focusOnArrival } from '../ui/play-area.js';
import { WorkshopDoor } from './door.js';
import { Hall } from './hall.js';
import styles from './home.module.css';
import { GamePoster } from './poster.js';
import { Today } from './today.js';

const LEADING_FIRST = GAME_NAMES.toSorted((a, b) => Number(b === 'expedition') - Number(a === 'expedition'));

export function Home(): JSX.Element {
  const summaries = useSaves()?.summaries ?? [];
  const anyStored = summaries.length > 0;
  useLayoutEffect(() => {
    document.title = 'Underhall';
    void loadRecords();
  }, []);
  useLayoutEffect(() => {
    if (anyStored) void secureStorage();
  }, [anyStored]);
  return (
    <main class={styles.home} tabIndex={-1} ref={focusOnArrival}>
      <Hall />
      <div class={styles.masthead}>
        <h1 aria-label="Underhall">Underhall</h1>
        <p>Three games, and one descent</p>
      </div>
      <div class={styles.posters}>
        {LEADING_FIRST.map((name) => (
          <GamePoster
            key={name}
            name={name}
            underWay={underWay(summaries).find((each) => each.game === name && fitsMod(each))}
          />
        ))}
      </div>
      <div class={styles.foot}>
        <Today />
        <WorkshopDoor />
      </div>
      <div class={clsx('row', styles.links)}>
        {SHARED_ITEMS.map(({ icon, label, act }) => (
          <Button key={label} class="bare" icon={icon} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </main>
  );
}

/** Says whether a stored game was played with the mod that is loaded. A stored game opens only with its own mod. */
function fitsMod({ game, link }: SaveSummary): boolean {
  return modOfLink(link) === modFor(game)?.name;
}
