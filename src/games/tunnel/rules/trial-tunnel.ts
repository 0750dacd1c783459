import { MineTunnel, type TunnelPosition } from './mine-tunnel.js';
import type { TunnelSetup } from './setup.js';

/**
 * A trial tunnel is for testing moves, and can't be saved. It starts from any position, and its miners may be any
 * letters. If `isGoal` is given, it decides when the game is won. Otherwise the queue must match `goal`.
 */
export class TrialTunnel extends MineTunnel {
  readonly #isGoal: ((position: TunnelPosition) => boolean) | undefined;

  constructor(
    { queue, side, cave, goal, depth }: TunnelPosition & { readonly goal: string; readonly depth: number },
    isGoal?: (position: TunnelPosition) => boolean,
  ) {
    super({ start: queue, goal, cave: depth });
    this.position = { queue, side, cave };
    this.#isGoal = isGoal;
  }

  protected override check(setup: Required<TunnelSetup>): MineTunnel['setup'] {
    return setup;
  }

  protected override isWon(): boolean {
    return this.#isGoal ? this.#isGoal(this.position) : super.isWon();
  }
}
