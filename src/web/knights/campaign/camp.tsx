import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { isLastDay } from '../../../games/knights/campaign/situation.js';
import type { CampaignView } from '../../../games/knights/model/campaign-view.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { Button } from '../../ui/buttons.js';
import { CampLayout } from '../common/camp.js';
import { toggleCommand } from '../common/party.js';
import { KnightCard, KnightGrid } from '../common/roster.js';
import { Portrait } from '../scene/portrait.js';
import { scout } from './band.js';
import styles from './calendar.module.css';
import { COMPANY_KEYS, DIFFICULTIES, KeyCap, REST_KEY, type Situation } from './parts.js';
import { LordsLair, RoadMap } from './roads.js';

export function CampaignCamp(props: Situation & { primer: string | undefined; onNew(): void }): JSX.Element {
  const { state, campaign, execute, primer, onNew } = props;
  const lastDay = isLastDay(campaign);
  const pick = (knight: KnightView): void => execute(toggleCommand(knight, state));
  const cardOf = (knight: KnightView): JSX.Element => {
    const { id, hp, xp } = knight;
    const { level, nextLevelAt, fellOnDay } = campaign.company[id - 1] ?? {};
    const note = fellOnDay ? 'Fallen' : `Level ${level} · ${xp}/${nextLevelAt} XP`;
    return (
      <KnightCard key={id} knight={knight} note={note} picked={state.party.includes(id)} onClick={() => pick(knight)}>
        {hp > 0 && <KeyCap name={COMPANY_KEYS[id - 1]} />}
      </KnightCard>
    );
  };

  return (
    <CampLayout
      state={state}
      onRemove={pick}
      outlook={lastDay ? <LordsLair {...props} /> : <RoadMap {...props} />}
      outlookTitle={lastDay ? 'The lord waits' : "Today's roads"}
      outlookButton={{ icon: 'map', children: lastDay ? 'Lord' : 'Roads' }}
      buttons={
        <>
          {!lastDay && (
            <Button onClick={() => execute('rest')}>
              <KeyCap name={REST_KEY} />
              Rest a day
            </Button>
          )}
          <Button class="primary" off={state.party.length === 0} onClick={() => execute('quest')}>
            <KeyCap name="space" />
            {lastDay ? 'Face the lord' : 'Set out'}
          </Button>
        </>
      }
    >
      <div class="row">
        <DayPath {...campaign} />
        {campaign.day === 1 && (
          <Button onClick={() => onNew()}>
            {DIFFICULTIES[campaign.lordLevel] ?? `Lord ${campaign.lordLevel}`} difficulty
          </Button>
        )}
      </div>
      {primer && campaign.day === 1 && <p class="message hint">{primer}</p>}
      <KnightGrid>{state.knights.toSorted((a, b) => Number(a.hp === 0) - Number(b.hp === 0)).map(cardOf)}</KnightGrid>
    </CampLayout>
  );
}

/** Draws the campaign's days as stones on a path, lit up to today. The lord (the final enemy) is drawn at the end. */
function DayPath({ day, days, lord }: CampaignView): JSX.Element {
  return (
    <Button
      class={clsx('bare', styles.calendar)}
      label={`Day ${Math.min(day, days)} of ${days}. See the lord`}
      onClick={() => scout('The lord and his guards', [lord])}
    >
      {Array.from({ length: days }, (_, index) => (
        <i
          key={index}
          data-day={index + 1}
          class={clsx(index + 1 < day && styles.gone, index + 1 === day && styles.today)}
        />
      ))}
      {lord[0] && <Portrait of={lord[0]} lord class={styles.lord} />}
    </Button>
  );
}
