import './endings.css';
import './homecoming.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { figure } from '../../../core/text/format.js';
import { isLastDay, nextLord } from '../../../games/knights/campaign/situation.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { knightOf } from '../../../games/knights/model/lookup.js';
import { describeScore, describeService, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Button } from '../../ui/buttons.js';
import { FreshButton } from '../../ui/fresh-button.js';
import { playSound } from '../../ui/sound.js';
import type { ScreenProps } from '../common/browser-view.js';
import { Portrait } from '../common/cards.js';
import { KnightOrGrave } from '../common/knight-or-grave.js';
import { Lines } from '../common/log.js';
import { MonsterFigure } from '../figures/index.js';
import { Ribbon } from '../scene/banners.js';
import { Hoard } from '../scenery/hoard.js';
import { Stage } from '../scenery/stage.js';
import { Tent } from '../scenery/tent.js';
import { Key } from './keys.js';
import type { Situation } from './situation.js';

const UNTOLD: readonly KnightsEvent['type'][] = ['attack', 'battle', 'monster-fell', 'levelled', 'quest-ended'];

/** The end of a quest: who came back with what, and who has gained a level. */
export function Homecoming({ state, campaign, events, onDone }: Situation & { onDone(): void }): JSX.Element {
  const levels = events.filter((event) => event.type === 'levelled');
  const party = state.knights.filter(({ id }) => events.some((event) => 'knight' in event && event.knight === id));
  const defeat = events.some((event) => event.type === 'battle-ended' && event.result === 'defeat');
  useEffect(() => playSound(levels.length > 0 ? 'level' : defeat ? 'defeat' : 'card'), []);
  return (
    <div class="table scrolling return">
      <Stage class={defeat ? 'homecoming lost' : 'homecoming'}>
        <Tent />
        <Tent />
        <Ribbon silk={defeat ? 'defeat' : 'victory'}>{defeat ? 'Defeat' : 'Home again'}</Ribbon>
        <ul class="promotions">
          {party.map((knight, turn) => {
            const level = levels.findLast((event) => event.knight === knight.id)?.level;
            return (
              <li key={knight.id} class={level ? 'radiant' : ''} style={{ '--turn': turn }}>
                <KnightOrGrave of={knight} />
                {level && <b>Level {level}</b>}
                <span class="name">{knight.name}</span>
              </li>
            );
          })}
        </ul>
      </Stage>
      <div class="log tale">
        <p>{summarize(events)}</p>
        <Lines events={events.filter(({ type }) => !UNTOLD.includes(type))} state={state} />
      </div>
      <FreshButton class="primary" icon="campfire" onClick={onDone}>
        {isLastDay(campaign) ? 'To the last stand' : `On to day ${campaign.day}`}
        <Key name="space" />
      </FreshButton>
    </div>
  );
}

/** The survivors round the lord's hoard, or the lord among their graves. */
function Finale({ state, campaign }: Pick<Situation, 'state' | 'campaign'>): JSX.Element {
  const won = state.status === 'won';
  const [lord] = campaign.lord;
  const shown = state.knights.filter(({ hp }) => !won || hp > 0);
  const rank = (side: number): JSX.Element => (
    <div class={won ? 'rank survivors' : 'rank'}>
      {shown.map(
        (knight, turn) =>
          turn % 2 === side && (
            <span key={knight.id} style={{ '--turn': turn }}>
              <KnightOrGrave of={knight} />
            </span>
          ),
      )}
    </div>
  );
  return (
    <Stage class={won ? 'finale' : 'finale lost'}>
      <Ribbon silk={won ? 'victory' : 'defeat'}>{won ? 'The lord has fallen' : 'The company is lost'}</Ribbon>
      {rank(0)}
      <div class={won ? 'centrepiece radiant' : 'centrepiece'}>
        {won ? <Hoard /> : lord && <MonsterFigure monster={lord} lord />}
      </div>
      {rank(1)}
    </Stage>
  );
}

/** The end of the campaign, and who did what. */
export function Chronicle({
  state,
  campaign,
  onNew,
  onLord,
}: Situation & Pick<ScreenProps, 'onNew' | 'onLord'>): JSX.Element {
  const won = state.status === 'won';
  const next = nextLord(state);
  useEffect(() => playSound(won ? 'win' : 'defeat'), []);
  return (
    <div class="table scrolling">
      <Finale state={state} campaign={campaign} />
      <p class="final-score">
        <b>Score {figure(campaign.score)} </b>
        <span class="quiet">{describeScore(campaign)}</span>
      </p>
      <div class="row onward">
        {next && (
          <Button class="primary" icon="crowned-skull" onClick={() => onLord(next)}>
            Next lord: level {next}
          </Button>
        )}
        <Button class={next ? '' : 'primary'} onClick={() => onNew()}>
          New campaign
        </Button>
      </div>
      <ul class="chronicle" aria-label="The chronicle">
        {campaign.company
          .toSorted((a, b) => b.dealt - a.dealt)
          .map((service) => {
            const knight = knightOf(state, service.id);
            return (
              <li key={service.id} class={service.fellOnDay ? 'gone' : ''}>
                {knight && <Portrait of={knight} />}
                <p>
                  <b>{knight?.name}</b>
                  <span class="quiet"> {describeService(service, campaign)}</span>
                </p>
              </li>
            );
          })}
      </ul>
    </div>
  );
}
