import { batch, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { stopsOf } from '../../../games/knights/campaign/stops.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { Decks } from '../../../games/knights/model/game-data.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import type { GameView, Report } from '../../../games/knights/text/game-view.js';
import { describeEvent } from '../../../games/knights/text/wording.js';
import type { Guide } from '../../shell/how-to.js';
import type { MenuItem } from '../../ui/lists.js';
import { notify } from '../../ui/notices.js';
import { playSound } from '../../ui/sound.js';
import { keepEvents } from './last-events.js';
import { describeRefusal } from './refusals.js';

/** What a screen is given besides the observation. */
export interface ScreenProps {
  readonly decks: Decks;
  execute(command: string): void;
  onNew(): void;
  /** Starts a campaign with the same files against a lord of this level. */
  onLord(level: number): void;
}

/** A `GameView` that keeps what it is shown in signals. Each set of rules has a subclass, with its screens and keys. */
export abstract class BrowserView implements GameView {
  readonly state: Signal<KnightsView>;
  /** For screen readers. Everyone else sees the change itself. */
  readonly announcement: Signal<string> = signal('');
  abstract readonly guide: Guide;
  /** The commands that these rules add to the menu. */
  readonly menu: readonly (Omit<MenuItem, 'act'> & { readonly command: string })[] = [];

  constructor(state: KnightsView) {
    this.state = signal(state);
  }

  /** Whether the screen lags behind the game, so that showing the progress would give the ending away. */
  get behind(): boolean {
    return false;
  }

  abstract draw(props: ScreenProps): JSX.Element;

  /** Handles a key, and says whether it was one of these rules'. */
  abstract press(key: string, execute: ScreenProps['execute']): boolean;

  show(report: Report, state: KnightsView): void {
    if (report.type === 'refused') this.refuse(describeRefusal(report));
    if (report.type === 'saved') notify(report.message, { brief: true });
    if (report.type === 'played') keepEvents(report.events, state);
    batch(() => {
      this.state.value = state;
      if (report.type === 'played') this.played(report.events, state);
    });
  }

  /** Leaves the report of a battle or a quest. */
  backToCamp(): void {
    keepEvents([], this.state.value);
  }

  /** Takes y or n. The rules already know how a battle ends, and would take an answer before the screen has asked. */
  protected answer(key: 'y' | 'n', execute: ScreenProps['execute']): void {
    if (this.behind) this.refuse('The battle is not over. Press Space to hurry it on.');
    else execute(key);
  }

  protected refuse(message: string): void {
    playSound('refuse');
    notify(message, { brief: true });
  }

  protected played(events: readonly KnightsEvent[], state: KnightsView): void {
    this.announcement.value = tell(events, state);
    playSound('card');
  }
}

/** What a sighted player takes in at a glance: the story, and after blows, everyone's health. */
function tell(events: readonly KnightsEvent[], state: KnightsView): string {
  const summary = summarize(events);
  const story = events.filter(({ type }) => type !== 'attack' && (type !== 'battle' || !summary));
  const health = summary && partyOf(state).map(({ name, hp, maxHp }) => `${name} has ${hp} of ${maxHp}.`);
  const why = describeStops(stopsOf(events, state), state);
  return [summary ?? [], story.map((event) => describeEvent(event, state)), health ?? [], why].flat().join(' ');
}
