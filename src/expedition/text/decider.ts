// This file says in one line what decided a battle: a knight's fall, the dice, the oil, a trait or a knight.

import { count } from '../../core/text/format.js';
import { hitChance } from '../../games/knights/model/damage.js';
import type { AttackEvent } from '../../games/knights/model/events.js';
import type { ExpeditionEvent } from '../model/events.js';
import { sum } from '../model/lists.js';
import type { CompanionView } from '../model/view.js';
import { callOf } from './names.js';

/** Hits are put down to luck if their number is this far from the likely number, by both of these measures. */
const LUCK = { hits: 2.5, deviations: 1.5 };
/** A trait decides a battle if it dealt or saved this fraction of the damage. */
const DECISIVE_SHARE = 0.3;

/** `events` are those of the move that fought the battle. Returns '' if the move fought none. */
export function describeDecider(events: readonly ExpeditionEvent[], file: readonly CompanionView[]): string {
  const monsters = events.find((event) => event.type === 'battle')?.monsters;
  if (!monsters) return '';
  const call = (id: number): string =>
    callOf(
      file.find((knight) => knight.id === id),
      file,
    );
  const attacks = events.filter((event) => event.type === 'attack');
  const [ours, theirs] = [attacks.filter(({ by }) => by === 'knight'), attacks.filter(({ by }) => by === 'monster')];
  const won = events.some((event) => event.type === 'battle-ended' && event.result === 'victory');
  const burnt = events.find((event) => event.type === 'thrown')?.damage;
  const runs = runsOfLuck(ours, theirs);

  const falls = events.filter((event) => event.type === 'knight-fell');
  const [fall] = falls;
  // When half of the knights or more fall in a victory, the news is how they won, and not who fell first.
  if (fall && (!won || falls.length < file.length / 2)) {
    const misfortune = runs.find(({ isKind }) => !isKind)?.text ?? '';
    const blows = theirs.filter(({ knight }) => knight === fall.knight);
    const fell = `${call(fall.knight)} fell${falls.length > 1 ? ' first,' : ''} to ${monsters[fall.monster]?.name}`;
    const struck = `after being hit ${hitsIn(blows)}${luckOf(blows) > 0 ? likelyIn(blows) : ''}`;
    return `${fell} in round ${fall.round}, ${struck}.${misfortune && ` ${misfortune}`}`;
  }
  if (!won) return 'The battle lasted too long, and the knights gave way.';
  // Bad luck explains a costly lair, but it does not explain a victory over the lord.
  const luck = runs.find(({ isKind }) => isKind || burnt === undefined);
  if (luck) return luck.text;

  const deeds = events.find((event) => event.type === 'tally')?.deeds ?? [];
  const [deed] = deeds.toSorted((a, b) => b.dealt + b.saved - a.dealt - a.saved);
  const whole = damageIn(ours);
  const trait = deed && `${call(deed.knight)}'s ${deed.trait} decided it`;
  if (burnt && burnt >= Math.max(deed?.dealt ?? 0, DECISIVE_SHARE * (whole + burnt)))
    return `The oil decided it, with ${burnt} of the ${whole + burnt} damage.`;
  if (deed && deed.dealt >= DECISIVE_SHARE * whole) return `${trait}, with ${deed.dealt} of the ${whole} damage.`;
  if (deed && deed.saved > DECISIVE_SHARE * damageIn(theirs)) return `${trait}, and saved about ${deed.saved} health.`;
  const shares = file.map(({ id }) => ({ id, dealt: damageIn(ours.filter(({ knight }) => knight === id)) }));
  const [best] = shares.sort((a, b) => b.dealt - a.dealt);
  return best ? `${call(best.id)} did most, with ${best.dealt} of the ${whole} damage.` : '';
}

/** Lists the runs of good or bad luck, with the stronger one first. */
function runsOfLuck(ours: readonly AttackEvent[], theirs: readonly AttackEvent[]): { isKind: boolean; text: string }[] {
  return [
    { who: 'the knights hit', attacks: ours, favour: luckOf(ours) },
    { who: 'the knights were hit', attacks: theirs, favour: -luckOf(theirs) },
  ]
    .filter(({ favour }) => favour !== 0)
    .sort((a, b) => Math.abs(b.favour) - Math.abs(a.favour))
    .map(({ who, attacks, favour }) => ({
      isKind: favour > 0,
      text: `The dice were ${favour > 0 ? 'kind' : 'cruel'}: ${who} ${hitsIn(attacks)}${likelyIn(attacks)}.`,
    }));
}

const chancesOf = (attacks: readonly AttackEvent[]): number[] =>
  attacks.map(({ modifier, armor }) => Math.min(1, hitChance(modifier, armor)));
const hitsOf = (attacks: readonly AttackEvent[]): number => attacks.filter(({ damage }) => damage > 0).length;
const damageIn = (attacks: readonly AttackEvent[]): number => sum(attacks.map(({ damage }) => damage));
const hitsIn = (attacks: readonly AttackEvent[]): string =>
  `in ${hitsOf(attacks)} of ${count(attacks.length, 'attack')}`;
const likelyIn = (attacks: readonly AttackEvent[]): string =>
  ` (about ${Math.round(sum(chancesOf(attacks)))} was likely)`;

/**
 * Returns how far the number of hits is above the likely number, in standard deviations. Fewer hits give a negative
 * result. The result is 0 if the difference is too small to be called luck.
 */
function luckOf(attacks: readonly AttackEvent[]): number {
  const chances = chancesOf(attacks);
  const spread = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance))));
  const extra = hitsOf(attacks) - sum(chances);
  return Math.abs(extra) >= Math.max(LUCK.hits, LUCK.deviations * spread) ? extra / spread : 0;
}
