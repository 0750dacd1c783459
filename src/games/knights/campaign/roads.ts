import type { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import { type GameRecords, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import type { RoadKind, RoadView } from '../model/campaign-view.js';
import { ReferenceParty } from './threat.js';

/** A Road is a series of battles that a party can choose for a day. Saves store roads in this form. */
export interface Road {
  readonly name: string;
  readonly level: number;
  readonly kind: RoadKind;
  readonly battles: readonly (readonly MobRecord[])[];
}

/** These are the types of road. Each victory on a road gives XP equal to `pay` times the road's level. */
const KINDS: Readonly<Record<RoadKind, { pay: number; note?: string; names: string[] }>> = {
  plain: { pay: 1, names: ['Cart Way', 'Long Gallery', 'Chalk Stair', 'Old Adit', 'Echo Hall', 'Lamp Walk'] },
  rich: {
    pay: 2,
    note: 'Pays double',
    names: ['Silver Seam', 'Garnet Drift', 'Lost Mint', 'Gilded Vault', 'Opal Lode', "Miser's Cut"],
  },
  spring: {
    pay: 1,
    note: 'A spring heals after each victory',
    names: ['Weeping Well', 'Moss Grotto', 'Still Mere', 'Drip Cavern', 'Warm Pools', 'Blind River'],
  },
  narrow: {
    pay: 2,
    note: 'Pays double, but no fleeing',
    names: ["Needle's Eye", 'Rope Bridge', 'The Squeeze', 'Black Chute', 'Rat Run', 'Knife Ledge'],
  },
};

export const ROAD_KINDS: readonly RoadKind[] = ['plain', 'rich', 'spring', 'narrow'];
export const ROADS_A_DAY = 3;
/** A road's three battles have these threats. A threat is the fraction of health that an average party loses. */
export const THREATS: readonly number[] = [0.1, 0.25, 0.5];
/** The final battle is set to cost 125% of average knights' health, because knights who choose cards are stronger. */
const LORD_THREAT = 1.25;
const GROUPS_DRAWN = 10;
// Battles are limited to about this many rounds. Against very high armor, a fair battle would need thousands.
const MOST_ROUNDS = 60;
const MOST_LORD_ROUNDS = 300;

/** Returns each knight's XP for this many victories on a road. Winning all three battles triples the XP. */
export function haulAfter({ level, kind }: Road, victories: number): number {
  return level * KINDS[kind].pay * victories * (victories === THREATS.length ? 3 : 1);
}

export function observeRoad(road: Road): RoadView {
  const { name, level, kind } = road;
  const { note } = KINDS[kind];
  const battles = road.battles.map((group) => group.map((monster) => ({ hp: monster.maxHp, ...monster })));
  const view = { name, level, kind, bounty: haulAfter(road, 1), battles, reward: haulAfter(road, battles.length) };
  return note ? { ...view, note } : view;
}

/** An EncounterGenerator makes a campaign's battles, scaled to the strength of the campaign's knights. */
export class EncounterGenerator {
  readonly #records: GameRecords;
  readonly #reference: ReferenceParty;

  constructor(records: GameRecords) {
    this.#records = records;
    this.#reference = new ReferenceParty(records);
  }

  /** Returns a day's roads, with the lowest level first. No two have the same level or the same kind. */
  roads(day: number, dice: Dice): Road[] {
    const levels = dice.shuffle(Array.from({ length: day + 2 }, (_, index) => index + 1)).slice(0, ROADS_A_DAY);
    const kinds = dice.shuffle(ROAD_KINDS);
    return levels
      .sort((a, b) => a - b)
      .map((level, index) => {
        const kind = expected(kinds[index]);
        const battles = THREATS.map((threat) => this.#battle(level, threat, dice));
        return { name: dice.pick(KINDS[kind].names), level, kind, battles };
      });
  }

  /** Returns the final enemy and his guards: the three most dangerous monsters, scaled to match all the knights. */
  court(level: number): MobRecord[] {
    const { knights, monsters } = this.#records;
    const worst = monsters
      .map((monster) => ({ monster, threat: this.#reference.threat([monster], level) }))
      .sort((a, b) => b.threat - a.threat)
      .slice(0, 3)
      .map(({ monster }) => monster);
    const parties = knights.length / this.#reference.partySize;
    return this.#reference.fit(worst, level, LORD_THREAT * parties, MOST_LORD_ROUNDS);
  }

  /** Makes several random groups of monsters. Picks the group whose danger is nearest to `threat`, and scales it. */
  #battle(level: number, threat: number, dice: Dice): MobRecord[] {
    const drawn = Array.from({ length: GROUPS_DRAWN }, () => {
      const group = Array.from({ length: dice.between(1, PARTY_SIZE) }, () => dice.pick(this.#records.monsters));
      const ratio = this.#reference.threat(group, level) / threat;
      return { group, misfit: Math.max(ratio, 1 / ratio) };
    });
    const { group } = drawn.reduce((best, next) => (next.misfit < best.misfit ? next : best));
    return this.#reference.fit(group, level, threat, MOST_ROUNDS);
  }
}
