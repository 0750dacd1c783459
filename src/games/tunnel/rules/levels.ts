import type { Level } from '../../../puzzle/levels.js';

/** A level of Tunnel has a starting queue, a goal, and the number of miners that its cave holds. */
export interface TunnelLevel extends Level {
  readonly start: string;
  readonly goal: string;
  readonly cave: number;
}

type Row = readonly [title: string, start: string, goal: string, cave: number, par: number, guidance?: string];

const CHAPTERS: Readonly<Record<string, readonly Row[]>> = {
  'Change of Shift': [
    ['Good Morning', 'BO', 'OB', 1, 4, 'Walk to one side and send a miner into the cave. Walk past, and let him out.'],
    ['Odd One Out', 'BOOO', 'OOOB', 1, 4, 'Either crew can use the cave. Which has less to do?'],
    [
      'Round Trip',
      'BBOOOB',
      'OOOBBB',
      1,
      8,
      'Each visit to the cave can take a miner from one end of the queue to the other.',
    ],
    ['Rush Hour', 'BBBBOOO', 'OOOBBBB', 1, 12, 'Four meet three. Choose your first step with care.'],
  ],
  'Room for Two': [
    ['Double Up', 'BBBOO', 'OOBBB', 2, 6, 'This cave holds two, which saves a lot of walking.'],
    ['About Face', 'BOG', 'GOB', 2, 6, 'The last miner into the cave is the first one out.'],
    ['Both Ends', 'BOBO', 'OOBB', 2, 8, 'Two who share the cave need not come from the same end, or leave by it.'],
    ['Unzipped', 'BOBOBO', 'OOOBBB', 2, 17, 'One miner can wait at the back of the cave while others come and go.'],
  ],
  'The Wide Cave': [
    ['Three Aboard', 'BBBBOOO', 'OOOBBBB', 3, 8, 'Four meet three again, but now the cave holds three.'],
    [
      'Crossing Over',
      'BBOOGG',
      'GGOOBB',
      3,
      12,
      'The outer crews change places. The cave need not be empty between loads.',
    ],
    ['Mirror Image', 'BOGPBOGP', 'PGOBPGOB', 3, 20, 'A full cave turns three miners round at once.'],
    ['Shuffled Deck', 'BOBOBOBO', 'OOOOBBBB', 3, 22],
  ],
  'The Coal Face': [
    ['Tight Squeeze', 'BBOOGG', 'GGOOBB', 2, 24, 'You have met these crews before, in a bigger cave.'],
    ['Grand Reversal', 'BBOOGGPP', 'PPGGOOBB', 3, 30],
    ['Inside Out', 'BOGPPGOB', 'BBOOGGPP', 2, 34, 'Get the neighbours right first. The ends can be put right later.'],
    ['Last Cage Up', 'BOGPBOGP', 'BBOOGGPP', 2, 39],
  ],
};

/** These are the levels of Tunnel, in the order in which they are played. */
export const TUNNEL_LEVELS: readonly TunnelLevel[] = Object.entries(CHAPTERS)
  .flatMap(([chapter, rows]) => rows.map((row) => ({ chapter, row })))
  .map(({ chapter, row: [title, start, goal, cave, par, guidance] }, index) => ({
    level: index + 1,
    title,
    chapter,
    par,
    ...(guidance && { guidance }),
    start,
    goal,
    cave,
  }));
