import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { figure } from '../../../core/text/format.js';
import { isLastDay, nextLord } from '../../../games/knights/campaign/situation.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { knightOf } from '../../../games/knights/model/rules.js';
import { describeScoreParts, describeService, summarize } from '../../../games/knights/text/campaign-wording.js';
import { Button, FreshButton } from '../../ui/buttons.js';
import { playSound } from '../../ui/sound.js';
import type { NewGameActions } from '../common/browser-view.js';
import { EventLines } from '../common/log.js';
import { CaveStage, Hoard, MonsterFigure, Portrait } from '../scene/index.js';
import { Ribbon } from '../scene/notices.js';
import { Tent } from '../scenery/props.js';
import styles from './endings.module.css';
import { campaignColumn, KeyCap, type Situation } from './parts.js';

const UNTOLD: readonly KnightsEvent['type'][] = ['attack', 'battle', 'monster-fell', 'levelled', 'quest-ended'];

export function Homecoming({ state, campaign, events, onDone }: Situation & { onDone(): void }): JSX.Element {
  const levels = events.filter((event) => event.type === 'levelled');
  const party = state.knights.filter(({ id }) => events.some((event) => 'knight' in event && event.knight === id));
  const defeat = events.some((event) => event.type === 'battle-ended' && event.result === 'defeat');
  useEffect(() => playSound(levels.length > 0 ? 'level' : defeat ? 'defeat' : 'card'), []);
  return (
    <div class={clsx(campaignColumn, styles.return)}>
      <CaveStage class={clsx(styles.homecoming, defeat && styles.lost)}>
        <Tent class={styles.tent} />
        <Tent class={styles.tent} />
        <Ribbon silk={defeat ? 'defeat' : 'victory'}>{defeat ? 'Defeat' : 'Home again'}</Ribbon>
        <ul class={styles.promotions}>
          {party.map((knight, turn) => {
            const level = levels.findLast((event) => event.knight === knight.id)?.level;
            return (
              <li key={knight.id} class={clsx(level && styles.radiant)} style={{ '--turn': turn }}>
                <Portrait of={knight} orGrave class={clsx(level && styles.leaping)} />
                {level && <b>Level {level}</b>}
                <span class={styles.name}>{knight.name}</span>
              </li>
            );
          })}
        </ul>
      </CaveStage>
      <div class={styles.tale}>
        <p>{summarize(events)}</p>
        <EventLines events={events.filter(({ type }) => !UNTOLD.includes(type))} state={state} />
      </div>
      <FreshButton class="primary" icon="campfire" onClick={onDone}>
        {isLastDay(campaign) ? 'To the last stand' : `On to day ${campaign.day}`}
        <KeyCap name="space" />
      </FreshButton>
    </div>
  );
}

/** Draws the survivors around the treasure after a win, or the lord (the final enemy) among graves after a loss. */
function Finale({ state, campaign }: Pick<Situation, 'state' | 'campaign'>): JSX.Element {
  const won = state.status === 'won';
  const [lord] = campaign.lord;
  const shown = state.knights.filter(({ hp }) => !won || hp > 0);
  const rank = (side: number): JSX.Element => (
    <div class={styles.rank}>
      {shown.map(
        (knight, turn) =>
          turn % 2 === side && (
            <span key={knight.id} style={{ '--turn': turn }}>
              <Portrait of={knight} orGrave class={clsx(won && styles.leaping)} />
            </span>
          ),
      )}
    </div>
  );
  return (
    <CaveStage class={clsx(styles.finale, !won && styles.lost)}>
      <Ribbon class={styles.title} silk={won ? 'victory' : 'defeat'}>
        {won ? 'The lord has fallen' : 'The company is lost'}
      </Ribbon>
      {rank(0)}
      <div class={clsx(styles.centrepiece, won && styles.radiant)}>
        {won ? <Hoard /> : lord && <MonsterFigure monster={lord} lord />}
      </div>
      {rank(1)}
    </CaveStage>
  );
}

export function Chronicle({ state, campaign, onNew, onLord }: Situation & NewGameActions): JSX.Element {
  const won = state.status === 'won';
  const next = nextLord(state);
  useEffect(() => playSound(won ? 'win' : 'defeat'), []);
  return (
    <div class={campaignColumn}>
      <Finale state={state} campaign={campaign} />
      <p class={styles.finalScore}>
        <b>Score {figure(campaign.score)} </b>
        <span class="quiet">{describeScoreParts(campaign)}</span>
      </p>
      <div class={clsx('row', styles.onward)}>
        {next && (
          <Button class="primary" icon="crowned-skull" onClick={() => onLord(next)}>
            Next lord: level {next}
          </Button>
        )}
        <Button class={next ? '' : 'primary'} onClick={() => onNew()}>
          New campaign
        </Button>
      </div>
      <ul class={styles.chronicle} aria-label="The chronicle">
        {campaign.company
          .toSorted((a, b) => b.dealt - a.dealt)
          .map((service) => {
            const knight = knightOf(state, service.id);
            return (
              <li key={service.id}>
                {knight && <Portrait of={knight} class={clsx(service.fellOnDay && styles.gone)} />}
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
