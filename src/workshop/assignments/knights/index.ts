import type { Assignment } from '../../assignment.js';
import { TEXTS } from './texts.generated.js';

export const assignment: Assignment = {
  ...TEXTS,
  title: 'Knights',
  blurb: 'Write a whole game of battles: its data, its view, its rules and its commands.',
  files: [
    'dice.ts',
    'attributes.ts',
    'fortune.ts',
    'mob.ts',
    'knight.ts',
    'game-data.ts',
    'csv-game-data.ts',
    'game-view.ts',
    'console-view.ts',
    'combat-engine.ts',
    'game-controller.ts',
  ],
  play: async () => (await import('./play.js')).play,
};
