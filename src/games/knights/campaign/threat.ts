import { type GameRecords, MAX_FIGURE, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import { hitChance, meanRoll } from '../model/damage.js';
import { applyFortune } from '../model/fortune.js';
import { healthBonus, hitBonus } from '../model/knight.js';

/** `harm` is a monster's damage in one round, and `rounds` is how long the party needs to defeat the monster. */
export interface Menace {
  readonly harm: number;
  readonly rounds: number;
}

/** Sorts monsters by `harm / rounds`, highest first. Attacking in that order costs least health (Smith's rule). */
export function byUrgency(a: Menace, b: Menace): number {
  return b.harm * a.rounds - a.harm * b.rounds;
}

/** Returns the health that a party loses while it defeats the monsters one at a time, in the best order. */
function healthLost(menaces: readonly Menace[]): number {
  let elapsed = 0;
  let total = 0;
  for (const { harm, rounds } of menaces.toSorted(byUrgency)) {
    elapsed += rounds;
    total += harm * elapsed;
  }
  return total;
}

/** A ReferenceParty measures monsters against average knights. It averages over every pair of knight and card. */
export class ReferenceParty {
  readonly partySize: number;
  #health = 0;
  #bonusHealth = 0;
  /** This maps each armor value to the fraction of knights who have that armor. */
  readonly #armors = new Map<number, number>();
  /** This maps each hit modifier to the fraction of knights with that modifier, times their average damage roll. */
  readonly #blows = new Map<number, number>();
  /** This caches `#measure` for each level, because making a day's roads measures each monster hundreds of times. */
  readonly #cache: Map<MobRecord, Menace>[] = [];

  constructor({ knights, fortunes }: GameRecords) {
    this.partySize = Math.min(PARTY_SIZE, knights.length);
    const share = 1 / (knights.length * fortunes.length);
    for (const knight of knights) {
      for (const fortune of fortunes) {
        const holder = applyFortune(knight, fortune);
        const { armor, hitModifier } = holder;
        this.#health += share * knight.maxHp;
        this.#bonusHealth += share * (holder.maxHp - knight.maxHp);
        this.#armors.set(armor, (this.#armors.get(armor) ?? 0) + share);
        this.#blows.set(hitModifier, (this.#blows.get(hitModifier) ?? 0) + share * meanRoll(holder));
      }
    }
  }

  /** Returns the fraction of its health that the party loses to a group of monsters, on average. */
  threat(group: readonly MobRecord[], level: number): number {
    const health = this.#health * (1 + healthBonus(level, 1)) + this.#bonusHealth;
    return healthLost(group.map((monster) => this.#menace(monster, level))) / (health * this.partySize);
  }

  /** Scales the monsters' health so that the party loses the fraction `threat` of its health, within `mostRounds`. */
  fit(group: readonly MobRecord[], level: number, threat: number, mostRounds: number): MobRecord[] {
    const rounds = group.reduce((total, monster) => total + this.#menace(monster, level).rounds, 0);
    const scale = Math.min(threat / this.threat(group, level), mostRounds / rounds);
    return group.map((monster) => ({
      ...monster,
      maxHp: Math.min(MAX_FIGURE, Math.max(1, Math.round(monster.maxHp * scale))),
    }));
  }

  #menace(monster: MobRecord, level: number): Menace {
    this.#cache[level] ??= new Map();
    const cache = this.#cache[level];
    const menace = cache.get(monster) ?? this.#measure(monster, level);
    cache.set(monster, menace);
    return menace;
  }

  #measure(monster: MobRecord, level: number): Menace {
    let hits = 0;
    let dealt = 0;
    for (const [armor, share] of this.#armors) hits += share * hitChance(monster.hitModifier, armor);
    for (const [modifier, blow] of this.#blows) dealt += blow * hitChance(modifier + hitBonus(level), monster.armor);
    return { harm: hits * meanRoll(monster), rounds: monster.maxHp / (dealt * this.partySize) };
  }
}
