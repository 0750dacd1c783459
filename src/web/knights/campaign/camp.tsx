import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLastDay } from '../../../games/knights/campaign/situation.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import { Button } from '../../ui/buttons.js';
import { Hearth, toggleCommand } from '../common/party.js';
import { KnightCard } from '../common/roster.js';
import { BackWall } from '../scenery/stage.js';
import { Band, scout } from './band.js';
import { Calendar } from './calendar.js';
import { DIFFICULTIES } from './difficulties.js';
import { COMPANY_KEYS, Key, REST_KEY } from './keys.js';
import { RoadMap } from './roads.js';
import { Chances, type Situation } from './situation.js';

export function CampaignCamp(props: Situation & { primer: string | undefined; onNew(): void }): JSX.Element {
  const { state, campaign, forecast, execute, primer, onNew } = props;
  // A narrow screen has room for the company or the map, and a wide one for both.
  const [mapping, setMapping] = useState(false);
  const lastDay = isLastDay(campaign);
  const pick = (knight: KnightView): void => execute(toggleCommand(knight, state));
  const noteOn = ({ id, xp }: KnightView): string => {
    const { level, nextLevelAt, fellOnDay } = campaign.company[id - 1] ?? {};
    return fellOnDay ? 'Fallen' : `Level ${level} · ${xp}/${nextLevelAt} XP`;
  };

  return (
    <div class={mapping ? 'camp campaign charting' : 'camp campaign'}>
      <section class="muster" aria-label="Company">
        <div class="row">
          <Calendar campaign={campaign} />
          {campaign.day === 1 && (
            <Button onClick={() => onNew()}>
              {DIFFICULTIES[campaign.lordLevel] ?? `Lord ${campaign.lordLevel}`} difficulty
            </Button>
          )}
        </div>
        {primer && campaign.day === 1 && <p class="message hint">{primer}</p>}
        <div class="roster">
          {state.knights
            .toSorted((a, b) => Number(a.hp === 0) - Number(b.hp === 0))
            .map((knight) => (
              <KnightCard
                key={knight.id}
                knight={knight}
                note={noteOn(knight)}
                picked={state.party.includes(knight.id)}
                onClick={() => pick(knight)}
              >
                {knight.hp > 0 && <Key name={COMPANY_KEYS[knight.id - 1]} />}
              </KnightCard>
            ))}
        </div>
      </section>
      <section class="prospects scrolling" aria-label="Ahead">
        <h2>{lastDay ? 'The lord waits' : "Today's roads"}</h2>
        {lastDay ? (
          <Button class="road lair" onClick={() => scout('The lord and his guards', [campaign.lord])}>
            <BackWall />
            <Band monsters={campaign.lord.filter(({ hp }) => hp > 0)} lord={campaign.lord[0]} />
            <Chances of={forecast.quest} />
          </Button>
        ) : (
          <RoadMap {...props} onPick={(road) => scout(road.name, road.battles)} />
        )}
      </section>
      <section class="departure" aria-label="Party">
        <Hearth party={partyOf(state)} onRemove={pick} />
        <div class="row orders">
          <Button class="chart-switch" icon="map" pressed={mapping} onClick={() => setMapping(!mapping)}>
            {lastDay ? 'Lord' : 'Roads'}
          </Button>
          {!lastDay && (
            <Button onClick={() => execute('rest')}>
              <Key name={REST_KEY} />
              Rest a day
            </Button>
          )}
          <Button class="primary" off={state.party.length === 0} onClick={() => execute('quest')}>
            <Key name="space" />
            {lastDay ? 'Face the lord' : 'Set out'}
          </Button>
        </div>
      </section>
    </div>
  );
}
