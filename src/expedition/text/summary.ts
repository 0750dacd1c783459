// This file describes a whole descent: its title, its progress and its story.

import { capitalize, count, figure, list, printable } from '../../core/text/format.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { ExpeditionView, FloorLog } from '../model/view.js';

export function titleOf({ daily, seed, lord, title, mod }: ExpeditionSetup): string {
  const name = daily ? `Daily ${daily}` : `Rung ${lord}, seed ${printable(seed)}`;
  return [name, title, mod && `with the mod ${mod}`].filter(Boolean).join(', ');
}

export function progressOf({ status, floor, score }: ExpeditionView): string {
  const place = floor > FLOORS ? "the lord's hall" : `floor ${floor}`;
  if (status === 'won' || status === 'lost') return `${status}, ${count(score, 'point')}`;
  return status === 'muster' ? 'at muster' : status === 'tunnel' ? `the tunnel to ${place}` : place;
}

/** Writes a summary of the game, with one line for each floor and one line for the ending. */
export function chronicleOf({ chronicle, status, lord, floor, terms }: ExpeditionView): string[] {
  const floors = chronicle.slice(0, FLOORS).map((log, index) => {
    const deeds = [
      `${count(log.steps, 'step')}${log.dark ? `, ${log.dark} in the dark` : ''}`,
      log.lairs.length > 0 ? `${count(log.lairs.length, 'lair')} cleared` : 'no lair cleared',
      log.fortune && `found ${log.fortune}`,
      log.spring && 'drank at the spring',
      log.detour && 'took a detour',
      log.fallen.length > 0 && `${list([...new Set(log.fallen)])} fell`,
    ];
    // The log of a floor also counts the steps that were paid for in the tunnel after it.
    const tunnel = terms.tunnels.includes(index + 2) && floor > index + 1 ? ' and its tunnel' : '';
    return `Floor ${index + 1}${tunnel}: ${deeds.filter(Boolean).join('; ')}.`;
  });
  const { hp = 0, maxHp = 1 } = lord.monsters.at(-1) ?? {};
  if (status === 'won') return [...floors, `${lord.name} fell.`];
  if (status !== 'lost') return floors;
  if (hp < maxHp) return [...floors, `${lord.name} stood, with ${hp} of ${maxHp} health.`];
  return [...floors, `It ended ${floor > FLOORS ? "at the lord's door" : `on floor ${floor}`}.`];
}

/** Writes a one-line result that the player can copy and share. The line reveals nothing hidden in the game. */
export function shareOf(setup: ExpeditionSetup, { chronicle, status, score }: ExpeditionView): string {
  const marks = ({ lairs, fortune, spring, dark }: FloorLog): string =>
    `${'⚔️'.repeat(lairs.length)}${fortune ? '🎁' : ''}${spring ? '💧' : ''}${dark ? '🌑' : ''}` || '👣';
  const way = chronicle.slice(0, FLOORS).map(marks).join(' ');
  return `Underhall Expedition, ${capitalize(titleOf(setup))}: ${way} ${status === 'won' ? '👑' : '💀'} ${figure(score)}`;
}
