import './campaign.css';
import type { JSX } from 'preact';
import { expected } from '../../../core/errors.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsRules } from '../../../games/knights/model/rules.js';
import type { Guide } from '../../shell/how-to.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { useWorkerQuery } from '../../worker/use-worker-query.js';
import type { BrowserView } from '../shared/browser-view.js';
import { CampaignCamp } from './camp.js';
import { Chronicle, Homecoming } from './endings.js';
import { Offer } from './offer.js';
import { Orders } from './orders.js';
import { Crossroads } from './roads.js';
import type { Situation } from './situation.js';

export const CAMPAIGN_GUIDE: Guide = {
  primer: 'Ten days until the lord comes. Pick four knights and set out. A knight who falls is out for good.',
  points: [
    [
      'crowned-skull',
      'You have ten days to ready twelve knights for the lord and his guards. Then all who are left fight him, four at a time.',
    ],
    [
      'campfire',
      'Each day one party takes one road. Those who stay in camp, or turn back early, heal a third of their health.',
    ],
    [
      'round-star',
      'Each victory adds to the haul, and the third triples it. It becomes XP, and levels, only when it is brought home.',
    ],
    ['run', 'A knight who falls is out for good. One who flees keeps half the haul.'],
    [
      'crosshair',
      'Beside each choice are its odds: the chance to win if nobody flees, and how many knights are likely to fall.',
    ],
  ],
  keys: [
    ['1 2 3', 'a fortune, road or target'],
    ['Space', 'fight on'],
    ['Y N', 'go on, turn home'],
  ],
};

/** Whether a command has ended a quest, which deserves a moment before the camp or the chronicle. */
export function isBetweenDays(events: readonly KnightsEvent[]): boolean {
  return events.some(({ type }) => type === 'quest-ended');
}

interface ScreenProps {
  view: BrowserView;
  game: KnightsRules;
  execute(command: string): void;
  onNew(): void;
}

export function CampaignScreen({ view, game, execute, onNew }: ScreenProps): JSX.Element {
  const [state, events] = [view.state.value, view.events.value];
  const forecast = useWorkerQuery('knights', state, (expert, now) => expert.forecast(now, game.data.fortunes)) ?? {};
  const situation: Situation = {
    state,
    campaign: expected(state.campaign),
    events,
    legal: game.legalMoves(),
    forecast,
    execute,
  };
  const firstVisit = useFirstVisit('campaign');
  const moveOn = (): void => {
    view.events.value = [];
  };

  if (isBetweenDays(events) && state.status === 'camp') return <Homecoming {...situation} onDone={moveOn} />;
  switch (state.status) {
    case 'camp':
      return <CampaignCamp {...situation} primer={firstVisit ? CAMPAIGN_GUIDE.primer : undefined} onNew={onNew} />;
    case 'fortune':
      return <Offer {...situation} />;
    case 'road':
      return <Crossroads {...situation} />;
    case 'battle':
    case 'quest':
      return <Orders {...situation} />;
    default:
      return <Chronicle {...situation} onNew={onNew} />;
  }
}
