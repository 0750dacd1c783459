import { beside, DIRECTIONS, type Place, samePlace } from './rules/directions.js';
import { CavesGame, type CavesView } from './rules/game.js';
import { type CavesMove, directionOf, LETTERS, type Letter, letterOf } from './rules/moves.js';

/** What a step would do, as far as the player knows. */
export type Prospect = 'harmless' | 'fall' | 'jump' | 'refused';

/** Asks the rules, by trying each step on a tiny board. */
function tryStep(letter: Letter, sign: string): Prospect {
  const others = `${letter === 'A' ? '.' : 'A'}${sign === '$' ? '.' : '$'}`;
  const outcome = new CavesGame({ board: [letter + sign, others] }).play(`${letter}E`);
  if (!outcome.ok) return 'refused';
  if (outcome.events.some(({ type }) => type === 'fell')) return 'fall';
  return outcome.events.some(({ type }) => type === 'teleported') ? 'jump' : 'harmless';
}

const PROSPECTS: ReadonlyMap<string, Prospect> = new Map(
  LETTERS.flatMap((letter) => [...'.#O*$'].map((sign) => [letter + sign, tryStep(letter, sign)] as const)),
);

function prospectAt({ board }: CavesView, letter: Letter, { row, column }: Place): Prospect {
  return PROSPECTS.get(letter + board[row]?.[column]) ?? 'refused';
}

export function placeOf({ team }: CavesView, letter: string): Place | undefined {
  return team.find((member) => member.letter === letter)?.at ?? undefined;
}

export function prospectOf(view: CavesView, move: CavesMove): Prospect {
  const from = view.status === 'playing' && placeOf(view, letterOf(move));
  return from ? prospectAt(view, letterOf(move), beside(from, directionOf(move))) : 'refused';
}

/** The shortest way to a cave that is known to be harmless, if there is one. */
export function harmlessWalk(view: CavesView, letter: Letter, target: Place): CavesMove[] | undefined {
  const start = placeOf(view, letter);
  const ways = start ? [{ end: start, moves: [] as CavesMove[] }] : [];
  const seen = new Set<string>();
  for (const { end, moves } of ways) {
    if (samePlace(end, target)) return moves;
    // The game ends at the treasure, so no way leads through it.
    if (view.board[end.row]?.[end.column] === '$') continue;
    for (const direction of DIRECTIONS) {
      const next = beside(end, direction);
      const key = `${next.row} ${next.column}`;
      if (seen.has(key) || prospectAt(view, letter, next) !== 'harmless') continue;
      seen.add(key);
      ways.push({ end: next, moves: [...moves, `${letter}${direction}`] });
    }
  }
  return undefined;
}

/** The next member who is still on the board, going round in the order A, M, F. */
export function memberAfter(view: CavesView, letter: Letter): Letter {
  const index = LETTERS.indexOf(letter) + 1;
  return [...LETTERS.slice(index), ...LETTERS.slice(0, index)].find((next) => placeOf(view, next)) ?? letter;
}
