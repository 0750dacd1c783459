import type { TunnelMove } from '../../../../games/tunnel/rules/mine-tunnel.js';
import type { Check } from '../../../guest/kit.js';
import { METHODS } from '../interface/moves.js';
import { FILE, START } from './crews.js';
import { blameIsSolved, EARLY_FACTS, inEachPosition, type Position } from './positions.js';

/** A rule says what one move does in some of the positions. */
interface Rule {
  readonly name: string;
  readonly moves: readonly TunnelMove[];
  appliesTo(position: Position, move: TunnelMove): boolean;
  /** Explains the rule for the position in which the move went wrong. */
  why(position: Position): string;
}

const isAllowed = ({ next }: Position, move: TunnelMove): boolean => next[move] !== undefined;
const nearEnd = ({ side }: Position): string => (side === 'left' ? 'last' : 'first');

const RULES: readonly Rule[] = [
  {
    name: 'moveLeft takes the queue to the left side, from the middle or from the right.',
    moves: ['left'],
    appliesTo: isAllowed,
    why: () => 'The queue walks to the left side, and its miners keep their order.',
  },
  {
    name: 'moveRight takes the queue to the right side, from the middle or from the left.',
    moves: ['right'],
    appliesTo: isAllowed,
    why: () => 'The queue walks to the right side, and its miners keep their order.',
  },
  {
    name: 'A walk to the side where the queue already stands is refused.',
    moves: ['left', 'right'],
    appliesTo: ({ side, solved }, move) => side === move && !solved,
    why: () => 'The queue is on that side already.',
  },
  {
    name: 'enterCave moves the nearest miner from the queue into the cave.',
    moves: ['enter'],
    appliesTo: isAllowed,
    why: (at) => `From the ${at.side} side, the ${nearEnd(at)} miner of the queue steps into the cave.`,
  },
  {
    name: 'enterCave is refused while the queue is in the middle.',
    moves: ['enter'],
    appliesTo: ({ side }) => side === 'middle',
    why: () => 'In the middle, neither end of the queue is beside the cave.',
  },
  {
    name: 'enterCave is refused while a miner is in the cave.',
    moves: ['enter'],
    appliesTo: ({ cave }) => cave !== '',
    why: () => 'The cave holds one miner.',
  },
  {
    name: 'leaveCave moves the miner from the cave to the nearest end of the queue.',
    moves: ['leave'],
    appliesTo: isAllowed,
    why: (at) => `The miner leaves the cave, and becomes the ${nearEnd(at)} of a queue on the ${at.side} side.`,
  },
  {
    name: 'leaveCave is refused while the cave is empty.',
    moves: ['leave'],
    appliesTo: ({ cave, solved }) => cave === '' && !solved,
    why: () => 'Nobody is in the cave.',
  },
];

/** Tries each of a rule's moves in every position that the rule applies to. */
export function checkRule({ moves, appliesTo, why }: Omit<Rule, 'name'>): void {
  for (const move of moves) {
    inEachPosition(
      `MineTunnel.${METHODS[move]}`,
      (position) => appliesTo(position, move),
      (trial) => {
        const before = trial.position;
        const difference = trial.play(move, ['queue', 'side', 'cave']);
        const refusal = isAllowed(before, move) ? '' : ' A refused move changes nothing, and returns false.';
        if (difference) trial.fail(`${difference} ${blameIsSolved(trial.chart, before) ?? why(before) + refusal}`);
        const count = trial.difference(EARLY_FACTS);
        if (count) trial.fail(`afterwards, ${count}${refusal || ' A move that is made adds 1 to the count.'}`);
      },
    );
  }
}

/** These are the names of the checks that must pass before a tunnel can reach every position. */
export const MOVING = [...START, ...RULES.filter(({ appliesTo }) => appliesTo === isAllowed).map(({ name }) => name)];

export const moveChecks: readonly Check[] = RULES.map((rule) => ({
  name: rule.name,
  file: FILE,
  member: METHODS[rule.moves[0] as TunnelMove],
  restsOn: MOVING,
  run: () => checkRule(rule),
}));
