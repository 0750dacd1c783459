import type { Refusal } from '../../../core/game.js';
import type { Cave } from './cave.js';
import { Character } from './character.js';
import type { CavesEvent } from './events.js';

/** The Adventurer must reach the treasure. A teleport does not carry her off: she only marks it. */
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
