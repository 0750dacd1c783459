import { InputError } from '../../core/errors.js';
import { classicCrews, classicSetup, MAX_CREW, type TunnelSetup } from '../../games/tunnel/setup.js';
import { anySeed, type Query } from '../shell/query.js';
import { hashOf } from '../shell/router.js';

export const PARAMETERS = ['blue', 'orange', 'seed', 'preset', 'start', 'goal', 'cave'];

export function setupOfLink(query: Query): TunnelSetup {
  const [start, goal] = [query.text('start'), query.text('goal')];
  if (start !== undefined && goal !== undefined) return { start, goal, cave: query.number('cave') };
  if (query.hasAny(['start', 'goal', 'cave'])) throw new InputError('The link needs both a start and a goal.');
  query.choice('preset', ['classic']);
  return classicSetup({
    seed: query.text('seed') ?? anySeed(),
    blue: query.number('blue'),
    orange: query.number('orange'),
  });
}

export function linkOf(setup: TunnelSetup): string {
  const { start, goal, cave = 1, seed } = setup;
  const crews = cave === 1 ? classicCrews(setup) : undefined;
  if (!crews || Math.max(crews.blue, crews.orange) > MAX_CREW) return hashOf('tunnel', { start, goal, cave });
  return hashOf('tunnel', seed !== undefined && classicSetup({ seed }).start === start ? { seed } : crews);
}
