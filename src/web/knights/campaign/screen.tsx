import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Session } from '../../../core/session.js';
import { campaignOf } from '../../../games/knights/campaign/situation.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsRules, KnightsView } from '../../../games/knights/model/rules.js';
import type { Guide } from '../../shell/how-to.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { useWorkerQuery } from '../../worker/use-worker-query.js';
import { BrowserView, type ScreenProps } from '../common/browser-view.js';
import { keptEvents } from '../common/last-events.js';
import { toggleCommand } from '../common/party.js';
import { Playback } from '../common/playback.js';
import { CampaignCamp } from './camp.js';
import { Chronicle, Homecoming } from './endings.js';
import { COMPANY_KEYS, FLEE_ALL_KEY, FLEE_KEYS, REST_KEY } from './keys.js';
import { FortuneOffer } from './offer.js';
import { BattleOrders } from './orders.js';
import { Crossroads } from './roads.js';
import type { Situation } from './situation.js';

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

/** A campaign. The rounds between two orders are played back, but the next order never waits for them. */
export class CampaignScreens extends BrowserView {
  readonly guide = GUIDE;
  /** What the latest command brought about. */
  readonly events = signal(keptEvents(this.state.peek()));
  /** Its `state` is the game as it stood before those events, so that it gives nothing away. */
  readonly playback = signal(new Playback(this.events.peek(), this.state.peek()));
  #before = this.state.peek();

  constructor(session: Session<KnightsRules>) {
    super(session);
    this.playback.peek().skip();
  }

  override get behind(): boolean {
    return !this.playback.value.over;
  }

  /** Whether the screen is still that of a battle which the game has left. */
  get lingering(): boolean {
    return !this.playback.value.done.value && !['battle', 'quest'].includes(this.state.value.status);
  }

  /** Whether the latest command ended a quest, which has a screen of its own before the camp. */
  get questEnded(): boolean {
    return this.events.value.some(({ type }) => type === 'quest-ended');
  }

  draw(props: ScreenProps): JSX.Element {
    return <Screen {...props} view={this} />;
  }

  press(key: string): boolean {
    const { execute } = this;
    const state = this.state.value;
    const picking = state.status === 'camp' && !this.questEnded;
    const fighting = state.status === 'battle';
    const picked = picking && state.knights[COMPANY_KEYS.indexOf(key)];
    const playback = this.playback.value;
    // The keys are those on screen, where a knight who has fallen may still be standing.
    const fleeing = fighting && (this.behind ? playback.state : state).party[FLEE_KEYS.indexOf(key)];
    const goesOn = key === ' ' || key === 'enter';

    if (key === 'y' || key === 'n') {
      this.answer(key);
      return true;
    }
    // This Space was meant to skip, and came a moment too late.
    if (goesOn && playback.hasJustEnded && fighting) return true;
    if ((this.behind || this.lingering) && (goesOn || ORDER_KEY.test(key))) {
      const ended = this.lingering;
      playback.skip();
      // Space only skips, as fighting on unseen could cost a knight.
      if (goesOn || ended) return true;
    }
    if (picked) execute(toggleCommand(picked, state));
    else if (picking && key === REST_KEY) execute('rest');
    else if (fleeing) execute(`flee ${fleeing}`);
    else if (fighting && key === FLEE_ALL_KEY) execute('flee all');
    else if (/^\d$/.test(key)) this.pickNumber(key);
    else if (!goesOn) return false;
    else if (picking) execute('quest');
    else if (fighting) execute('fight');
    else if (state.status === 'camp') this.backToCamp();
    return true;
  }

  override backToCamp(): void {
    super.backToCamp();
    this.events.value = [];
  }

  protected override played(events: readonly KnightsEvent[], state: KnightsView): void {
    this.events.value = events;
    this.playback.value = new Playback(events, this.#before);
    this.#before = state;
    super.played(events, state);
  }
}

function Screen({ view, decks, execute, onNew, onLord }: ScreenProps & { view: CampaignScreens }): JSX.Element {
  const [state, events] = [view.state.value, view.events.value];
  const forecast = useWorkerQuery('knights', state, (worker, now) => worker.forecast(now, decks.fortunes)) ?? {};
  const situation: Situation = { state, campaign: campaignOf(state), events, forecast, execute };
  const firstVisit = useFirstVisit('campaign');
  const orders = <BattleOrders {...situation} playback={view.playback.value} />;

  if (view.lingering) return orders;
  if (view.questEnded && state.status === 'camp') return <Homecoming {...situation} onDone={() => view.backToCamp()} />;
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
