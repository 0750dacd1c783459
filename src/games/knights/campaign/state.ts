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

  /** Draws a company from a roster, which is not changed. Every knight of the company starts without XP. */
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
    // In a campaign a knight keeps his wounds when he leaves the party. Only rest heals them.
  }
}

/** Level 2 needs 4 XP, level 3 needs 9, and so on. */
export function levelAt(xp: number): number {
  return Math.max(1, Math.floor(Math.sqrt(xp)));
}

export class CampaignState {
  readonly company: CampaignCompany;
  readonly dice: Dice;
  /** The court is the lord and his guards. They keep their wounds from one party to the next. */
  readonly court: readonly Mob[];
  status: Status = 'camp';
  day = 1;
  roads: readonly Road[] = [];
  /** The roads are shown after every move, so their views are made only once a day. */
  roadViews: readonly RoadView[] = [];
  road: Road | undefined;
  /** This lists the ids of the knights who set out today. */
  away: readonly number[] = [];
  offer: readonly Fortune[] = [];
  victories = 0;
  /** This is the present battle, or else the latest. `aim` is the place of the monster that the player last named. */
  battle = { monsters: [] as readonly Mob[], rounds: 0, aim: 0 };

  readonly #seed: string;
  readonly #generator: EncounterGenerator;

  /** Musters a company from `records`, or takes up the campaign that `saved` holds. */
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

  /** Returns the place of the party's road among the day's roads, counted from 1. */
  get roadNumber(): number | null {
    return this.road ? this.roads.indexOf(this.road) + 1 : null;
  }

  get chooser(): Knight | undefined {
    return this.status === 'fortune' ? this.party.find((knight) => !knight.activeFortune) : undefined;
  }

  /** Returns the place of the monster that the player last named, or else of the first that stands, counted from 0. */
  get target(): number {
    const { monsters, aim } = this.battle;
    return monsters[aim]?.standing ? aim : monsters.findIndex((monster) => monster.standing);
  }

  /** Returns an engine that goes on with the battle. Knights may flee between moves, so each move needs a new one. */
  engine(): CombatEngine {
    const { monsters, rounds } = this.battle;
    return new CombatEngine(this.party, monsters, this.dice, { sureHit: SURE_HIT, xp: false, rounds });
  }

  /** Each day has dice of its own, so one seed shows the same roads however the battles go. */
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
    // A battle against the court must wound the court itself, and not a copy of it.
    const atCourt = this.facingLord && this.status === 'battle';
    const monsters = atCourt ? this.court : saved.battle.monsters.map((view) => wounded(new Mob(view), view));
    this.battle = { ...saved.battle, monsters };
  }
}
