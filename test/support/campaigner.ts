import { following } from '../../bench/campaign.js';
import { CAREFUL } from '../../bench/campaign-careful.js';

/** The careful player's next command. It needs nothing but what a line of JSON holds. */
export function nextOrder(view) {
  const party = view.party.map((id) => view.knights[id - 1]);
  return following(CAREFUL)({ ...view, party }).find((move) => !view.party.some((id) => move === `set active ${id}`));
}

export const isOver = ({ status }) => status === 'won' || status === 'lost';
