import { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import type { GameOrigin } from '../../../core/origin.js';
import type { GameRecords } from '../model/attributes.js';
import type { RoadView } from '../model/campaign-view.js';
import { Fortune } from '../model/fortune.js';
import { Mob } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import { CampaignBattle, wounded } from './battle.js';
import { CampaignCompany } from './company.js';
import { DAYS } from './constants.js';
import { EncounterGenerator, haulAfter, observeRoad, type Road } from './roads.js';
import { campaignScore } from './score.js';
import { isLastDay, mayFlee } from './situation.js';
import type { CampaignSnapshot, Status } from './snapshot.js';
import type { Veteran } from './veteran.js';

/** Where a campaign stands: all that its commands change, how it is shown and how it is saved. */
export class CampaignState {
  readonly company: CampaignCompany;
  readonly dice: Dice;
  readonly court: readonly Mob[];
  status: Status = 'camp';
  /** The ids of everyone who set out today. */
  away: readonly number[] = [];
  offer: readonly Fortune[] = [];
  road: Road | undefined;
  victories = 0;
  battle = new CampaignBattle([]);

  readonly #origin: GameOrigin;
  readonly #lordLevel: number;
  readonly #generator: EncounterGenerator;
  #day = 1;
  #roads: readonly Road[] = [];
  #roadViews: readonly RoadView[] = [];

  /** Musters a company from `records`, or takes up the campaign that `saved` holds. */
  constructor(records: GameRecords, origin: GameOrigin, lordLevel: number, saved?: CampaignSnapshot) {
    const seed = origin.seed ?? '';
    this.#origin = origin;
    this.#lordLevel = lordLevel;
    this.company = saved
      ? new CampaignCompany(records)
      : CampaignCompany.muster(records, Dice.fromSeed(seed, 'company'));
    this.dice = saved ? new Dice(saved.dice) : Dice.fromSeed(seed);
    this.#generator = new EncounterGenerator(this.company.records);
    this.court = saved?.court.map(wounded) ?? this.#generator.court(lordLevel).map((monster) => new Mob(monster));
    if (saved) this.#restore(saved);
    else this.#drawRoads();
  }

  get day(): number {
    return this.#day;
  }

  get roads(): readonly Road[] {
    return this.#roads;
  }

  /** Whether the days of preparing are over. */
  get facingLord(): boolean {
    return isLastDay({ day: this.#day, days: DAYS });
  }

  get mayFlee(): boolean {
    return mayFlee(this.road);
  }

  get haul(): number {
    return this.road ? haulAfter(this.road, this.victories) : 0;
  }

  /** The knight who takes the next fortune. */
  get chooser(): Veteran | undefined {
    return this.status === 'fortune' ? this.company.party.find((knight) => !knight.activeFortune) : undefined;
  }

  nextDay(): void {
    this.#day++;
    this.#drawRoads();
  }

  observe(): KnightsView {
    const { status, company, battle } = this;
    const scored = {
      lordLevel: this.#lordLevel,
      lord: this.court.map((monster) => monster.observe()),
      company: company.knights.map((knight) => knight.service),
    };
    return {
      status,
      party: company.activeKnights.map(({ id }) => id),
      knights: company.knights.map((knight) => knight.observe()),
      monsters: battle.monsters.map((monster) => monster.observe()),
      victories: this.victories,
      campaign: {
        day: this.#day,
        days: DAYS,
        ...scored,
        roads: this.#roadViews,
        road: this.#roadNumber,
        haul: this.haul,
        offer: this.offer.map((fortune) => fortune.observe()),
        chooser: this.chooser?.id ?? null,
        target: status === 'battle' ? battle.target + 1 : null,
        score: campaignScore(scored),
      },
    };
  }

  snapshot(): CampaignSnapshot {
    return {
      rules: 'campaign',
      ...this.#origin,
      lord: this.#lordLevel,
      dice: this.dice.state,
      status: this.status,
      day: this.#day,
      company: this.company.knights.map((knight) => ({ ...knight.condition, deeds: { ...knight.deeds } })),
      party: this.company.party.map(({ id }) => id),
      away: this.away,
      offer: this.offer.map((fortune) => ({ ...fortune })),
      roads: this.#roads,
      road: this.#roadNumber,
      victories: this.victories,
      battle: this.battle.record,
      court: this.court.map((monster) => monster.observe()),
      ...this.company.records,
    };
  }

  get #roadNumber(): number | null {
    return this.road ? this.#roads.indexOf(this.road) + 1 : null;
  }

  /** Each day has dice of its own, so one seed shows the same roads however the battles go. */
  #drawRoads(): void {
    const dice = Dice.fromSeed(this.#origin.seed ?? '', `day ${this.#day}`);
    this.#showRoads(this.facingLord ? [] : this.#generator.roads(this.#day, dice));
  }

  #showRoads(roads: readonly Road[]): void {
    this.#roads = roads;
    this.#roadViews = roads.map(observeRoad);
  }

  #restore(saved: CampaignSnapshot): void {
    const knight = (id: number): Veteran => expected(this.company.knights[id - 1]);
    for (const condition of saved.company) {
      knight(condition.id).condition = condition;
      knight(condition.id).deeds = { ...condition.deeds };
    }
    for (const id of saved.party) this.company.setActive(knight(id));
    this.status = saved.status;
    this.#day = saved.day;
    this.away = saved.away;
    this.offer = saved.offer.map((record) => new Fortune(record));
    this.#showRoads(saved.roads);
    this.road = saved.road === null ? undefined : saved.roads[saved.road - 1];
    this.victories = saved.victories;
    // The court keeps its wounds from party to party, so a battle against it must wound the court itself.
    const atCourt = this.facingLord && this.status === 'battle';
    this.battle = new CampaignBattle(atCourt ? this.court : saved.battle.monsters.map(wounded), saved.battle);
  }
}
