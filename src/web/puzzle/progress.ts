import type { Puzzle } from '../../core/puzzle.js';
import { count } from '../../core/text.js';

export function progressOf(game: Puzzle): string {
  const { status, moves } = game.observe();
  return `${{ playing: '', won: 'won in ', lost: 'lost after ' }[status]}${count(moves, 'move')}`;
}
