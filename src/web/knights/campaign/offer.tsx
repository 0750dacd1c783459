import './offer.css';
import type { JSX } from 'preact';
import { knightOf } from '../../../games/knights/model/lookup.js';
import { Button } from '../../ui/buttons.js';
import { CardRoom } from '../card-room/room.js';
import { FortuneCard, Portrait, Stats } from '../common/cards.js';
import { Key } from './keys.js';
import { Chances, type Situation } from './situation.js';

/** The fortunes on the table, for each knight in turn to take one. */
export function Offer({ state, campaign, forecast, execute }: Situation): JSX.Element {
  const chooser = knightOf(state, campaign.chooser ?? 0);
  return (
    <CardRoom
      behind={
        chooser && (
          <div class="chooser" key={chooser.id}>
            <Portrait of={chooser} />
            <div class="plaque">
              <h2 class="name">{chooser.name}</h2>
              <Stats of={chooser} health />
            </div>
          </div>
        )
      }
    >
      <p class="slip">Choose a fortune for this knight. Above 50%, it helps the party.</p>
      <div class="offer">
        {campaign.offer.map((fortune, index) => (
          <Button key={index} class="bare" onClick={() => execute(`take ${index + 1}`)}>
            <FortuneCard fortune={fortune} turn={index / 3 - 1} />
            <Key name={index + 1} />
            <Chances of={forecast[`take ${index + 1}`]} />
          </Button>
        ))}
      </div>
    </CardRoom>
  );
}
