import './party.css';
import type { ComponentChildren, JSX } from 'preact';
import { PARTY_SIZE } from '../../../games/knights/model/attributes.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { Button } from '../../ui/buttons.js';
import { Fire } from '../scenery/fire.js';
import { Stage } from '../scenery/stage.js';
import { Tent } from '../scenery/tent.js';
import { Health, Portrait } from './cards.js';

/** The command that moves a knight into the party or out of it. */
export function toggleCommand({ id }: KnightView, { party }: KnightsView): string {
  return `${party.includes(id) ? 'remove' : 'set active'} ${id}`;
}

interface PartyProps {
  party: readonly KnightView[];
  /** If it is given, pressing a knight sends him back. */
  onRemove?(knight: KnightView): void;
  /** What stands in their midst. */
  children?: ComponentChildren;
}

/** The four places of the party. */
export function Party({ party, onRemove, children }: PartyProps): JSX.Element {
  const place = (knight: KnightView | undefined, index: number): JSX.Element => {
    if (!knight) return <span key={-index} class="place vacant" />;
    const face = (
      <>
        <Portrait of={knight} />
        <span class="name">{knight.name} </span>
        <Health of={knight} />
      </>
    );
    return onRemove ? (
      <Button key={knight.id} class="bare place" onClick={() => onRemove(knight)}>
        <span class="unseen">Remove </span>
        {face}
      </Button>
    ) : (
      <span key={knight.id} class="place">
        {face}
      </span>
    );
  };
  const places = Array.from({ length: PARTY_SIZE }, (_, index) => place(party[index], index));
  return (
    <div class="party">
      {places.slice(0, PARTY_SIZE / 2)}
      {children}
      {places.slice(PARTY_SIZE / 2)}
    </div>
  );
}

/** The party round the camp's fire. */
export function Hearth(props: PartyProps): JSX.Element {
  return (
    <Stage class="hearth">
      <Tent />
      <Party {...props}>
        <Fire />
      </Party>
      <Tent />
    </Stage>
  );
}
