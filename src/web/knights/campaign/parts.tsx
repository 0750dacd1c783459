import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { percent } from '../../../core/text/format.js';
import type { CampaignView, Prospect, Prospects } from '../../../games/knights/model/campaign-view.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsMove, KnightsView } from '../../../games/knights/model/rules.js';
import styles from './parts.module.css';

export interface Situation {
  readonly state: KnightsView;
  readonly campaign: CampaignView;
  readonly events: readonly KnightsEvent[];
  /** This holds the odds of each choice. It is empty until the worker thread has computed them. */
  readonly forecast: Prospects;
  execute(move: KnightsMove): void;
}

/** These CSS classes lay a screen out as one centred column, which scrolls. */
export const campaignColumn = clsx('scrolling', styles.column);

/** Shows a choice's chance of winning. The element keeps its size while the chance is computed, so nothing moves. */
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

/** These keys pick the campaign's twelve knights, in order of id. */
export const COMPANY_KEYS = [...'1234567890ab'];
/** These keys make the party's four knights flee. They are letters because the digits choose a monster to attack. */
export const FLEE_KEYS = [...'abcd'];
export const FLEE_ALL_KEY = 'x';
/** Z is the key for resting. R can't be used, because `shortcutsOf` also reports Ctrl+Y (redo) as R. */
export const REST_KEY = 'z';

/** Shows the keyboard shortcut on a button. Screen readers skip it, because the help lists all the keys. */
export function KeyCap({ name }: { name: string | number | undefined }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd element can't take the focus.
    <kbd class={styles.shortcut} aria-hidden="true">
      {name}
    </kbd>
  );
}

/** This maps a level of the lord (the final enemy) to the name of that difficulty. */
export const DIFFICULTIES: Readonly<Record<number, string>> = { 4: 'Gentle', 5: 'Fair', 6: 'Hard', 7: 'Grim' };
