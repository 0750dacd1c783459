import './chart.css';
import type { JSX } from 'preact';
import { count, percent } from '../../../core/text/format.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import { useWorkerQuery } from '../../worker/use-worker-query.js';
import { Portrait } from '../common/cards.js';

const CHARTED_MONSTERS = 40;

export function useOdds(matchup: Matchup | undefined): number | undefined {
  return useWorkerQuery('knights', matchup, (worker, question) => worker.estimateOdds(question))?.win;
}

export function OddsDial({ win }: { win: number | undefined }): JSX.Element {
  return (
    <span class="dial" style={{ '--share': win ?? 0 }}>
      {win === undefined ? '–' : percent(win)}
    </span>
  );
}

/** The party's chance against a band of each kind of monster, the most dangerous first. */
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
      <ul class="chart" aria-busy={!bars}>
        {bars?.map(({ monster, win }, index) => (
          <li key={index} class={win > 0.66 ? 'hale' : win > 0.33 ? 'hurt' : 'dire'}>
            <Portrait of={{ ...monster, hp: monster.maxHp }} />
            <span class="name">{monster.name}</span>
            <span class="bar">
              <i style={{ scale: `${win} 1` }} />
            </span>
            <b>{percent(win)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
