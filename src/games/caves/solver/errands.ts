import { ADVENTURER, type Cavern, CLEARS, clearerOf, FAR, type Member, OBSTACLE, type Step, WALKS } from './cavern.js';
import { makeWay } from './make-way.js';
import { Router } from './router.js';
import { Team } from './team.js';

/** Stepping aside that takes a longer search than this is not worth it for a guess. */
const ROOM = 500;
const OCCUPIED_TOLL = 3;

/** Turns a list of obstacles to clear into a real plan. */
export class Errands {
  readonly #cavern: Cavern;
  readonly #turns: Int16Array;
  readonly #router: Router;
  #team: Team;
  #favourToll = 1;

  /** `turns` comes from `wallUpUnreachable`. */
  constructor(cavern: Cavern, turns: Int16Array) {
    this.#cavern = cavern;
    this.#turns = turns;
    this.#router = new Router(cavern);
    this.#team = new Team(cavern);
  }

  /**
   * Clears the obstacles in order and takes the Adventurer to the treasure, unless the members jam. `favourToll` is how
   * far anyone goes round rather than have one more obstacle cleared for him.
   */
  run(obstacles: readonly number[], favourToll: number): Step[] | undefined {
    this.#team = new Team(this.#cavern);
    this.#favourToll = favourToll;
    const won = obstacles.every((cave) => this.#clear(cave)) && this.#send(ADVENTURER, this.#cavern.treasure);
    return won ? this.#team.steps : undefined;
  }

  #clear(cave: number): boolean {
    return !this.#team.isObstacle(cave) || this.#send(clearerOf(this.#team.ground[cave] as number), cave);
  }

  #send(member: Member, goal: number): boolean {
    const team = this.#team;
    const own = WALKS[member] | CLEARS[member];
    // A helper only waits for obstacles that fall on an earlier turn than his goal, so no two wait for each other.
    const turn = member === ADVENTURER ? FAR : (this.#turns[goal] as number);
    const tollAt = (cave: number): number => {
      const kind = team.ground[cave] as number;
      if (kind & own) return team.isOccupied(cave) ? OCCUPIED_TOLL : 1;
      return kind & OBSTACLE && (this.#turns[cave] as number) < turn ? this.#favourToll : FAR;
    };
    while (member === ADVENTURER || team.isObstacle(goal)) {
      const path = this.#router.path(team.at[member], goal, tollAt);
      const favours = path.filter((cave) => !((team.ground[cave] as number) & own));
      if (favours.length === 0) return path.length > 0 && this.#walk(member, path);
      if (!favours.every((cave) => this.#clear(cave))) return false;
    }
    return true;
  }

  #walk(member: Member, path: readonly number[]): boolean {
    const team = this.#team;
    for (let index = 0; index < path.length; index++) {
      if (!team.isOccupied(path[index] as number)) {
        team.move(member, path[index] as number);
        continue;
      }
      while (index < path.length - 1 && !team.isObstacle(path[index] as number)) index++;
      const distances = this.#cavern.flood(
        team.ground,
        [path[index] as number],
        WALKS[member],
        this.#cavern.newTable(),
      );
      if (makeWay(team, member, distances, ROOM) !== 'done') return false;
    }
    return true;
  }
}
