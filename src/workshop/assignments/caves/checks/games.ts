import { beside, DIRECTION_NAMES, DIRECTIONS } from '../../../../games/caves/rules/directions.js';
import { type CavesMove, directionOf, letterOf, moveOf } from '../../../../games/caves/rules/moves.js';
import { ask, below, type Check, doing, fail, pick, seedRandom, shrink } from '../../../guest/kit.js';
import { stateOf } from '../interface/caves.js';
import { ROLES, type Role, StudentGame } from '../interface/game.js';
import { fileOf } from './members.js';
import {
  type Difference,
  describePlace,
  differenceOf,
  type Frame,
  OPEN,
  placeAt,
  sceneOf,
  type World,
} from './world.js';

/** This is the question for the referee. */
export interface GameRecord {
  readonly rows: readonly string[];
  readonly moves: readonly CavesMove[];
  /** This has the cave in which each move left its member, so that the referee can take the same landings. */
  readonly ends: readonly (number | null)[];
}

/** This is what follows one move. */
export interface Ruling {
  readonly isMade: boolean;
  readonly world: World;
}

interface Game {
  readonly rows: readonly string[];
  readonly moves: readonly CavesMove[];
  readonly seed: number;
}

/** A fault is the first move at which the student's game and Underhall's game differ. */
interface Fault {
  readonly moves: readonly CavesMove[];
  readonly text: string;
  /** The mistake is most likely in this method. */
  readonly member: string;
  readonly frames: readonly Frame[];
}

const GAMES = 8;
const MOVES = 24;

/** The boards are small and crowded, so the members often meet. `role` makes half of the moves. */
function randomGame(role: Role): Game {
  const columns = 3 + below(2);
  const signs = Array.from({ length: 8 }, () => pick('....##O?*'));
  for (const { letter } of ROLES) signs.splice(below(signs.length + 1), 0, letter);
  const all = `${signs.join('')}$`;
  const rows = Array.from({ length: all.length / columns }, (_, row) => all.slice(row * columns, (row + 1) * columns));
  const moves = Array.from({ length: MOVES }, () => moveOf(pick([...ROLES, role]).letter, pick(DIRECTIONS)));
  return { rows, moves, seed: below(2 ** 30) };
}

function worldOf({ cavern, team }: StudentGame): World {
  const places = cavern.places.flat();
  const caves = places.map((place) => {
    const cave = cavern.caveAt(place);
    return cave ? stateOf(cave) : OPEN;
  });
  return {
    columns: places.length / cavern.places.length,
    caves,
    team: Object.fromEntries(team.map(({ letter, at }) => [letter, at && places.indexOf(at)])),
    treasure: places.length - 1,
  };
}

function describeMove(move: CavesMove): string {
  const role = ROLES.find(({ letter }) => letter === letterOf(move));
  return `${role?.name} ${DIRECTION_NAMES[directionOf(move)]}`;
}

const describeGame = (rows: readonly string[], moves: readonly CavesMove[]): string =>
  `A game on the board ${rows.join(' / ')}, with the ${moves.length === 1 ? 'move' : 'moves'} ${moves.map(describeMove).join(', ')}`;

/** `modifyCave` changes kinds and marks. Its answer also decides what a pit or a teleport does to the member. */
function memberBehind({ about }: Difference, { team, caves, columns }: World, move: CavesMove): string {
  const { row, column } = beside(placeAt(team[letterOf(move)] ?? 0, columns), directionOf(move));
  const kind = caves[row * columns + column]?.kind;
  return about === 'kind' || about === 'marked' || kind === 'pit' || kind === 'teleport' ? 'modifyCave' : 'move';
}

/** Plays a game with the student's classes. Returns its first fault, if that comes on a move of `role`. */
function faultOf(role: Role, { rows, moves, seed }: Game): Fault | undefined {
  seedRandom(seed);
  doing(`A game on the board ${rows.join(' / ')}`);
  const game = new StudentGame(rows);
  const start = worldOf(game);
  const yours: Ruling[] = [];
  const ends: (number | null)[] = [];
  for (const move of moves) {
    if (game.status !== 'playing') break;
    try {
      const isMade = game.play(move).ok;
      const world = worldOf(game);
      yours.push({ isMade, world });
      ends.push(world.team[letterOf(move)] ?? null);
    } catch (error) {
      // An error in another member's move belongs to that member's check.
      if (letterOf(move) === role.letter) throw error;
      break;
    }
  }
  const played = moves.slice(0, yours.length);
  const rulings = ask<Ruling[]>({ rows, moves: played, ends } satisfies GameRecord);
  const frames: Frame[] = [['The game starts.', start]];
  const nameOf = (index: number): string => `the cave at ${describePlace(placeAt(index, start.columns))}`;
  for (const [turn, move] of played.entries()) {
    const [should, own] = [rulings[turn], yours[turn]] as [Ruling, Ruling];
    frames.push([`${describeMove(move)}.`, should.world, own.world]);
    const words = ({ isMade }: Ruling): string => (isMade ? 'made' : 'refused');
    const difference = should.isMade === own.isMade ? differenceOf(should.world, own.world, nameOf) : undefined;
    if (should.isMade === own.isMade && !difference) continue;
    if (letterOf(move) !== role.letter) return undefined;
    const text = difference?.text ?? `expected the last move to be ${words(should)}, but it was ${words(own)}.`;
    const member =
      difference && own.isMade ? memberBehind(difference, rulings[turn - 1]?.world ?? start, move) : 'move';
    return { moves: played.slice(0, turn + 1), text, member, frames };
  }
  return undefined;
}

/** Removes the moves that the fault does not need, and opens the caves that it does not need. */
function smallest(role: Role, found: Game): Game {
  const shorten = (game: Game): Game => ({
    ...game,
    moves: shrink(game.moves, (moves) => faultOf(role, { ...game, moves }) !== undefined),
  });
  let game = shorten(found);
  for (const [row, signs] of found.rows.entries()) {
    for (const { index } of signs.matchAll(/[#O?*]/g)) {
      const opened = [...(game.rows[row] as string)].with(index, '.').join('');
      const plainer = { ...game, rows: game.rows.with(row, opened) };
      if (faultOf(role, plainer)) game = plainer;
    }
  }
  return shorten(game);
}

function checkGames(role: Role): void {
  for (const game of Array.from({ length: GAMES }, () => randomGame(role))) {
    const first = faultOf(role, game);
    if (!first) continue;
    const small = smallest(role, { ...game, moves: first.moves });
    // A class that keeps something in a static field may not make the same mistake twice.
    const again = faultOf(role, small);
    const { moves, text, member, frames } = again ?? first;
    doing(describeGame((again ? small : game).rows, moves), member);
    fail(
      `${text} Look at what ${role.name}.move and ${role.name}.modifyCave do and return in the last move.`,
      sceneOf(...frames),
    );
  }
}

export const gameChecks: readonly Check[] = ROLES.map((role) => ({
  name: `In whole games, every move of the ${role.name} follows the rules.`,
  file: fileOf(role),
  member: 'move',
  last: true,
  run: () => checkGames(role),
}));
