import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { refused } from '../../../core/commands.js';
import type { Session } from '../../../core/session.js';
import { stopsOf } from '../../../games/knights/campaign/stops.js';
import { GameController } from '../../../games/knights/game-controller.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { Decks } from '../../../games/knights/model/game-data.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsMove, KnightsRules, KnightsView } from '../../../games/knights/model/rules.js';
import { numberMoves } from '../../../games/knights/shorthand.js';
import { describeStops, summarize } from '../../../games/knights/text/campaign-wording.js';
import type { GameView, Report } from '../../../games/knights/text/game-view.js';
import { describeEvent } from '../../../games/knights/text/wording.js';
import type { Guide } from '../../shell/how-to.js';
import { ControllerModel } from '../../ui/controller-model.js';
import type { MenuItem } from '../../ui/lists.js';
import { notify } from '../../ui/notices.js';
import { download } from '../../ui/transfer.js';
import { keepEvents } from './last-events.js';
import { describeRefusal } from './refusals.js';

/** Every screen is given these props, besides the observation. */
export interface ScreenProps {
  readonly decks: Decks;
  execute(move: KnightsMove): void;
  onNew(): void;
  /** Starts a campaign with the same files against a lord of this level. */
  onLord(level: number): void;
}

/** Shows Knights in the browser. Each set of rules has a subclass, with its own screens and keys. */
export abstract class BrowserView implements GameView {
  readonly state: ReadonlySignal<KnightsView>;
  /** Only screen readers are told this text. Everyone else sees the change itself. */
  readonly announcement: Signal<string> = signal('');
  abstract readonly guide: Guide;
  /** These rules add these items to the menu. */
  readonly menu: readonly MenuItem[] = [];
  protected readonly controller: GameController;

  constructor(session: Session<KnightsRules>) {
    const saveRoster = (file: string, text: string): undefined => void download(file, text);
    this.controller = new GameController(session, this, { asksFirst: true, saveRoster });
    const model = new ControllerModel(this.controller, (events) => {
      // A classic battle makes its own sounds as it is played back.
      const isClassicBattle = !session.game.setup.rules && events.some(({ type }) => type === 'battle');
      return events.length > 0 && !isClassicBattle ? 'card' : undefined;
    });
    this.state = computed(() => model.view);
  }

  /** The buttons and keys make their moves through this function. */
  readonly execute = (move: KnightsMove): void => void this.controller.publish(this.controller.request([move]));

  /** This is true while the screen is still playing back a battle, so that showing the progress would spoil its end. */
  get behind(): boolean {
    return false;
  }

  abstract draw(props: ScreenProps): JSX.Element;

  /** Handles a key. Returns false if these rules have no use for it. */
  abstract press(key: string): boolean;

  show(report: Report, state: KnightsView): void {
    if (report.type === 'refused') notify(describeRefusal(report), { brief: true });
    if (report.type === 'saved') notify(report.message, { brief: true });
    if (report.type !== 'played') return;
    keepEvents(report.events, state);
    this.played(report.events, state);
  }

  /** Leaves the report of a battle or a quest. */
  backToCamp(): void {
    keepEvents([], this.state.value);
  }

  /** Answers y or n, but not during a battle's playback, when the screen has not yet asked the question. */
  protected answer(key: 'y' | 'n'): void {
    if (this.behind)
      this.controller.publish(refused('unseen-battle', 'The battle is not over. Press Space to hurry it on.'));
    else this.execute(key);
  }

  /** Takes the fortune, road or target that has this number. */
  protected pickNumber(digit: string): void {
    const [move] = numberMoves(digit, this.state.value) ?? [];
    if (move) this.execute(move);
    else this.controller.publish(refused('no-such-key', 'That key does nothing here. Press ? to see the keys.'));
  }

  protected played(events: readonly KnightsEvent[], state: KnightsView): void {
    this.announcement.value = tell(events, state);
  }
}

/** Tells a screen reader what others see at a glance: what happened, and after a fight, everyone's health. */
function tell(events: readonly KnightsEvent[], state: KnightsView): string {
  const summary = summarize(events);
  const story = events.filter(({ type }) => type !== 'attack' && (type !== 'battle' || !summary));
  const health = summary && partyOf(state).map(({ name, hp, maxHp }) => `${name} has ${hp} of ${maxHp}.`);
  const why = describeStops(stopsOf(events, state), state);
  return [summary ?? [], story.map((event) => describeEvent(event, state)), health ?? [], why].flat().join(' ');
}
