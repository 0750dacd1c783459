import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { refused } from '../../../core/commands.js';
import { fingerprint } from '../../../core/dice.js';
import type { Session } from '../../../core/session.js';
import { stopsOf } from '../../../games/knights/campaign/situation.js';
import { GameController } from '../../../games/knights/game-controller.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { type Decks, decksOf } from '../../../games/knights/model/game-data.js';
import { type KnightsMove, type KnightsRules, type KnightsView, partyOf } from '../../../games/knights/model/rules.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import type { GameView, Report } from '../../../games/knights/text/game-view.js';
import { describeEvent } from '../../../games/knights/text/wording.js';
import type { Guide } from '../../shell/how-to.js';
import { ControllerModel } from '../../ui/controller-model.js';
import type { MenuItem } from '../../ui/lists.js';
import { keepForTab, keptForTab } from '../../ui/local.js';
import { notify } from '../../ui/notices.js';
import { download } from '../../ui/transfer.js';
import { Playback } from './playback.js';

/** A save does not hold the battle report on screen. The tab stores the report's events under this key for a reload. */
const EVENTS_KEY = 'underhall/knights-events';

/** The rules refuse these moves by saying what to type in a terminal. The browser shows these texts instead. */
const REFUSALS: Readonly<Record<string, string>> = {
  'party-empty': 'Nobody is in the party. Pick a knight first.',
  'in-camp': 'The party is in camp. Pick your knights, then set out.',
  'on-quest': 'The party is on a quest. Press Y to go on, or N to turn home.',
  'choosing-fortune': 'Take a fortune first: pick a card, or press its number.',
  'choosing-road': 'Choose the way first: pick a road, or press its number.',
  'in-battle': 'The battle is not over. Pick a monster to attack, or press Space.',
  'monster-down': 'That monster has fallen. Pick another.',
  'no-escape': 'There is no fleeing from this battle.',
  'no-rest': 'The lord waits no longer. Pick a party to face him.',
};

export interface NewGameActions {
  onNew(): void;
  /** Starts a campaign with the same CSV files, against a lord (the final enemy) of this level. */
  onLord(level: number): void;
}

/** Shows Knights in the browser. The classic and campaign modes each have a subclass, with its own screens and keys. */
export abstract class BrowserView implements GameView {
  readonly state: ReadonlySignal<KnightsView>;
  /** Only screen readers are told this text. Everyone else sees the change itself. */
  readonly announcement: Signal<string> = signal('');
  abstract readonly guide: Guide;
  readonly menu: readonly MenuItem[] = [];
  readonly decks: Decks;
  /** The playback holds the events of the latest move, and knows how many of them the player has seen. */
  readonly playback: Signal<Playback>;
  protected readonly controller: GameController;
  #before: KnightsView;

  constructor(session: Session<KnightsRules>) {
    const saveRoster = (file: string, text: string): undefined => void download(file, text);
    this.controller = new GameController(session, this, { asksFirst: true, saveRoster });
    const model = new ControllerModel(this.controller, (events) =>
      events.length > 0 && !this.#tellsItself(events) ? 'card' : undefined,
    );
    this.state = computed(() => model.view);
    this.decks = decksOf(session.game.data);
    this.#before = model.view;
    // A game that is opened again shows how its last move ended, without playing it back.
    const { events = [] } = keptForTab<{ events: KnightsEvent[] }>(EVENTS_KEY, momentOf(model.view));
    this.playback = signal(new Playback(events, model.view));
    this.playback.peek().skip();
  }

  readonly execute = (move: KnightsMove): void => void this.controller.publish(this.controller.request([move]));

  /** Says whether a fight is still being animated. Until the animation ends, the screen must not show the result. */
  get behind(): boolean {
    return !this.playback.value.over;
  }

  happened(type: KnightsEvent['type']): boolean {
    return this.playback.value.events.some((event) => event.type === type);
  }

  abstract draw(props: NewGameActions): JSX.Element;

  /** Handles a key, and returns true if the game uses that key. Y and N mean the same in classic and campaign games. */
  press(key: string): boolean {
    if (key !== 'y' && key !== 'n') return this.pressOther(key);
    // Y and N are refused during the animation. The rules would accept the answer before the question is shown.
    if (this.behind) this.refuse('The battle is not over. Press Space to hurry it on.');
    else this.execute(key);
    return true;
  }

  protected abstract pressOther(key: string): boolean;

  show(report: Report, state: KnightsView): void {
    if (report.type === 'refused') notify(REFUSALS[report.code] ?? report.message, { brief: true });
    if (report.type === 'saved') notify(report.message, { brief: true });
    if (report.type !== 'played') return;
    const { events } = report;
    keepForTab(EVENTS_KEY, momentOf(state), { events });
    // A campaign's battle is played back a few rounds at a time, and each playback starts from the state before it.
    this.playback.value = new Playback(events, state.campaign ? this.#before : state);
    this.#before = state;
    this.announcement.value = this.#tellsItself(events) ? '' : tell(events, state);
  }

  /** Closes the report of a battle or a quest. */
  backToCamp(): void {
    keepForTab(EVENTS_KEY, momentOf(this.state.value), { events: [] });
    this.playback.value = new Playback([], this.state.value);
  }

  protected refuse(message: string): void {
    this.controller.publish(refused('wrong-key', message));
  }

  /** Says whether the events are a classic battle. That plays its own sounds, and screen readers read its log. */
  #tellsItself(events: readonly KnightsEvent[]): boolean {
    return !this.state.value.campaign && events.some(({ type }) => type === 'battle');
  }
}

/**
 * Returns a hash that tells one moment of a game from another. It does not hash the whole state, because a reopened
 * game lists the fields of its monsters in another order, and because a roster may have thousands of knights.
 */
function momentOf(state: KnightsView): string {
  const { status, victories, campaign, monsters } = state;
  const facts = [status, victories, campaign?.day, partyOf(state), monsters.map(({ hp }) => hp)];
  return fingerprint(JSON.stringify([history.state?.gameId, facts]));
}

/** Returns the text for screen readers: what happened, and each knight's health after a fight. */
function tell(events: readonly KnightsEvent[], state: KnightsView): string {
  const summary = summarize(events);
  const story = events.filter(({ type }) => type !== 'attack' && (type !== 'battle' || !summary));
  const health = summary && partyOf(state).map(({ name, hp, maxHp }) => `${name} has ${hp} of ${maxHp}.`);
  const why = describeStops(stopsOf(events, state), state);
  return [summary ?? [], story.map((event) => describeEvent(event, state)), health ?? [], why].flat().join(' ');
}
