// How long the campaign's odds take, and how far they are from the truth.

import { expected } from '../src/core/errors.js';
import { Campaign } from '../src/games/knights/campaign/campaign.js';
import { forecast } from '../src/games/knights/campaign/forecast.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import type { Prospects } from '../src/games/knights/model/campaign-view.js';
import type { KnightsView } from '../src/games/knights/model/rules.js';
import { CAREFUL, campaignPositionOf, following } from '../src/terminal/arena/careful-campaigner.js';
import { plainForecast } from './forecast-baseline.js';
import { peakMemory, print, sum, time, timed } from './report.js';

/** The long run has this many times the baseline's trials. */
const LONG_RUN = 12;

export function benchForecasts(): void {
  const data = CSVGameData.parse();
  const playing = timed(() => positionsOf(new Campaign(data, { seed: '1' })));
  // Taking turns, the two meet the same load on the machine.
  const turns = playing.result.map((view) => ({
    view,
    ours: timed(() => forecast(view, data.fortunes)),
    plain: timed(() => plainForecast(view, data.fortunes)),
  }));
  const total = (which: 'ours' | 'plain'): string => time(playing.ms + sum(turns.map((turn) => turn[which].ms)));
  print({
    work: `A campaign with the odds at each of its ${turns.length} choices`,
    measured: `${total('ours')}; peak ${peakMemory()}`,
    goal: `at most ${time(30 * turns.length)}, which is 30 ms a choice`,
    baseline: `plain Monte Carlo: ${total('plain')}`,
  });

  for (const ofCards of [false, true]) {
    const some = turns.filter(({ view }) => (view.status === 'fortune') === ofCards);
    const truths = some.map(({ view }) => plainForecast(view, data.fortunes, LONG_RUN));
    const errorOf = (which: 'ours' | 'plain'): string =>
      describeError(
        some.map((turn) => turn[which].result),
        truths,
      );
    print({
      work: `Their error for ${ofCards ? 'fortunes' : 'roads and battles'}: RMS, against a long run`,
      measured: errorOf('ours'),
      goal: 'no larger',
      baseline: errorOf('plain'),
    });
  }
}

/** What the careful player sees before each move, once he has picked his party. */
function positionsOf(game: Campaign): KnightsView[] {
  const positions: KnightsView[] = [];
  for (let view = game.observe(); view.status !== 'won' && view.status !== 'lost'; view = game.observe()) {
    for (const move of following(CAREFUL)(campaignPositionOf(view))) {
      if (!/^(set active|remove|rest)/.test(move)) positions.push(game.observe());
      game.play(move);
    }
  }
  return positions;
}

function describeError(forecasts: readonly Prospects[], truths: readonly Prospects[]): string {
  const rms = (figure: 'win' | 'falls'): number => {
    const squares = truths.flatMap((truth, index) =>
      Object.entries(truth).map(([move, right]) => (expected(forecasts[index]?.[move])[figure] - right[figure]) ** 2),
    );
    return Math.sqrt(sum(squares) / squares.length);
  };
  return `${(100 * rms('win')).toFixed(2)} points of chance, ${rms('falls').toFixed(3)} falls`;
}
