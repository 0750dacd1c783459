// The home page shows five doors and today's daily games. It loads none of the games' rules, nor the Workshop.
import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { secureStorage } from '../shell/persistence.js';
import { SHARED_ITEMS } from '../shell/top-bar.js';
import { loadRecords } from '../storage/records.js';
import { useSaves } from '../storage/saves.js';
import { Button } from '../ui/buttons.js';
import { focusOnArrival } from '../ui/play-area.js';
import { Doors } from './doors.js';
import { Hall } from './hall.js';
import styles from './home.module.css';
import { Today } from './today.js';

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
      </div>
      <div class={styles.doors}>
        <Doors summaries={summaries} />
      </div>
      <Today />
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
