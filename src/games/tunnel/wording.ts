import { capitalize, list, printable } from '../../core/text/format.js';
import { givenTitle } from '../../puzzle/definition.js';
import type { TunnelEvent, TunnelMove, TunnelView } from './rules/mine-tunnel.js';
import { CREWS, type Crew, classicCrews, type TunnelSetup } from './rules/setup.js';
import { TrialTunnel } from './rules/trial-tunnel.js';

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

function aMiner(crew: string): string {
  return `${crew === 'O' ? 'an' : 'a'} ${CREWS[crew as Crew]} miner`;
}

/** Returns the title of a tunnel. `custom` is the name for a tunnel that the player designed. */
export function titleOf(setup: TunnelSetup, custom = `${setup.start} to ${setup.goal}`): string {
  const { cave = 1, seed, preset } = setup;
  const title = givenTitle(setup);
  if (title) return title;
  if (preset === 'deep') return `Deep, seed ${printable(seed ?? '')}`;
  const classic = classicCrews(setup);
  const crews = classic ? `${classic.blue} blue against ${classic.orange} orange` : custom;
  return `${crews}${cave > 1 ? `, cave of ${cave}` : ''}${seed === undefined ? '' : `, seed ${printable(seed)}`}`;
}

export function describeMiners(miners: string): string {
  return [...miners].map((crew) => CREWS[crew as Crew]).join(', ') || 'nobody';
}

export function describePosition({ queue, side, cave, goal }: TunnelView): string {
  const where = side === 'middle' ? 'across the cave' : `${side} of the cave`;
  return `From the lift, ${where}: ${describeMiners(queue)}. In the cave: ${describeMiners(cave)}. Goal: ${describeMiners(goal)}.`;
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

export function explainPlan({ queue, side, cave }: TunnelView, [move, next]: readonly TunnelMove[]): string {
  const the = (crew: string | undefined): string => `the ${CREWS[crew as Crew]} miner`;
  const besideCave = (where: string): string => the(where === 'left' ? queue.at(-1) : queue.at(0));
  const joinedEnd = (where: string): string => (where === 'left' ? 'coal-face end' : 'lift end');
  switch (move) {
    case 'enter':
      return next === 'enter'
        ? `Send ${besideCave(side)} into the cave, with another to follow: they will come out in reverse order.`
        : `Send ${besideCave(side)} into the cave, so that the others can walk past.`;
    case 'leave':
      return `Bring ${the(cave.at(-1))} out, to ${next ? `join the ${joinedEnd(side)} of the queue` : 'complete the goal'}.`;
    default:
      return next === 'leave'
        ? `Walk ${move}, so that ${the(cave.at(-1))} can come out at the ${joinedEnd(move ?? side)} of the queue.`
        : `Walk ${move}, to bring ${besideCave(move ?? side)} to the mouth of the cave.`;
  }
}

/** Says what the plan's next use of the cave achieves, up to the moment when the cave is empty again. */
export function ideaOf(view: TunnelView, plan: readonly TunnelMove[]): string {
  const tunnel = new TrialTunnel(view);
  const delivered = { lift: [] as string[], 'coal-face': [] as string[] };
  for (const move of plan) {
    const { cave, side } = tunnel.observe();
    tunnel.play(move);
    if (move !== 'leave') continue;
    delivered[side === 'left' ? 'coal-face' : 'lift'].push(CREWS[cave.at(-1) as Crew]);
    if (cave.length === 1) break;
  }
  const results = Object.entries(delivered).flatMap(([end, miners]) =>
    miners.length > 0 ? `${list(miners)} to the ${end} end` : [],
  );
  const { queue, status } = tunnel.observe();
  const result = status === 'won' ? 'that is the goal' : `the queue is then ${describeMiners(queue)}`;
  return `This trip through the cave should bring ${results.join(', and ')}. ${capitalize(result)}.`;
}
