import type { GameName } from '../../catalog.js';
import { fingerprint } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { Expedition } from '../../expedition/rules/expedition.js';
import { type CavesChoice, chooseCaves } from '../../games/caves/choice.js';
import { parseBoards } from '../../games/caves/rules/board-text.js';
import { setupOfBoard } from '../../games/caves/rules/setup.js';
import { startGame } from '../../games/knights/definition.js';
import { chooseTunnel, type TunnelChoice } from '../../games/tunnel/rules/choice.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { parseFile } from '../io/files.js';
import { filesOf, loadFiles } from '../knights/files.js';

export interface SetupFlags {
  readonly board?: string;
  readonly roster?: string;
  readonly data?: string;
  readonly lord?: number;
}

interface Deal {
  readonly setup: object;
  /** Identifies the puzzle: equal puzzles have equal text. Each campaign or Expedition counts as a different puzzle. */
  readonly puzzle: string;
}

/** Makes the setup of one game of a run. The index counts from 0. Throws `InputError`. */
type Dealer = (seed: string, index: number) => Promise<Deal>;

/** For each game, turns the flags into a function that makes setups. `daily` is removed, as it reveals the seed. */
export const SETUPS: Readonly<Record<GameName, (flags: SetupFlags) => Dealer>> = {
  caves(flags: SetupFlags & Partial<CavesChoice>) {
    const { board, preset, size, charted, grade, level, daily } = flags;
    const boards = board === undefined ? undefined : parseFile(board, parseBoards);
    return async (seed, index) => {
      const setup = boards
        ? setupOfBoard(expected(boards[index % boards.length]), seed)
        : { ...(await chooseCaves({ seed, preset, size, charted, grade, level, daily })), daily: undefined };
      return { setup, puzzle: fingerprint(setup.board.join('\n')) };
    };
  },

  tunnel(flags: SetupFlags & Partial<TunnelChoice>) {
    return async (seed) => {
      const { setup } = new MineTunnel(chooseTunnel({ ...flags, seed }));
      return { setup: { ...setup, daily: undefined }, puzzle: `${setup.start} ${setup.goal} ${setup.cave}` };
    };
  },

  knights({ roster, data, lord }) {
    const files = loadFiles(roster, data);
    return async (seed) => ({
      setup: startGame('campaign', files.data, { seed, title: files.title, lord }).setup,
      puzzle: seed,
    });
  },

  expedition({ roster, data, lord }) {
    const files = filesOf(roster, data);
    return async (seed) => ({ setup: Expedition.start({ seed, lord, ...files }).setup, puzzle: seed });
  },
};
