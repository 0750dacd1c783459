import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import type { KnightsGame } from '../../../games/knights/classic/game.js';
import type { Matchup } from '../../../games/knights/odds/estimate.js';
import type { Guide } from '../../shell/how-to.js';
import { Button } from '../../ui/buttons.js';
import { useFirstVisit } from '../../ui/play-area.js';
import type { BrowserView } from '../shared/browser-view.js';
import { Battle } from './battle.js';
import { Camp } from './camp.js';
import { useOdds } from './odds.js';

export const CLASSIC_GUIDE: Guide = {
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

/** Space does the obvious next thing, short of deciding whether to go on. */
export function proceed({ playback, state }: BrowserView, execute: (command: string) => void): void {
  const battle = playback.value;
  if (!battle) execute('quest');
  else if (battle.drawing.value) battle.drawing.value = false;
  else if (!battle.over) battle.skip();
  else if (state.value.status === 'camp') playback.value = undefined;
}

interface ClassicProps {
  game: KnightsGame;
  view: BrowserView;
  execute(command: string): void;
}

/** The classic rules' two screens: the camp, and a battle being played out. */
export function Classic({ game, view, execute }: ClassicProps): JSX.Element {
  const [state, playback] = [view.state.value, view.playback.value];
  const matchup = useMemo(() => game.nextBattle(), [game, state]);
  const firstVisit = useFirstVisit('knights');
  if (!playback)
    return (
      <Camp state={state} matchup={matchup} primer={firstVisit ? CLASSIC_GUIDE.primer : undefined} execute={execute} />
    );
  return (
    <Battle playback={playback}>
      {state.status === 'quest' ? (
        <GoOn matchup={matchup} execute={execute} />
      ) : (
        <Button class="primary" icon="campfire" onClick={() => proceed(view, execute)}>
          Back to camp
        </Button>
      )}
    </Battle>
  );
}

function GoOn({ matchup, execute }: { matchup: Matchup | undefined; execute(command: string): void }): JSX.Element {
  const win = useOdds(matchup);
  return (
    <>
      <Button icon="campfire" onClick={() => execute('n')}>
        Turn home
      </Button>
      <Button class="primary" onClick={() => execute('y')}>
        Go on{win !== undefined && ` · ${percent(win)}`}
      </Button>
    </>
  );
}
