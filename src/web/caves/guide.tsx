import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { capitalize } from '../../core/text/format.js';
import { TERRAIN, type Terrain } from '../../games/caves/rules/terrain.js';
import { castOf, isUnusual, ruleOf } from '../../games/caves/text/wording.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { Button } from '../ui/buttons.js';
import { rules } from './board/rules.js';
import styles from './guide.module.css';
import { Token } from './team/members.js';
import { Swatch } from './terrain/ground.js';

const GOAL = [
  <Token key="A" letter="A" />,
  'Bring the Adventurer to the treasure in as few moves as you can. Every step by anyone is a move.',
] as const;
const STARS = [
  'round-star',
  'Waste no move and take no hint for three stars. Bad luck and undo never count against you.',
] as const;

const GUIDE: Guide = {
  primer:
    'Bring the Adventurer to the treasure. Tap a member, then a cave. The Miner clears rock; the Filler fills pits.',
  points: [
    GOAL,
    [<Token key="M" letter="M" />, 'Rock stops everyone but the Miner, who clears it by walking in.'],
    [<Token key="F" letter="F" />, 'The Filler fills a pit by walking in. Anyone else is lost in it.'],
    [
      <Swatch key="teleport" sign={TERRAIN.teleport.sign} />,
      'A teleport looks like an open cave until someone steps in. The Adventurer just marks it; a helper is flung to a random cave.',
    ],
    STARS,
  ],
  keys: [
    ['A M F', 'choose a member'],
    ['Space', 'next member'],
    ['← ↑ → ↓', 'step'],
    ['L', 'look around; again, the whole of a small board'],
    ['U R', 'undo, redo'],
    ['H', 'hint'],
  ],
};

/** Returns the text of "How to play". If the board has unusual terrain, such as gates, each terrain is explained. */
export function guideTo(legend: readonly Terrain[]): Guide {
  const cast = castOf(rules).map(({ letter, text }) => [<Token key={letter} letter={letter} />, text] as const);
  if (!legend.some(isUnusual)) return { ...GUIDE, points: [...cast, ...GUIDE.points] };
  const points = legend
    .filter((terrain) => terrain !== TERRAIN.treasure)
    .map((terrain) => [<Swatch key={terrain.sign} sign={terrain.sign} />, ruleOf(terrain)] as const);
  return { ...GUIDE, points: [GOAL, ...cast, ...points, STARS] };
}

/** Shows the unusual terrain of a board, as a button that opens "How to play". */
export function Legend({ legend }: { legend: readonly Terrain[] }): JSX.Element | null {
  const deep = legend.filter(isUnusual);
  return deep.length === 0 ? null : (
    <Button class={clsx('bare', styles.legend)} onClick={howToItem(guideTo(legend)).act}>
      <span class="unseen">The rules of </span>
      {deep.map(({ sign, name }) => (
        <span key={sign} class={styles.entry}>
          <Swatch sign={sign} />
          {capitalize(name)}{' '}
        </span>
      ))}
    </Button>
  );
}
