import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { knightOf } from '../../../games/knights/model/rules.js';
import { Button } from '../../ui/buttons.js';
import { CardRoom, slip } from '../common/card-room.js';
import { FortuneCard, Portrait, Stats } from '../scene/index.js';
import styles from './offer.module.css';
import { Chances, KeyCap, type Situation } from './parts.js';

/** Shows the fortunes (cards that change a knight's stats). The knights take turns to choose one each. */
export function FortuneOffer({ state, campaign, forecast, execute }: Situation): JSX.Element {
  const chooser = knightOf(state, campaign.chooser ?? 0);
  const knight = chooser && (
    <div class={styles.chooser} key={chooser.id}>
      <Portrait of={chooser} class={styles.arriving} />
      <div class={clsx(slip, styles.plaque)}>
        <h2>{chooser.name}</h2>
        <Stats of={chooser} health class={styles.stats} />
      </div>
    </div>
  );
  return (
    <CardRoom behind={knight}>
      <p class={clsx(slip, styles.advice)}>Choose a fortune for this knight. Above 50%, it helps the party.</p>
      <div class={styles.offer}>
        {campaign.offer.map((fortune, index) => (
          <Button key={index} class="bare" onClick={() => execute(`take ${index + 1}`)}>
            <FortuneCard fortune={fortune} turn={index / 3 - 1} fit="low" class={styles.card} />
            <KeyCap name={index + 1} />
            <Chances of={forecast[`take ${index + 1}`]} class={styles.odds} />
          </Button>
        ))}
      </div>
    </CardRoom>
  );
}
