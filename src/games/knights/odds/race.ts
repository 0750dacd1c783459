import { Chance } from './chance.js';
import { oddsOf } from './estimate.js';
import type { PartyMember, Simulator } from './simulator.js';

/** A race has heats, and these are the battles that each party fights in them. Each heat is split into laps. */
const HEATS = [32, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192];
const LAPS = 8;

/** A heat has about this many battles in all. If too many parties are left for that, only the best so far go on. */
const HEAT_BATTLES = 80_000;
/** If battles are very long, a heat ends with the lap in which it passes this many attacks. */
const HEAT_WORK = 150_000_000;

/** However crowded a heat is, it keeps this many more parties than the caller asked for. */
const SPARE = 4;

interface Entry<T> {
  readonly party: readonly T[];
  wins: number;
}

/**
 * Finds the `places` best parties, and yields the share of the work that is done. Weak parties drop out early, so most
 * battles are spent on the close contenders. In a tie, the earlier party wins.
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
      // Every party meets the same monsters with the same fortunes, so that a lucky draw favours none of them.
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

/** Drops the parties that are clearly worse than the party in the last winning place. */
function contenders<T>(ranked: readonly Entry<T>[], places: number, battles: number): Entry<T>[] {
  const last = oddsOf(ranked[places - 1]?.wins ?? 0, battles);
  return ranked.filter(({ wins }) => {
    const { win, margin } = oddsOf(wins, battles);
    return win + margin >= last.win - last.margin;
  });
}
