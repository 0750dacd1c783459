import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { GAME_NAMES, PUZZLE_NAMES, type PuzzleName } from '../../catalog.js';
import { capitalize, count, figure } from '../../core/text/format.js';
import { keyOf } from '../../expedition/records.js';
import { DEFAULT_LORD } from '../../games/knights/model/attributes.js';
import type { Series } from '../../puzzle/origin.js';
import { totalsOf } from '../../puzzle/records.js';
import { Flame } from '../art/flame.js';
import { starsOfDaily } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { today } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { Stars } from '../ui/stars.js';
import styles from './today.module.css';

const DAILIES: Readonly<Record<PuzzleName, readonly (Series | undefined)[]>> = {
  caves: ['deep', undefined],
  tunnel: [undefined],
};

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
      {daily('Expedition', hashOf('expedition', { daily: 1 }), 0, score)}
      {PUZZLE_NAMES.flatMap((name) =>
        DAILIES[name].map((series) => {
          const stars = starsOfDaily(name, today(), series);
          const title = `${series ? `${capitalize(series)} ` : ''}${capitalize(name)}`;
          return daily(title, hashOf(name, { preset: series, daily: 1 }), stars);
        }),
      )}
    </section>
  );
}

function daily(title: string, hash: string, stars: number, score?: number): JSX.Element {
  const note = score === undefined ? 'To play' : `Best ${figure(score)}`;
  return (
    <a key={title} class={clsx('button', styles.daily)} href={hash}>
      <span>
        {title}
        <span class="unseen"> daily</span>
      </span>
      {stars > 0 ? <Stars stars={stars} /> : <span class={styles.fresh}>{note}</span>}
    </a>
  );
}
