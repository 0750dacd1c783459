import { ADVENTURER, bitOf, CLEARS, FAR, FILLER, HELPERS, MEMBERS, type Member, MINER } from './packed-board.js';
import type { Plan } from './plans.js';
import type { Relaxation } from './relaxation.js';
import { searchMoves } from './search-moves.js';
import { MAX_STOPS } from './tour.js';
import { detourOf } from './walk.js';

/** A part of the search to do later. It keeps the first `decisions` decisions, and may add one about an obstacle. */
interface Branch {
  readonly decisions: number;
  readonly require?: number;
  readonly forbid?: number;
}

/** An obstacle to decide about. The numbers are the fewest extra moves if it must be used, or must not be used. */
interface Fork {
  readonly cave: number;
  readonly ifRequired: number;
  readonly ifForbidden: number;
}

/** Each round of the search raises the lower bound (the fewest moves that a win could have) by this much. */
const RAISE = 4;
/** If a round's limit is this close to the best plan's length, it is raised to just below it, to save a round. */
const NEAR = 6;

/** Pairs of members are searched first. A pair has far fewer positions, and if it fails, the whole team fails. */
const PAIRS: readonly (readonly Member[])[] = [HELPERS, [MINER, ADVENTURER], [FILLER, ADVENTURER]];

/**
 * The prover shows that no shorter plan exists, by "branch and bound" with iterative deepening. Each round searches all
 * plans up to a length limit, by requiring or forbidding the use of one obstacle at a time. It can pause and continue.
 */
export class Prover {
  lowerBound: number;
  readonly #relaxation: Relaxation;
  readonly #branches: Branch[] = [];
  #limit = 0;

  constructor(relaxation: Relaxation, lowerBound: number) {
    this.#relaxation = relaxation;
    this.lowerBound = lowerBound;
  }

  /** Searches until its share of steps is used, or the best plan is proven shortest. Returns the best plan. */
  advance(plan: Plan | undefined): Plan | undefined {
    let best = plan;
    const toBeat = (): number => best?.length ?? Infinity;
    while (this.lowerBound < toBeat() && !this.#relaxation.board.meter.turnOver()) {
      if (this.#branches.length === 0) {
        this.#limit = this.lowerBound + RAISE - 1;
        if (toBeat() - this.#limit <= NEAR) this.#limit = toBeat() - 1;
        this.#branches.push({ decisions: 0 });
      }
      this.#limit = Math.min(this.#limit, toBeat() - 1);
      best = this.#search(this.#branches.pop() as Branch) ?? best;
      if (this.#branches.length === 0) this.lowerBound = this.#limit + 1;
    }
    return best;
  }

  #search(branch: Branch): Plan | undefined {
    const relaxation = this.#relaxation;
    relaxation.rewind(branch.decisions);
    if (branch.require !== undefined) relaxation.require(branch.require);
    if (branch.forbid !== undefined) relaxation.forbid(branch.forbid);
    if (!relaxation.tighten(this.#limit)) return undefined;

    const { decisions } = relaxation;
    const spare = this.#limit - relaxation.bound;
    const fork = chooseFork(relaxation, crossings(relaxation), spare);
    // Split the search on this obstacle only if that raises the bound. Otherwise, search the moves directly.
    const pays = fork && (fork.ifRequired > 0 || fork.ifForbidden > spare);
    const finding = pays ? fork : findPlan(relaxation, spare);
    if (finding === 'none') return undefined;
    if (finding !== 'interrupted' && 'cave' in finding) {
      this.#branches.push({ decisions, require: finding.cave });
      if (finding.ifForbidden <= spare) this.#branches.push({ decisions, forbid: finding.cave });
      return undefined;
    }
    // The branch goes back on the stack even if it gave a plan, because it may also hold a shorter plan.
    this.#branches.push({ decisions });
    return finding === 'interrupted' ? undefined : finding;
  }
}

/** Returns a plan that obeys the decisions so far, or a `Fork`: an obstacle that must be decided first. */
function findPlan(relaxation: Relaxation, spare: number): Plan | Fork | 'none' | 'interrupted' {
  if (relaxation.isDeadlocked()) return 'none';
  const violations: number[] = [];
  for (const pair of PAIRS) {
    const result = searchMoves(relaxation, spare, pair, 'lax');
    if (typeof result === 'string') return result;
    violations.push(...relaxation.violations(result));
  }
  const plan = chooseFork(relaxation, violations, spare) ?? searchMoves(relaxation, spare, MEMBERS, 'lax');
  const left = Array.isArray(plan) ? relaxation.violations(plan) : [];
  if (left.length === 0) return plan;
  // If the helpers already have `MAX_STOPS` obstacles, there is no fork. A strict search then decides the rest.
  return chooseFork(relaxation, left, spare) ?? searchMoves(relaxation, spare, MEMBERS, 'strict');
}

/** Lists the undecided obstacles that lie on one member's walk, and that another member would have to clear. */
function crossings(relaxation: Relaxation): number[] {
  const { walks, ground, board } = relaxation;
  return MEMBERS.flatMap((member) => {
    const path = walks[member].path(ground);
    board.meter.spend(2 + (path.length >> 1));
    return path.filter((cave) => relaxation.isUndecided(cave) && ground[cave] !== CLEARS[member]);
  });
}

/** Picks the next obstacle to decide: one that can't be avoided, or else the one where both choices cost most. */
function chooseFork(relaxation: Relaxation, obstacles: readonly number[], spare: number): Fork | undefined {
  const candidates = obstacles.filter((cave) => relaxation.tourFor(cave).stops.length < MAX_STOPS);
  if (candidates.length === 0) return undefined;
  const avoidingCosts = MEMBERS.map((member) => costOfAvoiding(relaxation, member));
  const worth = ({ ifRequired, ifForbidden }: Fork): number =>
    ifForbidden > spare ? FAR + ifRequired : (1 + ifRequired) * (1 + ifForbidden);
  const forks = candidates.map((cave) => ({
    cave,
    ifRequired: detourOf(relaxation.tourFor(cave), cave),
    ifForbidden: avoidingCosts.reduce((sum, costOf) => sum + costOf(cave), 0),
  }));
  return forks.reduce((best, each) => (worth(each) > worth(best) ? each : best));
}

/**
 * Returns a function that gives the fewest extra moves for a member to avoid a cave. A layer is all caves at the same
 * distance, and a walk crosses every layer. So avoiding a layer's best cave costs the detour to its second best.
 */
function costOfAvoiding({ walks, access, board }: Relaxation, member: Member): (cave: number) => number {
  const walk = walks[member];
  const { caves, layers, depth } = walk;
  const nearest = new Int16Array(depth);
  const [least, next] = [new Int16Array(depth).fill(FAR), new Int16Array(depth).fill(FAR)];
  for (let index = 0; depth > 0 && index < caves.length; index++) {
    const cave = caves[index] as number;
    const layer = layers[cave] as number;
    if (layer >= depth || !((access[cave] as number) & bitOf(member))) continue;
    const detour = detourOf(walk, cave);
    next[layer] = Math.min(next[layer] as number, Math.max(detour, least[layer] as number));
    if (detour < (least[layer] as number)) [least[layer], nearest[layer]] = [detour, cave];
  }
  board.meter.spend(2 + (caves.length >> 3));
  return (cave) =>
    depth > 0 && nearest[layers[cave] as number] === cave ? (next[layers[cave] as number] as number) : 0;
}
