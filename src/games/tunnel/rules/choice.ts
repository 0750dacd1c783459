import { findLevel } from '../../../puzzle/levels.js';
import { deepSetup } from './deep.js';
import { TUNNEL_LEVELS } from './levels.js';
import { type CrewOptions, classicSetup, type TunnelPreset, type TunnelSetup } from './setup.js';

export interface TunnelChoice
  extends CrewOptions,
    Partial<Pick<TunnelSetup, 'start' | 'goal' | 'cave' | 'level' | 'daily'>> {
  readonly preset?: TunnelPreset;
}

export function chooseTunnel({ level, daily, start, goal, cave, preset, ...crews }: TunnelChoice): TunnelSetup {
  if (level !== undefined) {
    const { start, goal, cave, title } = findLevel(TUNNEL_LEVELS, level);
    return { start, goal, cave, level, title };
  }
  if (daily !== undefined) return { ...deepSetup(`daily ${daily}`), daily };
  if (start !== undefined && goal !== undefined) return { start, goal, cave };
  return preset === 'deep' ? deepSetup(crews.seed) : classicSetup(crews);
}
