import { InputError } from '../../../core/errors.js';
import { printable } from '../../../core/text/format.js';
import { chooseTunnel } from '../../../games/tunnel/rules/choice.js';
import { TUNNEL_LEVELS } from '../../../games/tunnel/rules/levels.js';
import { checkSetup, classicCrews, type TunnelSetup } from '../../../games/tunnel/rules/setup.js';
import { titleOf } from '../../../games/tunnel/wording.js';
import type { Play } from '../../playing.js';
import type { Crews } from './interface/moves.js';

const ONLY_CLASSIC = 'Your MineTunnel plays 1 to 4 blue miners against 1 to 4 orange, with a cave that holds one.';

/** Returns the crews of a tunnel, or undefined if the specification's `MineTunnel` can't play that tunnel. */
function crewsOf(setup: TunnelSetup): Crews | undefined {
  const crews = classicCrews(setup);
  return crews && (setup.cave ?? 1) === 1 && crews.blue <= 4 && crews.orange <= 4 ? crews : undefined;
}

export const play: Play = {
  screen: 'tunnel',
  dialogue: { shownBy: 'menu' },
  takes: ['blue', 'orange', 'preset', 'start', 'goal', 'cave', 'level'],
  offers: {
    '2 blue, 2 orange': { blue: 2, orange: 2 },
    '1 blue, 1 orange': { blue: 1, orange: 1 },
    '3 blue, 2 orange': { blue: 3, orange: 2 },
    '4 blue, 4 orange': { blue: 4, orange: 4 },
    'Your random crews': {},
  },
  begin({ preset = 'classic', ...choice }) {
    const { seed, blue, orange, start, level } = choice;
    if (preset !== 'classic' || [blue, orange].some((size = 1) => size < 1 || size > 4))
      throw new InputError(ONLY_CLASSIC);
    if ((blue ?? orange ?? start ?? level) === undefined)
      return { title: `Your random crews, seed ${printable(seed)}`, seed, values: [{}] };
    const setup = checkSetup(chooseTunnel(choice));
    const crews = crewsOf(setup);
    const playable = TUNNEL_LEVELS.filter(crewsOf).map((each) => each.level);
    if (!crews) throw new InputError(`${ONLY_CLASSIC}${level ? ` Those are the levels ${playable.join(', ')}.` : ''}`);
    const next = playable.find((each) => each > (level ?? Infinity));
    return { title: titleOf(setup), seed, values: [crews], next: next ? { seed, level: next } : undefined };
  },
};
