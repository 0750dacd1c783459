import { batch, type Signal, signal } from '@preact/signals';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { summarize } from '../../../games/knights/text/campaign-wording.js';
import type { GameView, Report } from '../../../games/knights/text/game-view.js';
import { describeEvent, describeReport } from '../../../games/knights/text/wording.js';
import { notify } from '../../ui/notices.js';
import { playSound } from '../../ui/sound.js';
import { Playback } from '../classic/playback.js';

/** The console's sibling: it keeps what it is shown in signals, for the page to draw. */
export class BrowserView implements GameView {
  readonly state: Signal<KnightsView>;
  /** For screen readers. Everyone else sees the change itself. */
  readonly announcement: Signal<string> = signal('');
  /** The battle on screen. The rules have already fought it; this only plays it out. */
  readonly playback: Signal<Playback | undefined> = signal();

  /** What the latest command brought about. */
  readonly events: Signal<readonly KnightsEvent[]> = signal([]);

  constructor(state: KnightsView) {
    this.state = signal(state);
  }

  show(report: Report, state: KnightsView): void {
    const text = report.type === 'played' ? tell(report.events, state) : describeReport(report, state);
    if (report.type === 'refused') playSound('refuse');
    if (report.type === 'refused' || report.type === 'saved') notify(text, { brief: true });
    batch(() => {
      this.state.value = state;
      if (report.type === 'opening' && state.status === 'quest' && !state.campaign)
        this.playback.value = Playback.aftermath(state);
      if (report.type !== 'played') return;
      this.events.value = report.events;
      // A campaign stops for orders so often that its rounds are summed up, not played out.
      const fought = !state.campaign && report.events.some(({ type }) => type === 'battle');
      this.playback.value = fought ? new Playback(report.events, state) : undefined;
      this.announcement.value = fought ? '' : text;
      if (!fought) playSound('card');
    });
  }
}

/** What a sighted player takes in at a glance: the story, and after blows, everyone's health. */
function tell(events: readonly KnightsEvent[], state: KnightsView): string {
  const summary = summarize(events);
  const story = events.filter(({ type }) => type !== 'attack' && (type !== 'battle' || !summary));
  const health = summary && partyOf(state).map(({ name, hp, maxHp }) => `${name} has ${hp} of ${maxHp}.`);
  return [summary ?? [], story.map((event) => describeEvent(event, state)), health ?? []].flat().join(' ');
}
