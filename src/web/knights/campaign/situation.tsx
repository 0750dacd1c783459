import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { percent } from '../../../core/text/format.js';
import type { CampaignView, Forecast, Prospect } from '../../../games/knights/model/campaign-view.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsMove, KnightsView } from '../../../games/knights/model/rules.js';
import styles from './situation.module.css';

/** Every screen of a campaign is given these props. */
export interface Situation {
  readonly state: KnightsView;
  readonly campaign: CampaignView;
  /** The latest command caused these events. */
  readonly events: readonly KnightsEvent[];
  /** The forecast is empty until the worker has answered. */
  readonly forecast: Forecast;
  execute(move: KnightsMove): void;
}

/** Lays out a screen that is one centred column, which scrolls. */
export function CampaignColumn({
  class: extra,
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return <div class={clsx('scrolling', styles.column, extra)}>{children}</div>;
}

/** Shows the odds of a choice. It keeps its size while the odds are being worked out, so that nothing moves. */
export function Chances({ of, class: extra }: { of: Prospect | undefined; class?: string }): JSX.Element {
  const grade = of && (of.win > 0.85 && of.falls < 0.5 ? 'good' : of.win > 0.5 ? 'accent' : 'bad');
  return (
    <span class={clsx(styles.chances, extra)} style={grade && { '--grade': `var(--${grade})` }}>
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
