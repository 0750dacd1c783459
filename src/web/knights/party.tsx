import type { JSX } from 'preact';
import { PARTY_SIZE } from '../../games/knights/attributes.js';
import type { KnightView } from '../../games/knights/knight.js';
import { Button } from '../shell/buttons.js';
import { Health, Portrait } from './cards.js';

/** The four places of the party. Pressing a knight sends him back. */
export function Party({
  party,
  onRemove,
}: {
  party: readonly KnightView[];
  onRemove(knight: KnightView): void;
}): JSX.Element {
  return (
    <div class="party">
      {Array.from({ length: PARTY_SIZE }, (_, place) => {
        const knight = party[place];
        return knight ? (
          <Button key={knight.id} class="bare place" onClick={() => onRemove(knight)}>
            <span class="unseen">Remove </span>
            <Portrait of={knight} />
            <span class="name">{knight.name} </span>
            <Health of={knight} />
          </Button>
        ) : (
          <span key={-place} class="place vacant" />
        );
      })}
    </div>
  );
}
