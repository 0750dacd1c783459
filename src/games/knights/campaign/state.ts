import { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import { makeRoster } from '../csv/files.js';
import { type GameRecords, MAX_KINDS, SURE_HIT } from '../model/attributes.js';
import type { RoadView, Service } from '../model/campaign-view.js';
import { CombatEngine } from '../model/combat-engine.js';
import { restoreCondition, wounded } from '../model/condition.js';
import { Fortune } from '../model/fortune.js';
import { draw, GameData } from '../model/game-data.js';
import type { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { COMPANY_SIZE, DAYS } from './constants.js';
import { EncounterGenerator, haulAfter, observeRoad, type Road } from './roads.js';
import type { CampaignSnapshot, Deeds, Status } from './snapshot.js';

class CampaignCompany extends GameData {
  readonly #deeds = this.knights.map((): Deeds => ({ fellOnDay: null, quests: 0, felled: 0, dealt: 0, flights: 0 }));

  /** Picks a campaign's knights, monsters and cards at random. The knights are copies that start with 0 XP. */
  static muster({ knights, monsters, fortunes }: GameRecords, dice: Dice): CampaignCompany {
    return new CampaignCompany({
      knights: draw(knights, COMPANY_SIZE, dice).map((knight) => ({ ...knight, xp: 0 })),
      monsters: draw(monsters, MAX_KINDS, dice),
      fortunes: draw(fortunes, MAX_KINDS, dice),
    });
  }

  get survivors(): readonly Knight[] {
    return this.knights.filter((knight) => knight.standing);
  }

  deedsOf({ id }: Knight): Deeds {
    return expected(this.#deeds[id - 1]);
  }

  serviceOf(knight: Knight): Service {
    const { id, level } = knight;
    const { fellOnDay, quests, felled, dealt, flights } = this.deedsOf(knight);
    return { id, level, nextLevelAt: (level + 1) ** 2, fellOnDay, quests, felled, dealt, flights };
  }

  serialize(): string {
    return makeRoster(this.records.knights);
  }

  protected override welcomeBack(): void {
    // This override does nothing, so a knight who leaves the party is not healed. In a campaign he must rest to heal.
  }
}

/** Level 2 needs 4 XP, level 3 needs 9, and so on. */
export function levelAt(xp: number): number {
  return Math.max(1, Math.floor(Math.sqrt(xp)));
}

export class CampaignState {
  readonly company: CampaignCompany;
  readonly dice: Dice;
  /** The court is the lord (the final enemy) and his guards. Their wounds remain when the next party attacks them. */
  readonly court: readonly Mob[];
  status: Status = 'camp';
  day = 1;
  roads: readonly Road[] = [];
  /** This caches the display data of `roads`. It is needed after every move, but changes only once a day. */
  roadViews: readonly RoadView[] = [];
  road: Road | undefined;
  /** This lists the ids of the knights who left camp for a quest today. */
  away: readonly number[] = [];
  offer: readonly Fortune[] = [];
  victories = 0;
  /** This is the current or latest battle. `aim` is the index of the monster that the player last chose to attack. */
  battle = { monsters: [] as readonly Mob[], rounds: 0, aim: 0 };

  readonly #seed: string;
  readonly #generator: EncounterGenerator;

  /** Starts a campaign with knights picked from `records`, or continues the campaign in `saved`. */
  constructor(records: GameRecords, seed: string, lordLevel: number, saved?: CampaignSnapshot) {
    this.#seed = seed;
    this.company = saved
      ? new CampaignCompany(records)
      : CampaignCompany.muster(records, Dice.fromSeed(seed, 'company'));
    this.dice = saved ? new Dice(saved.dice) : Dice.fromSeed(seed);
    this.#generator = new EncounterGenerator(this.company.records);
    this.court =
      saved?.court.map((view) => wounded(new Mob(view), view)) ??
      this.#generator.court(lordLevel).map((record) => new Mob(record));
    if (saved) this.#restore(saved);
    else this.startDay(1);
  }

  get party(): readonly Knight[] {
    return this.company.activeKnights;
  }

  get facingLord(): boolean {
    return this.day > DAYS;
  }

  get haul(): number {
    return this.road ? haulAfter(this.road, this.victories) : 0;
  }

  /** Returns the position of the party's road in `roads`, counted from 1. */
  get roadNumber(): number | null {
    return this.road ? this.roads.indexOf(this.road) + 1 : null;
  }

  get chooser(): Knight | undefined {
    return this.status === 'fortune' ? this.party.find((knight) => !knight.activeFortune) : undefined;
  }

  /** Returns the index of the monster that the player last chose if it is alive, or else of the first living one. */
  get target(): number {
    const { monsters, aim } = this.battle;
    return monsters[aim]?.standing ? aim : monsters.findIndex((monster) => monster.standing);
  }

  /** Returns a CombatEngine that continues the battle. Each move needs a new engine, because knights may have fled. */
  engine(): CombatEngine {
    const { monsters, rounds } = this.battle;
    return new CombatEngine(this.party, monsters, this.dice, { sureHit: SURE_HIT, xp: false, rounds });
  }

  /** Creates the day's roads. Each day has its own dice, so a seed gives the same roads whatever happens in battle. */
  startDay(day: number): void {
    this.day = day;
    this.roads = this.facingLord ? [] : this.#generator.roads(day, Dice.fromSeed(this.#seed, `day ${day}`));
    this.roadViews = this.roads.map(observeRoad);
  }

  #restore(saved: CampaignSnapshot): void {
    const { company } = this;
    for (const member of saved.company) {
      const knight = expected(company.knights[member.id - 1]);
      knight.level = levelAt(knight.xp);
      restoreCondition(knight, member);
      Object.assign(company.deedsOf(knight), member.deeds);
    }
    for (const id of saved.party) company.setActive(expected(company.knights[id - 1]));
    this.status = saved.status;
    this.day = saved.day;
    this.away = saved.away;
    this.offer = saved.offer.map((record) => new Fortune(record));
    this.roads = saved.roads;
    this.roadViews = saved.roads.map(observeRoad);
    this.road = saved.road === null ? undefined : saved.roads[saved.road - 1];
    this.victories = saved.victories;
    // In the final battle, reuse the objects in `this.court` (the final enemies), so that wounds are recorded on them.
    const atCourt = this.facingLord && this.status === 'battle';
    const monsters = atCourt ? this.court : saved.battle.monsters.map((view) => wounded(new Mob(view), view));
    this.battle = { ...saved.battle, monsters };
  }
}
