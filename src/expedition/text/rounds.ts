import { clip, table } from '../../core/text/layout.js';
import type { ExpeditionEvent } from '../model/events.js';
import { sum } from '../model/lists.js';
import type { CompanionView } from '../model/view.js';
import { callOf } from './names.js';

/** Draws the battle with the lord as a table of everyone's health after each round. Other events give no table. */
export function drawRounds(events: readonly ExpeditionEvent[], file: readonly CompanionView[]): string[] {
  const opening = events.find((event) => event.type === 'battle');
  if (!opening || !events.some(({ type }) => type === 'thrown')) return [];
  const knights = new Map(opening.knights.map(({ id, hp }) => [id, hp]));
  const monsters = opening.monsters.map(({ hp }) => hp);
  const rowOf = (round: string): string[] => {
    const guards = monsters.length > 1 ? [sum(monsters.slice(0, -1))] : [];
    return [round, ...[...knights.values(), ...guards, ...monsters.slice(-1)].map((hp) => (hp > 0 ? `${hp}` : 'down'))];
  };
  const rows = [rowOf('start')];
  for (const event of events) {
    if (event.type === 'knight-healed') knights.set(event.knight, event.hp);
    else if (event.type === 'monster-healed') monsters[event.monster] = event.hp;
    else if (event.type === 'attack') {
      if (event.by === 'monster') knights.set(event.knight, event.hp);
      else monsters[event.monster] = event.hp;
      // Healing comes before the healer's attack, so the row of that attack's round shows it.
      rows[event.round] = rowOf(`${event.round}`);
    }
  }
  const names = file.map((knight) => clip(callOf(knight, file), 9));
  const heading = ['Round', ...names, ...(monsters.length > 1 ? ['Guards'] : []), 'The lord'];
  return table([heading, ...rows], 'r'.repeat(heading.length));
}
