// The campaign's balance: how often careful play wins, and what each fixed habit costs it.

import { Dice } from '../src/core/dice.js';
import { Campaign } from '../src/games/knights/campaign/campaign.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import type { GameData } from '../src/games/knights/model/game-data.js';
import type { KnightsMove } from '../src/games/knights/model/rules.js';
import {
  CAREFUL,
  type CampaignPosition,
  campaignPositionOf,
  following,
} from '../src/terminal/arena/careful-campaigner.js';
import { HABITS, STUBBORN } from './campaign-habits.js';
import { percentile, print } from './report.js';

const CAMPAIGNS = 1000;

interface Run {
  readonly won: boolean;
  /** Commands other than picking the party. */
  readonly decisions: number;
  /** The knights who went on a quest before the last day. */
  readonly used: number;
}

/** Gives the next commands of a campaign. */
type Strategy = (scene: CampaignPosition, game: Campaign) => KnightsMove[];

export function benchCampaign(): void {
  const data = CSVGameData.parse();
  const careful = playMany(data, following(CAREFUL));
  const share = (strategy: Strategy, lord?: number): number => wins(playMany(data, strategy, lord));
  print({ work: 'Campaign: careful player wins', measured: percent(wins(careful)), goal: '60 to 90%' });
  print({ work: 'Campaign: random player wins', measured: percent(share(atRandom())), goal: 'under 5%' });
  const stubborn = percent(share(following(STUBBORN)));
  print({ work: 'Campaign: the same four, pressing on, win', measured: stubborn, goal: 'under 25%' });

  for (const [decision, habits] of Object.entries(HABITS)) {
    const measured = Object.entries(habits)
      .map(([name, habit]) => `${name} ${percent(share(following({ ...CAREFUL, ...habit })))}`)
      .join(', ');
    print({ work: `${decision} by habit`, measured, goal: `${percent(wins(careful) - 5)} at most` });
  }

  print({ work: 'Decisions in a campaign', measured: range(careful.map((run) => run.decisions)), goal: '80 to 200' });
  print({ work: 'Knights sent on the roads', measured: range(careful.map((run) => run.used)), goal: 'at least 8' });
  const lords = [4, 6, 7].map((lord) => percent(share(following(CAREFUL), lord)));
  print({ work: 'Careful player at lords 4, 6 and 7', measured: lords.join(', ') });
}

function playMany(data: GameData, strategy: Strategy, lord?: number): Run[] {
  return Array.from({ length: CAMPAIGNS }, (_, seed) => play(new Campaign(data, { seed: `${seed}`, lord }), strategy));
}

function atRandom(): Strategy {
  const dice = Dice.fromSeed('at random');
  return (_, game) => [dice.pick(game.legalMoves())];
}

function play(game: Campaign, strategy: Strategy): Run {
  const used = new Set<number>();
  let decisions = 0;
  for (;;) {
    const view = game.observe();
    if (view.status === 'won' || view.status === 'lost')
      return { won: view.status === 'won', decisions, used: used.size };
    if (view.status === 'road') for (const id of view.party) used.add(id);
    for (const move of strategy(campaignPositionOf(view), game)) {
      if (!game.play(move).ok) throw new Error(`A player tried "${move}", which is refused.`);
      if (!/^(set active|remove)/.test(move)) decisions++;
    }
  }
}

function wins(runs: readonly Run[]): number {
  return (100 * runs.filter(({ won }) => won).length) / runs.length;
}

function percent(share: number): string {
  return `${share.toFixed(1)}%`;
}

function range(values: readonly number[]): string {
  return `median ${percentile(values, 0.5)}, from ${percentile(values, 0)} to ${percentile(values, 1)}`;
}
