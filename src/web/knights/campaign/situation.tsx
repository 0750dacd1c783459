import type { JSX } from 'preact';
import { percent } from '../../../core/text/format.js';
import type { CampaignView, Forecast, Prospect } from '../../../games/knights/model/campaign-view.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';

/** What every screen of a campaign is given. */
export interface Situation {
  readonly state: KnightsView;
  readonly campaign: CampaignView;
  /** What the latest command brought about. */
  readonly events: readonly KnightsEvent[];
  /** Empty until the worker has answered. */
  readonly forecast: Forecast;
  execute(command: string): void;
}

/** The odds beside a choice. It keeps its room while they are being computed. */
export function Chances({ of }: { of: Prospect | undefined }): JSX.Element {
  const grade = of && (of.win > 0.85 && of.falls < 0.5 ? 'hale' : of.win > 0.5 ? 'hurt' : 'dire');
  return (
    <span class={`chances ${grade ?? ''}`}>
      {of && (
        <>
          <b> {percent(of.win)} win</b>
          {of.falls < 0.05 ? (
            <span class="unseen">, a fall is unlikely</span>
          ) : (
            <span> {of.falls.toFixed(1)} knights fall</span>
          )}
        </>
      )}
    </span>
  );
}
