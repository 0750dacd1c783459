import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { GAME_NAMES } from '../../catalog.js';
import { capitalize, count, figure } from '../../core/text/format.js';
import { keyOf } from '../../expedition/records.js';
import { DEFAULT_LORD } from '../../games/knights/model/attributes.js';
import { totalsOf } from '../../puzzle/records.js';
import { Flame } from '../art/flame.js';
import { Icon } from '../art/icon.js';
import { starsOfDaily } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { today } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { Stars } from '../ui/stars.js';
import styles from './today.module.css';

/** Links to today's daily games, and shows how many days in a row the player has won each game. */
export function Today(): JSX.Element {
  const streaks = GAME_NAMES.flatMap((name) => {
    const { streak } = totalsOf(records.value, name, today());
    return streak > 0 ? `${capitalize(name)} ${count(streak, 'day')}` : [];
  });
  const score = records.value[keyOf({ daily: today(), lord: DEFAULT_LORD }) ?? '']?.score;
  return (
    <section class={styles.today}>
      <div class={clsx('row', styles.todayHeading)}>
        <h2>Today</h2>
        <p>
          <Flame lit={streaks.length > 0} />
          {streaks.length > 0 ? `Streak: ${streaks.join(', ')}` : 'Win a daily to start a streak'}
        </p>
      </div>
      {daily('Caves', hashOf('caves', { preset: 'deep', daily: 1 }), starsOfDaily('caves', today(), 'deep'))}
      {daily('Tunnel', hashOf('tunnel', { daily: 1 }), starsOfDaily('tunnel', today(), undefined))}
      {daily('Expedition', hashOf('expedition', { daily: 1 }), 0, score)}
      <a class="button bare square" href={hashOf('caves/calendar')} aria-label="Calendar" title="Calendar">
        <Icon name="calendar-check" />
      </a>
    </section>
  );
}

function daily(title: string, hash: string, stars: number, score?: number): JSX.Element {
  return (
    <a class={clsx('button', styles.daily)} href={hash}>
      <span>
        {title}
        <span class="unseen"> daily</span>
      </span>
      {stars > 0 && <Stars stars={stars} />}
      {score !== undefined && <span class={styles.best}>Best {figure(score)}</span>}
    </a>
  );
}
