// Tunnel is so small that the checks can try every move in every position. The referee lists the positions by
// Underhall's own rules. A `Trial` takes one of the student's tunnels through them, and compares the two.

import type { TunnelMove, TunnelPosition } from '../../../../games/tunnel/rules/mine-tunnel.js';
import { ask, doing, fail, show } from '../../../guest/kit.js';
import type { Scene, TunnelPicture } from '../../../scene.js';
import { type Crews, goalOf, METHODS } from '../interface/moves.js';
import { MineTunnel } from '../model/mine-tunnel.js';

export interface Position extends TunnelPosition {
  readonly solved: boolean;
  /** These are the fewest moves that lead here from the start. */
  readonly path: readonly TunnelMove[];
  /** For each move that is allowed here, this gives the index of the position that follows. */
  readonly next: Partial<Record<TunnelMove, number>>;
}

/** A chart has every position of one pair of crews. The first position is the start. */
export interface Chart extends Crews {
  readonly positions: readonly Position[];
}

export const SIZES = [1, 2, 3, 4];

/** The smallest crews come first, so the first failure is also the simplest. */
export const ALL_CREWS: readonly Crews[] = SIZES.flatMap((blue) => SIZES.map((orange) => ({ blue, orange }))).sort(
  (one, other) => one.blue + one.orange - other.blue - other.orange,
);

export const chartOf = (crews: Crews): Chart => ({ ...crews, positions: ask(crews) });

export const solvedIn = ({ positions }: Chart): Position => positions.find(({ solved }) => solved) as Position;

export const making = ({ blue, orange }: Crews): string => `new MineTunnel(${blue}, ${orange})`;

export const GETTERS = {
  queue: 'getQueue',
  side: 'getSide',
  cave: 'getCave',
  moves: 'getMoves',
  solved: 'isSolved',
} as const;

export type Fact = keyof typeof GETTERS;

/** A student writes `isSolved` late, so the checks of earlier steps compare only these facts. */
export const EARLY_FACTS: readonly Fact[] = ['queue', 'side', 'cave', 'moves'];
export const ALL_FACTS: readonly Fact[] = [...EARLY_FACTS, 'solved'];

/** Says where the miners stand, as in `with BBO on the left and the cave empty`. */
export function inWords({ queue, side, cave }: TunnelPosition): string {
  const where = side === 'middle' ? 'in the middle' : `on the ${side}`;
  return `with ${queue} ${where} and ${cave ? `${cave} in the cave` : 'the cave empty'}`;
}

/** Holds one of the student's tunnels, and the position that it should be in. */
export class Trial {
  readonly tunnel: MineTunnel;
  readonly tried: TunnelMove[] = [];
  position: Position;
  /** This is what `getMoves` should return. */
  moves = 0;

  constructor(readonly chart: Chart) {
    this.tunnel = new MineTunnel(chart.blue, chart.orange);
    this.position = chart.positions[0] as Position;
  }

  /** Makes a move by the rules only. Returns whether the rules allow it. */
  expectMove(move: TunnelMove): boolean {
    const next = this.position.next[move];
    this.tried.push(move);
    if (next === undefined) return false;
    this.position = this.chart.positions[next] as Position;
    this.moves++;
    return true;
  }

  /** Makes a move by the rules and in the student's tunnel. Returns the first difference in words, if there is one. */
  play(move: TunnelMove, facts: readonly Fact[]): string | undefined {
    const should = this.expectMove(move);
    const got = this.tunnel[METHODS[move]]();
    if (got !== should) return `expected ${should}, got ${show(got)}.`;
    const difference = this.difference(facts);
    return difference && `it returned ${got}, as it should. But then ${difference}`;
  }

  difference(facts: readonly Fact[]): string | undefined {
    for (const fact of facts) {
      const [should, got] = [fact === 'moves' ? this.moves : this.position[fact], this.tunnel[GETTERS[fact]]()];
      if (got !== should) return `${GETTERS[fact]}() should give ${show(should)}, and it gave ${show(got)}.`;
    }
    return undefined;
  }

