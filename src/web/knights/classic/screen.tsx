import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { nextBattle } from '../../../games/knights/classic/game.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import type { Guide } from '../../shell/how-to.js';
import { FreshButton } from '../../ui/buttons.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { BrowserView } from '../common/browser-view.js';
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

/** Shows classic quests: the camp, the fortunes, and each battle from its start to its end. */
export class ClassicScreens extends BrowserView {
  readonly guide = GUIDE;
  override readonly menu = [
    {
      icon: 'download',
      label: 'Download the roster as CSV',
      act: () => this.controller.publish(this.controller.saveRoster('')),
    },
  ] as const;
  /** This is the playback whose fortunes the player has finished looking at. */
  readonly #begun = signal(this.playback.peek());

  get showsFortunes(): boolean {
    return this.happened('fortune') && this.#begun.value !== this.playback.value;
  }

  get showsBattle(): boolean {
    return this.happened('battle') || this.state.value.status === 'quest';
  }

  readonly beginBattle = (): void => {
    this.#begun.value = this.playback.value;
  };

  draw(): JSX.Element {
    return <Screen view={this} />;
  }

  /** Space does the obvious next thing, but it never decides whether the party goes on. */
  protected pressOther(key: string): boolean {
    if (key !== ' ' && key !== 'enter') return false;
    if (!this.showsBattle) this.execute('quest');
    else if (this.showsFortunes) this.beginBattle();
    else if (this.behind) this.playback.value.skip();
    else if (this.state.value.status === 'camp') this.backToCamp();
    return true;
  }
}

function Screen({ view }: { view: ClassicScreens }): JSX.Element {
  const { decks, execute } = view;
  const [state, playback] = [view.state.value, view.playback.value];
  const matchup = useMemo(() => nextBattle(state, decks), [state, decks]);
  const primer = useFirstVisit('knights') ? GUIDE.primer : undefined;
  if (!view.showsBattle) return <ClassicCamp state={state} matchup={matchup} primer={primer} execute={execute} />;
  if (view.showsFortunes) return <DealtFortunes knights={playback.lineUp.knights} onDone={view.beginBattle} />;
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

function GoOn({ matchup, execute }: { matchup: Matchup | undefined; execute: BrowserView['execute'] }): JSX.Element {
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
