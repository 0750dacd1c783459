import { batch, type Signal, signal } from '@preact/signals';
import type { KnightsView } from '../../games/knights/game.js';
import type { GameView, Report } from '../../games/knights/game-view.js';
import { describeReport } from '../../games/knights/wording.js';
import { notify } from '../shell/notices.js';
import { playSound } from '../shell/sound.js';
import { Playback } from './playback.js';

/** The console's sibling: it keeps what it is shown in signals, for the page to draw. */
export class BrowserView implements GameView {
  readonly state: Signal<KnightsView>;
  /** For screen readers. Everyone else sees the change itself. */
  readonly announcement: Signal<string> = signal('');
  /** The battle on screen. The rules have already fought it; this only plays it out. */
  readonly playback: Signal<Playback | undefined> = signal();

  constructor(state: KnightsView) {
    this.state = signal(state);
  }

  show(report: Report, state: KnightsView): void {
    const text = describeReport(report, state);
    if (report.type === 'refused') playSound('refuse');
    if (report.type === 'refused' || report.type === 'saved') notify(text, { brief: true });
    batch(() => {
      this.state.value = state;
      if (report.type === 'opening' && state.status === 'quest') this.playback.value = Playback.aftermath(state);
      if (report.type !== 'played') return;
      const fought = report.events.some(({ type }) => type === 'battle');
      this.playback.value = fought ? new Playback(report.events, state) : undefined;
      this.announcement.value = fought ? '' : text;
      if (!fought) playSound('card');
    });
  }
}
