import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { figure } from '../../../core/text/format.js';
import { isLastDay, nextLord } from '../../../games/knights/campaign/situation.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { knightOf } from '../../../games/knights/model/lookup.js';
import { describeScore, describeService, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Icon } from '../../art/icon.js';
import { Button } from '../../ui/buttons.js';
import { playSound } from '../../ui/sound.js';
import type { ScreenProps } from '../common/browser-view.js';
import { Portrait } from '../common/cards.js';
import { Lines } from '../common/log.js';
import { Key } from './keys.js';
import type { Situation } from './situation.js';

const UNTOLD: readonly KnightsEvent['type'][] = ['attack', 'battle', 'monster-fell', 'levelled', 'quest-ended'];

/** The end of a quest: who came back with what, and who has gained a level. */
export function Homecoming({ state, campaign, events, onDone }: Situation & { onDone(): void }): JSX.Element {
  const levels = events.filter((event) => event.type === 'levelled');
  const defeat = events.some((event) => event.type === 'battle-ended' && event.result === 'defeat');
  useEffect(() => playSound(levels.length > 0 ? 'win' : defeat ? 'fall' : 'card'), []);
  return (
    <div class="table scrolling">
      <h2 class={defeat ? 'ending defeat' : 'ending'}>{defeat ? 'Defeat' : 'Home again'}</h2>
      <ul class="promotions">
        {levels.map(({ knight: id, level }, turn) => (
          <li key={`${id} ${level}`} style={{ '--turn': turn }}>
            <Portrait of={{ id, name: '' }} />
            <b>Level {level}</b>
            <span class="name">{knightOf(state, id)?.name}</span>
          </li>
        ))}
      </ul>
      <div class="log tale">
        <p>{summarize(events)}</p>
        <Lines events={events.filter(({ type }) => !UNTOLD.includes(type))} state={state} />
      </div>
      <Button class="primary" icon="campfire" onClick={onDone}>
        {isLastDay(campaign) ? 'To the last stand' : `On to day ${campaign.day}`}
        <Key name="space" />
      </Button>
    </div>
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
  useEffect(() => playSound(won ? 'win' : 'fall'), []);
  return (
    <div class="table scrolling">
      <Icon name={won ? 'old-lantern' : 'crowned-skull'} class="lantern" />
      <h2 class={won ? 'ending' : 'ending defeat'}>{won ? 'The lord has fallen' : 'The company is lost'}</h2>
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
          .map((service) => (
            <li key={service.id} class={service.fellOnDay ? 'gone' : ''}>
              <Portrait of={{ id: service.id, name: '' }} />
              <p>
                <b>{knightOf(state, service.id)?.name}</b>
                <span class="quiet"> {describeService(service, campaign)}</span>
              </p>
            </li>
          ))}
      </ul>
    </div>
  );
}