  /** Draws what should have followed and what did. */
  step(caption: string): Scene[number] {
    const { queue, side, cave, solved } = this.position;
    const goal = goalOf(this.chart);
    const should: TunnelPicture = { game: 'tunnel', queue, side, cave, goal, moves: this.moves, solved };
    const yours = ALL_FACTS.map((fact) => [fact, orElse(() => this.tunnel[GETTERS[fact]](), should[fact])]);
    return { caption, should, yours: { ...should, ...Object.fromEntries(yours) } };
  }

  /** Fails the check. The scene plays the same moves again, on a new tunnel. */
  fail(message: string): never {
    const scene = (): Scene => {
      const again = new Trial(this.chart);
      const steps = [again.step(making(this.chart))];
      for (const move of this.tried) {
        again.expectMove(move);
        steps.push(again.step(`${METHODS[move]}() returns ${show(again.tunnel[METHODS[move]]())}`));
      }
      return steps;
    };
    return fail(message, orElse(scene, undefined));
  }
}

/** Returns `other` if `get` throws, as a method that is not written yet does. */
function orElse<Value>(get: () => Value, other: Value): Value {
  try {
    return get();
  } catch {
    return other;
  }
}

/** Says how to reach a position, as in `after new MineTunnel(1, 1), moveLeft()`. */
function after(crews: Crews, moves: readonly TunnelMove[]): string {
  return `after ${[making(crews), ...moves.map((move) => `${METHODS[move]}()`)].join(', ')}`;
}

/** Brings a new tunnel to a position. Returns undefined if a mistake on the way leaves the tunnel somewhere else. */
function reach(chart: Chart, { path }: Position): Trial | undefined {
  const trial = new Trial(chart);
  for (const move of path) {
    trial.expectMove(move);
    trial.tunnel[METHODS[move]]();
  }
  // A wrong count on the way belongs to the check of another move.
  trial.moves = trial.tunnel.getMoves();
  return trial.difference(EARLY_FACTS) ? undefined : trial;
}

/** Makes another tunnel, and brings it to a position if it can. */
export function playAnother(chart: Chart, position: Position): void {
  orElse(() => reach(chart, position), undefined);
}

/** A student's moves usually call `isSolved`. If that method is wrong in this position, this says how. */
export function blameIsSolved(chart: Chart, position: Position): string | undefined {
  return orElse(() => {
    const trial = reach(chart, position);
    const isSolved = trial?.tunnel.isSolved();
    if (trial?.difference(EARLY_FACTS)) return 'Look at isSolved first: calling it changes the tunnel.';
    return isSolved && !position.solved ? 'Look at isSolved first: it is true here, but should be false.' : undefined;
  }, undefined);
}

/**
 * Calls `test` with a new tunnel in each wanted position. `action` names what the test does. A position that the
 * student's tunnel can't reach is left out, so that a mistake in one method does not cost the marks of the others.
 */
export function inEachPosition(
  action: string,
  isWanted: (position: Position) => boolean,
  test: (trial: Trial) => void,
  crews = ALL_CREWS,
): void {
  let missed: [Chart, Position] | undefined;
  let hasTested = false;
  for (const chart of crews.map(chartOf)) {
    for (const position of chart.positions.filter(isWanted)) {
      doing(`${action}, ${inWords(position)}`);
      const trial = orElse(() => reach(chart, position), undefined);
      if (trial) test(trial);
      else missed ??= [chart, position];
      hasTested ||= trial !== undefined;
    }
  }
  if (missed && !hasTested) playThrough(missed[0], missed[1].path, EARLY_FACTS, 'This check needs that move first.');
}

/** Plays moves on a new tunnel, and fails at the first difference from the rules. */
export function playThrough(chart: Chart, moves: readonly TunnelMove[], facts: readonly Fact[], why: string): void {
  doing(making(chart));
  const trial = new Trial(chart);
  const atStart = trial.difference(facts);
  if (atStart) trial.fail(atStart);
  for (const move of moves) {
    doing(`MineTunnel.${METHODS[move]}, ${after(chart, trial.tried)}`);
    const difference = trial.play(move, facts);
    if (difference) trial.fail(`${difference} ${why}`);
  }
}
