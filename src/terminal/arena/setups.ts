import type { GameName } from '../../catalog.js';
import { fingerprint } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { CavesChoice } from '../../games/caves/choice.js';
import type { TunnelChoice } from '../../games/tunnel/rules/choice.js';
import { parseFile } from '../io/files.js';

export interface SetupFlags {
  readonly board?: string;
  readonly roster?: string;
  readonly data?: string;
  readonly lord?: number;
}

export interface Deal {
  readonly setup: object;
  /** Two games have the same text here if they are the same puzzle. Each campaign or descent is a puzzle of its own. */
  readonly puzzle: string;
}

/** Deals one game of a run, counted from 0. Throws `InputError`. */
export type Setups = (seed: string, index: number) => Promise<Deal>;

/** Each game's setup flags mean what they mean in play. A daily loses its date, which is its seed. */
export const SETUPS: Readonly<Record<GameName, (flags: SetupFlags) => Promise<Setups>>> = {
  async caves(flags: SetupFlags & Partial<CavesChoice>) {
    const { chooseCaves } = await import('../../games/caves/choice.js');
    const { parseBoards } = await import('../../games/caves/rules/board-text.js');
    const { setupOfBoard } = await import('../../games/caves/rules/setup.js');
    const { board, preset, size, charted, grade, level, daily } = flags;
    const boards = board === undefined ? undefined : parseFile(board, parseBoards);
    return async (seed, index) => {
      const setup = boards
        ? setupOfBoard(expected(boards[index % boards.length]), seed)
        : { ...(await chooseCaves({ seed, preset, size, charted, grade, level, daily })), daily: undefined };
      return { setup, puzzle: fingerprint(setup.board.join('\n')) };
    };
  },

  async tunnel(flags: SetupFlags & Partial<TunnelChoice>) {
    const { chooseTunnel } = await import('../../games/tunnel/rules/choice.js');
    const { MineTunnel } = await import('../../games/tunnel/rules/mine-tunnel.js');
    const { blue, orange, preset, start, goal, cave, level, daily } = flags;
    const choice = { blue, orange, preset, start, goal, cave, level, daily };
    return async (seed) => {
      const { setup } = new MineTunnel(chooseTunnel({ ...choice, seed }));
      return { setup: { ...setup, daily: undefined }, puzzle: `${setup.start} ${setup.goal} ${setup.cave}` };
    };
  },

  async knights({ roster, data, lord }) {
    const { startGame } = await import('../../games/knights/kind.js');
    const files = (await import('../knights/files.js')).loadFiles(roster, data);
    return async (seed) => ({
      setup: startGame('campaign', files.data, { seed, title: files.title, lord }).setup,
      puzzle: seed,
    });
  },

  async expedition({ roster, data, lord }) {
    const { Expedition } = await import('../../expedition/rules/expedition.js');
    const files = (await import('../expedition/files.js')).filesOf(roster, data);
    return async (seed) => ({ setup: Expedition.start({ seed, lord, ...files }).setup, puzzle: seed });
  },
};
