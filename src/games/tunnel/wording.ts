import { capitalize, printable } from '../../core/text.js';
import type { TunnelEvent, TunnelMove } from './mine-tunnel.js';
import { CREWS, type Crew, type TunnelSetup } from './setup.js';

export const RULES: readonly string[] = [
  'Get the miners into the goal order in as few moves as you can.',
  'Nobody can squeeze past, but the miner beside the cave can wait in it while',
  'the others walk by. The last one in is the first one out.',
];

export const MOVE_NAMES: Readonly<Record<TunnelMove, string>> = {
  left: 'Walk left',
  right: 'Walk right',
  enter: 'Enter the cave',
  leave: 'Leave the cave',
};

/** "a blue miner", "an orange miner". */
export function aMiner(crew: string): string {
  return `${crew === 'O' ? 'an' : 'a'} ${CREWS[crew as Crew]} miner`;
}

export function titleOf({ title, start, goal, cave = 1, seed }: TunnelSetup): string {
  if (title) return title;
  const [, blue = '', orange = ''] = /^(B+)(O+)$/.exec(start) ?? [];
  const crews = goal === orange + blue ? `${blue.length} blue against ${orange.length} orange` : `${start} to ${goal}`;
  return `${crews}${cave > 1 ? `, cave of ${cave}` : ''}${seed === undefined ? '' : `, seed ${printable(seed)}`}`;
}

export function describeEvents(events: readonly TunnelEvent[]): string {
  return events.map(describeEvent).join(' ');
}

function describeEvent(event: TunnelEvent): string {
  switch (event.type) {
    case 'walked':
      return `The queue walks ${event.side}.`;
    case 'entered':
      return `${capitalize(aMiner(event.miner))} steps into the cave.`;
    case 'emerged':
      return `${capitalize(aMiner(event.miner))} comes out of the cave.`;
    case 'won':
      return 'The crews are past each other!';
  }
}
