import type { JSX } from 'preact';
import { campaignOf } from '../../../games/knights/campaign/situation.js';
import { numberMoves } from '../../../games/knights/text/shorthand.js';
import type { Guide } from '../../shell/how-to.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { useWorkerQuery } from '../../worker/use-worker-query.js';
import { BrowserView, type NewGameActions } from '../common/browser-view.js';
import { toggleCommand } from '../common/party.js';
import { CampaignCamp } from './camp.js';
import { Chronicle, Homecoming } from './endings.js';
import { FortuneOffer } from './offer.js';
import { BattleOrders } from './orders.js';
import { COMPANY_KEYS, FLEE_ALL_KEY, FLEE_KEYS, REST_KEY, type Situation } from './parts.js';
import { Crossroads } from './roads.js';

const GUIDE: Guide = {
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
      'Beside each choice are its odds: the chance to win if nobody flees, and how many knights are likely to fall. On a road they count every battle up to that one.',
    ],
  ],
  keys: [
    ['1 2 3', 'a knight, fortune, road or target; 0, A and B are knights 10 to 12'],
    ['Space', 'set out, fight on, or skip to the next stop'],
    ['Z', 'rest a day'],
    ['A B C D', 'in a battle, that knight flees'],
    ['X', 'everyone flees'],
    ['Y N', 'go on, turn home'],
  ],
};

const ORDER_KEY = /^[\da-dxz]$/;

/** Shows a campaign. The battle rounds between two commands are animated, and the player can skip them. */
export class CampaignScreens extends BrowserView {
  readonly guide = GUIDE;

  /** Says whether a battle is still on screen although the game has already moved on. */
  get lingering(): boolean {
    return !this.playback.value.done.value && !['battle', 'quest'].includes(this.state.value.status);
  }

  draw(props: NewGameActions): JSX.Element {
    return <Screen {...props} view={this} />;
  }

  protected pressOther(key: string): boolean {
    const { execute } = this;
    const state = this.state.value;
    const picking = state.status === 'camp' && !this.happened('quest-ended');
    const fighting = state.status === 'battle';
    const picked = picking && state.knights[COMPANY_KEYS.indexOf(key)];
    const playback = this.playback.value;
    // The flee keys refer to the party on screen, which may still show a knight who has already died.
    const fleeing = fighting && (this.behind ? playback.state : state).party[FLEE_KEYS.indexOf(key)];
    const goesOn = key === ' ' || key === 'enter';

    // This ignores a Space that was meant to skip the animation, if the animation ended a moment earlier.
    if (goesOn && playback.hasJustEnded && fighting) return true;
    if ((this.behind || this.lingering) && (goesOn || ORDER_KEY.test(key))) {
      const ended = this.lingering;
      playback.skip();
      // Space only skips the animation. If it also fought a round, a knight could die before the danger is seen.
      if (goesOn || ended) return true;
    }
    if (picked) execute(toggleCommand(picked, state));
    else if (picking && key === REST_KEY) execute('rest');
    else if (fleeing) execute(`flee ${fleeing}`);
    else if (fighting && key === FLEE_ALL_KEY) execute('flee all');
    else if (/^\d$/.test(key)) this.#pickNumber(key);
    else if (!goesOn) return false;
    else if (picking) execute('quest');
    else if (fighting) execute('fight');
    else if (state.status === 'camp') this.backToCamp();
    return true;
  }

  /** Chooses the fortune card, the road or the monster that has this number. */
  #pickNumber(digit: string): void {
    const [move] = numberMoves(digit, this.state.value) ?? [];
    if (move) this.execute(move);
    else this.refuse('That key does nothing here. Press ? to see the keys.');
  }
}

function Screen({ view, onNew, onLord }: NewGameActions & { view: CampaignScreens }): JSX.Element {
  const { decks, execute } = view;
  const [state, { events }] = [view.state.value, view.playback.value];
  const forecast = useWorkerQuery('knights', state, (worker, now) => worker.forecast(now, decks.fortunes)) ?? {};
  const situation: Situation = { state, campaign: campaignOf(state), events, forecast, execute };
  const firstVisit = useFirstVisit('campaign');
  const orders = <BattleOrders {...situation} playback={view.playback.value} />;

  if (view.lingering) return orders;
  if (view.happened('quest-ended') && state.status === 'camp')
    return <Homecoming {...situation} onDone={() => view.backToCamp()} />;
  switch (state.status) {
    case 'camp':
      return <CampaignCamp {...situation} primer={firstVisit ? GUIDE.primer : undefined} onNew={onNew} />;
    case 'fortune':
      return <FortuneOffer {...situation} />;
    case 'road':
      return <Crossroads {...situation} />;
    case 'battle':
    case 'quest':
      return orders;
    default:
      return <Chronicle {...situation} onNew={onNew} onLord={onLord} />;
  }
}
