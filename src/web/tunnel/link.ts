import { InputError } from '../../core/errors.js';
import { chooseTunnel } from '../../games/tunnel/rules/choice.js';
import {
  classicCrews,
  classicSetup,
  MAX_CREW,
  TUNNEL_PRESETS,
  type TunnelSetup,
} from '../../games/tunnel/rules/setup.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf } from '../ui/router.js';

export const PARAMETERS = ['blue', 'orange', 'seed', 'preset', 'start', 'goal', 'cave', 'level', 'daily'];

export function setupOfLink(query: Query): TunnelSetup {
  const [start, goal] = [query.text('start'), query.text('goal')];
  if (query.hasAny(['start', 'goal', 'cave']) && (start === undefined || goal === undefined)) {
    throw new InputError('The link needs both a start and a goal.');
  }
  return chooseTunnel({
    start,
    goal,
    cave: query.number('cave'),
    level: query.number('level'),
    daily: query.daily(),
    preset: query.choice('preset', TUNNEL_PRESETS),
    seed: query.text('seed') ?? anySeed(),
    blue: query.number('blue'),
    orange: query.number('orange'),
  });
}

export function linkOf(setup: TunnelSetup): string {
  const { start, goal, cave = 1, seed, preset, level, daily } = setup;
  if (level || daily) return hashOf('tunnel', { level, daily });
  if (preset) return hashOf('tunnel', { preset, seed });
  const crews = cave === 1 ? classicCrews(setup) : undefined;
  if (!crews || Math.max(crews.blue, crews.orange) > MAX_CREW) return hashOf('tunnel', { start, goal, cave });
  return hashOf('tunnel', seed !== undefined && classicSetup({ seed }).start === start ? { seed } : crews);
}
