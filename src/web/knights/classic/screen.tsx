import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import { nextBattle } from '../../../games/knights/classic/game.js';
import { tallyOf } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import type { Guide } from '../../shell/how-to.js';
import { Button, FreshButton } from '../../ui/buttons.js';
import { useFirstVisit } from '../../ui/play-area.js';
import { BrowserView } from '../common/browser-view.js';
import { CampLayout } from '../common/camp.js';
import { CardRoom, slip } from '../common/card-room.js';
import { EventLines, RollsButton } from '../common/log.js';
import { toggleCommand } from '../common/party.js';
import { BattleLog, BattleScene, SpeedAndSkip } from '../scene/battle.js';
import { FortuneCard, Portrait } from '../scene/index.js';
import { Ribbon } from '../scene/notices.js';
import { FighterBadge } from '../scene/rank.js';
import styles from './fortunes.module.css';
import { MonsterChart, OddsDial, useOdds } from './odds.js';
import { RosterSearch } from './roster-search.js';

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

/** Shows the classic mode: the camp, the fortunes (cards that change a knight's stats), and each whole battle. */
export class ClassicScreens extends BrowserView {
  readonly guide = GUIDE;
  override readonly menu = [
    {
      icon: 'download',
      label: 'Download the roster as CSV',
      act: () => this.controller.publish(this.controller.saveRoster('')),
    },
  ] as const;
  /** This holds the playback for which the player has closed the fortune cards and begun the battle. */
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

  /** Space and Enter move to the next screen. They never answer whether the party continues its quest. */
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
  const state = view.state.value;
  const matchup = useMemo(() => nextBattle(state, view.decks), [state, view]);
  const primer = useFirstVisit('knights') ? GUIDE.primer : undefined;
  if (!view.showsBattle) return <ClassicCamp view={view} matchup={matchup} primer={primer} />;
  if (view.showsFortunes)
    return <DealtFortunes knights={view.playback.value.lineUp.knights} onDone={view.beginBattle} />;
  return <ClassicBattle view={view} matchup={matchup} />;
}

interface ScreenProps {
  view: ClassicScreens;
  /** `matchup` describes the party's next battle. It is undefined if the party is empty. */
  matchup: Matchup | undefined;
}

function ClassicCamp({ view, matchup, primer }: ScreenProps & { primer: string | undefined }): JSX.Element {
  const [state, execute] = [view.state.value, view.execute];
  const toggle = (knight: KnightView): void => execute(toggleCommand(knight, state));
  return (
    <CampLayout
      state={state}
      onRemove={toggle}
      outlook={<MonsterChart matchup={matchup} />}
      outlookTitle="Against each monster"
      outlookButton={{ class: 'bare square', icon: 'chart-bar', label: 'Against each monster' }}
      odds={<OddsDial matchup={matchup} />}
      buttons={
        <Button class="primary" icon="crossed-swords" off={!matchup} onClick={() => execute('quest')}>
          Set out
        </Button>
      }
    >
      {primer && state.party.length === 0 && <p class="message hint">{primer}</p>}
      <RosterSearch knights={state.knights} party={state.party} onToggle={toggle} />
    </CampLayout>
  );
}

function DealtFortunes({ knights, onDone }: { knights: readonly KnightView[]; onDone(): void }): JSX.Element {
  return (
    <CardRoom class={styles.fortunes} behind={<h2 class={slip}>Fortunes</h2>}>
      <ul class={styles.spread} aria-live="polite">
        {knights.map(
          (knight, turn) =>
            knight.fortune && (
              <li key={knight.id}>
                <span class={styles.holder}>
                  <Portrait of={knight} />
                  <b class={slip}>{knight.name}</b>
                </span>
                <FortuneCard fortune={knight.fortune} turn={turn} />
              </li>
            ),
        )}
      </ul>
      <Button class="primary" icon="crossed-swords" onClick={onDone}>
        To battle
      </Button>
    </CardRoom>
  );
}

function ClassicBattle({ view, matchup }: ScreenProps): JSX.Element {
  const playback = view.playback.value;
  const { events, seen, state } = playback;
  const reward = ({ id }: KnightView): JSX.Element | false => {
    const { xp } = tallyOf(id, seen);
    return xp > 0 && <FighterBadge key={xp}>+{xp} XP</FighterBadge>;
  };
  return (
    <BattleScene
      {...playback.sceneProps}
      underKnight={reward}
      log={
        <BattleLog label="Battle log" role="log">
          <EventLines events={seen.filter(({ type }) => type !== 'attack' && type !== 'fortune')} state={state} />
        </BattleLog>
      }
      controls={
        <>
          <RollsButton events={seen} state={state} />
          {playback.over ? <AfterBattle view={view} matchup={matchup} /> : <SpeedAndSkip onSkip={playback.skip} />}
        </>
      }
    >
      {events.length === 0 && <Ribbon silk="victory" />}
    </BattleScene>
  );
}

function AfterBattle({ view, matchup }: ScreenProps): JSX.Element {
  const onQuest = view.state.value.status === 'quest';
  const win = useOdds(onQuest ? matchup : undefined);
  if (!onQuest)
    return (
      <FreshButton class="primary" icon="campfire" onClick={() => view.backToCamp()}>
        Back to camp
      </FreshButton>
    );
  return (
    <>
      <FreshButton icon="campfire" onClick={() => view.execute('n')}>
        Turn home
      </FreshButton>
      <FreshButton class="primary" onClick={() => view.execute('y')}>
        Go on{win !== undefined && ` · ${percent(win)}`}
      </FreshButton>
    </>
  );
}
