import { Chance } from './chance.js';
import { oddsOf } from './estimate.js';
import type { PartyMember, Simulator } from './simulator.js';

/** Each heat is as long as all those before it, so the last survivors have fought 16,384 battles. */
const HEATS = [32, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192];
const LAPS = 8;

/** The battles that a heat shares out. Where ties leave too many parties for that, the best so far go on. */
const HEAT_BATTLES = 80_000;
/** A heat of very long battles ends after the lap that passes this much work. */
const HEAT_WORK = 150_000_000;

/** The places beyond those asked for that a crowded heat keeps open. */
const SPARE = 4;

interface Entry<T> {
  readonly party: readonly T[];
  wins: number;
}

/**
 * Finds the `places` best parties, spending few battles on the hopeless and many on the close, and yields the share
 * that is done. Ties go to the earlier party. It returns no scores: a winner's score is flattered by his luck.
 */
export function* race<T extends PartyMember>(
  simulator: Simulator,
  parties: readonly (readonly T[])[],
  places: number,
  seed: string,
): Generator<number, (readonly T[])[]> {
  let entries: Entry<T>[] = parties.map((party) => ({ party, wins: 0 }));
  let fought = 0;
  const heatBattles = HEAT_BATTLES * Math.ceil(parties.length / 2500);
  for (const [heat, battles] of HEATS.entries()) {
    if (heat > 0) entries = contenders(entries, places, fought);
    entries = entries.slice(0, Math.max(places + SPARE, heatBattles / battles));
    if (entries.length <= places) break;
    const limit = simulator.work + HEAT_WORK;
    for (let lap = 0; lap < LAPS && simulator.work < limit; lap++) {
      // Everyone meets the same monsters with the same fortunes, so that the luck of that draw favours nobody.
      const encounters = Chance.fromSeed(seed, `race: ${heat} ${lap}`).next();
      for (const [index, entry] of entries.entries()) {
        entry.wins += simulator.wins(entry.party, battles / LAPS, new Chance(encounters));
        if (battles > 256 || index % 32 === 0) yield (heat + (lap + index / entries.length) / LAPS) / HEATS.length;
      }
      fought += battles / LAPS;
    }
    entries.sort((a, b) => b.wins - a.wins);
  }
  return entries.slice(0, places).map(({ party }) => party);
}

/** Drops those whose interval lies wholly below that of the party in the last place. */
function contenders<T>(ranked: readonly Entry<T>[], places: number, battles: number): Entry<T>[] {
  const last = oddsOf(ranked[places - 1]?.wins ?? 0, battles);
  return ranked.filter(({ wins }) => {
    const { win, margin } = oddsOf(wins, battles);
    return win + margin >= last.win - last.margin;
  });
}
