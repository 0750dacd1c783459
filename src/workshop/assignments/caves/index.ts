import type { Assignment } from '../../assignment.js';
import { referee } from './referee.js';
import { TEXTS } from './texts.generated.js';

export const assignment: Assignment = {
  ...TEXTS,
  title: 'Caves',
  blurb: 'Write a board of caves and the team that explores it. Learn classes, inheritance and interfaces.',
  files: ['cave.ts', 'board.ts', 'cave-worker.ts', 'character.ts', 'adventurer.ts', 'miner.ts', 'filler.ts'],
  extra: 'extra.ts',
  referee,
  play: async () => (await import('./play.js')).play,
};
