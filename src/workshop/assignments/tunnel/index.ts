import type { Assignment } from '../../assignment.js';
import { referee } from './referee.js';
import { TEXTS } from './texts.generated.js';

export const assignment: Assignment = {
  ...TEXTS,
  title: 'Tunnel',
  blurb: 'Write one class that guards its own rules, and a menu that plays it. Start here.',
  files: ['mine-tunnel.ts', 'mine-puzzle-cli.ts'],
  referee,
  play: async () => (await import('./play.js')).play,
};
