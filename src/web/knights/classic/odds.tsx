import type { JSX } from 'preact';
import { count, percent } from '../../../core/text/format.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import { useWorkerQuery } from '../../worker/use-worker-query.js';
import { Portrait, ShareBar, trafficLight } from '../scene/portrait.js';
import styles from './odds.module.css';

const CHARTED_MONSTERS = 40;

export function useOdds(matchup: Matchup | undefined): number | undefined {
  return useWorkerQuery('knights', matchup, (worker, question) => worker.estimateOdds(question))?.win;
}

export function OddsDial({ matchup }: { matchup: Matchup | undefined }): JSX.Element {
  const win = useOdds(matchup);
  return (
    <p class={styles.chance} role="status">
      <span class={styles.dial} style={{ '--share': win ?? 0 }}>
        {win === undefined ? '–' : percent(win)}
      </span>
      {matchup ? ' to win the first battle' : ' Pick up to four knights'}
    </p>
  );
}

/** Shows the party's chance against each kind of monster. The most dangerous kind comes first. */
export function MonsterChart({ matchup }: { matchup: Matchup | undefined }): JSX.Element {
  const bars = useWorkerQuery('knights', matchup, async (worker, question) => {
    const wins = question.monsters.slice(0, CHARTED_MONSTERS).map(async (monster) => {
      const { win } = await worker.estimateOdds({ ...question, monsters: [monster] }, { battles: 3000 });
      return { monster, win };
    });
    return (await Promise.all(wins)).sort((a, b) => a.win - b.win);
  });
  if (!matchup) return <p class="quiet">Pick a party to see how it fares against each monster.</p>;
  const { party, monsters } = matchup;
  return (
    <>
      <p class="quiet">
        The chance to beat {party.length > 1 ? `a band of 1 to ${party.length}` : 'one'} of a kind
        {monsters.length > CHARTED_MONSTERS &&
          `, for the first ${CHARTED_MONSTERS} of ${count(monsters.length, 'kind')}`}
        .
      </p>
      <ul class={styles.chart} aria-busy={!bars}>
        {bars?.map(({ monster, win }, index) => (
          <li key={index} style={{ '--fill': trafficLight(win, 0.66, 0.33) }}>
            <Portrait of={{ ...monster, hp: monster.maxHp }} class={styles.monster} />
            <span class={styles.name}>{monster.name}</span>
            <ShareBar share={win} class={styles.bar} />
            <b>{percent(win)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
