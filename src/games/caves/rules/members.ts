import type { Refusal } from '../../../core/game.js';
import type { Cave } from './cave.js';
import { Character } from './character.js';
import { type CavesEvent, WORK } from './events.js';

/** The Adventurer must reach the treasure. A teleport does not move her: she only makes it visible. */
export class Adventurer extends Character {
  readonly name: string = 'Adventurer';
  readonly letter: string = 'A';
  override readonly vital: boolean = true;

  protected override objection(cave: Cave): Refusal | undefined {
    return cave.kind === 'treasure' ? undefined : super.objection(cave);
  }

  protected override arrive(cave: Cave): CavesEvent[] {
    return cave.kind === 'treasure' ? [{ type: 'won', member: this.letter, at: cave.place }] : super.arrive(cave);
  }

  protected override meetTeleport(cave: Cave): CavesEvent[] {
    return this.mark(cave);
  }
}

/** A cave worker is a team member who can turn one kind of obstacle (rock or a pit) into an open cave. */
export interface CaveWorker {
  /** Turns the cave into an open cave if it holds this member's obstacle. Returns whether the cave changed. */
  modifyCave(cave: Cave): boolean;
  /** Says what this member does to an obstacle, such as "clears the rock". */
  describeModification(): string;
}

/** A helper (the Miner or the Filler) removes one kind of obstacle by stepping into its cave. */
abstract class Helper extends Character implements CaveWorker {
  protected abstract readonly obstacle: 'rock' | 'pit';

  describeModification(): string {
    return WORK[this.obstacle];
  }

  modifyCave(cave: Cave): boolean {
    if (cave.kind !== this.obstacle) return false;
    cave.kind = 'open';
    return true;
  }

  protected override arrive(cave: Cave): CavesEvent[] {
    if (!this.modifyCave(cave)) return super.arrive(cave);
    return [{ type: 'cleared', member: this.letter, at: cave.place, obstacle: this.obstacle }];
  }
}

/** The Miner clears rock by walking into it. */
export class Miner extends Helper {
  readonly name: string = 'Miner';
  readonly letter: string = 'M';
  protected readonly obstacle = 'rock';

  protected override objection(cave: Cave): Refusal | undefined {
    return cave.kind === this.obstacle ? undefined : super.objection(cave);
  }
}

/** The Filler fills a pit by walking into it. */
export class Filler extends Helper {
  readonly name: string = 'Filler';
  readonly letter: string = 'F';
  protected readonly obstacle = 'pit';
}
