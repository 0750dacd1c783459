import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { nextBattle } from '../../../games/knights/classic/matchup.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import type { Guide } from '../../shell/how-to.js';
import { FreshButton } from '../../ui/fresh-button.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { BrowserView, type ScreenProps } from '../common/browser-view.js';
import { keptEvents } from '../common/last-events.js';
import { Playback } from '../common/playback.js';
import { ClassicBattle } from './battle.js';
import { ClassicCamp } from './camp.js';
import { DealtFortunes } from './fortunes.js';
import { useOdds } from './odds.js';

const GUIDE: Guide = {
  primer: 'Pick up to four knights, watch the odds change, then set out.',
  points: [
    ['visored-helm', 'Pick up to four knights and set out. Each draws a fortune, good or bad, for the quest.'],
    ['crosshair', "An attack hits when a D20 plus the attacker's hit is greater than the armor."],
    ['broadsword', 'A hit deals one roll of the damage die. Each monster felled is 1 XP for every knight standing.'],
    ['hearts', 'Wounds stay while a knight is in the party. Send him back to the roster to heal him. Nobody dies.'],
  ],
  keys: [
    ['Space', 'set out, begin or skip a battle'],
    ['Y N', 'go on, turn home'],
  ],
};

/** Classic quests: the camp, and battles that are played back blow by blow. */
export class ClassicScreens extends BrowserView {
  readonly guide = GUIDE;
  override readonly menu = [
    {
      icon: 'download',
      label: 'Download the roster as CSV',
      act: () => this.controller.publish(this.controller.saveRoster('')),
    },
  ] as const;
  /** The battle on screen, which the rules have already fought. */
  readonly playback = signal(reopened(this.state.peek()));
  /** Whether the fortunes are still on the table, before the first blow. */
  readonly drawing = signal(false);

  override get behind(): boolean {
    return this.playback.value?.over === false;
  }

  draw(props: ScreenProps): JSX.Element {
    return <Screen {...props} view={this} />;
  }

  /** Space does the obvious next thing, short of deciding whether to go on. */
  press(key: string): boolean {
    if (key === 'y' || key === 'n') {
      this.answer(key);
      return true;
    }
    if (key !== ' ' && key !== 'enter') return false;
    const battle = this.playback.value;
    if (!battle) this.execute('quest');
    else if (this.drawing.value) this.drawing.value = false;
    else if (!battle.over) battle.skip();
    else if (this.state.value.status === 'camp') this.backToCamp();
    return true;
  }

  override backToCamp(): void {
    super.backToCamp();
    this.playback.value = undefined;
  }

  protected override played(events: readonly KnightsEvent[], state: KnightsView): void {
    const fought = hasBattle(events);
    this.playback.value = fought ? new Playback(events, state) : undefined;
    this.drawing.value = events.some(({ type }) => type === 'fortune');
    if (fought) this.announcement.value = '';
    else super.played(events, state);
  }
}

function hasBattle(events: readonly KnightsEvent[]): boolean {
  return events.some(({ type }) => type === 'battle');
}

/** A reopened game shows how its last battle ended: in full after a reload, and on a quest at least the victory. */
function reopened(state: KnightsView): Playback | undefined {
  const events = keptEvents(state);
  if (!hasBattle(events) && state.status !== 'quest') return undefined;
  const playback = new Playback(events, state);
  playback.skip();
  return playback;
}

function Screen({ view, decks, execute }: ScreenProps & { view: ClassicScreens }): JSX.Element {
  const [state, playback] = [view.state.value, view.playback.value];
  const matchup = useMemo(() => nextBattle(state, decks), [state, decks]);
  const firstVisit = useFirstVisit('knights');
  if (!playback)
    return (
      <ClassicCamp state={state} matchup={matchup} primer={firstVisit ? GUIDE.primer : undefined} execute={execute} />
    );
  if (view.drawing.value)
    return (
      <DealtFortunes
        knights={playback.lineUp.knights}
        onDone={() => {
          view.drawing.value = false;
        }}
      />
    );
  return (
    <ClassicBattle playback={playback}>
      {state.status === 'quest' ? (
        <GoOn matchup={matchup} execute={execute} />
      ) : (
        <FreshButton class="primary" icon="campfire" onClick={() => view.backToCamp()}>
          Back to camp
        </FreshButton>
      )}
    </ClassicBattle>
  );
}

function GoOn({ matchup, execute }: { matchup: Matchup | undefined; execute: ScreenProps['execute'] }): JSX.Element {
  const win = useOdds(matchup);
  return (
    <>
      <FreshButton icon="campfire" onClick={() => execute('n')}>
        Turn home
      </FreshButton>
      <FreshButton class="primary" onClick={() => execute('y')}>
        Go on{win !== undefined && ` · ${percent(win)}`}
      </FreshButton>
    </>
  );
}
