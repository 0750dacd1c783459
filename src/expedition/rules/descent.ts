import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { type Companion, canLearn, foesFrom } from '../battle/fighters.js';
import { TalliedBattle } from '../battle/tally.js';
import type { TraitBook } from '../battle/trait-book.js';
import type { Edition } from '../edition/edition.js';
import { Floor } from '../floor/floor.js';
import { DEEP_FLOOR, FLOORS } from '../model/constants.js';
import type { ExpeditionEvent } from '../model/events.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { ExpeditionView, FloorLog, FoeView, LordView, PassingView, PendingChoice, Terms } from '../model/view.js';
import { openTunnel, type TunnelShape } from '../tunnel/passing.js';
import { Company } from './company.js';
import { afterLevel, afterOil, afterTribute, tributeOf } from './last-battle.js';

const BLANK_LOG: FloorLog = { steps: 0, dark: 0, lairs: [], fallen: [] };

/** A Descent holds the state of one Expedition game. The moves in stages.ts call its methods to change the state. */
export class Descent {
  readonly setup: ExpeditionSetup;
  readonly book: TraitBook;
  readonly edition: Edition;
  readonly terms: Terms;
  readonly company: Company;
  readonly deepTrait: string | undefined;
  status: ExpeditionView['status'] = 'muster';
  choice: PendingChoice | undefined;
  /** Floors are counted from 1. In a tunnel, this is the number of the floor ahead. */
  number = 1;
  /** This is undefined after the last floor, when only the final battle is left. */
  floor: Floor | undefined;
  tunnel: (Pick<TunnelShape, 'lit' | 'front'> & { readonly game: MineTunnel }) | undefined;
  lord: LordView;
  chronicle: readonly FloorLog[] = [BLANK_LOG];
  /** Calling all of these functions undoes the latest move. */
  undoSteps: (() => void)[] = [];

  constructor(setup: ExpeditionSetup, book: TraitBook, edition: Edition) {
    this.setup = { ...setup, knights: edition.knights(setup) };
    this.book = book;
    this.edition = edition;
    this.terms = edition.terms(setup.lord);
    this.company = new Company(this.setup.knights, book, edition.startingOil, this.terms);
    this.lord = edition.lord(this.setup, book);
    this.deepTrait = edition.deepTrait(this.setup, this.lord);
    this.floor = this.#makeFloor();
  }

  get isOver(): boolean {
    return this.status === 'won' || this.status === 'lost';
  }

  /** Sets the status and the pending choice, unless the game is already over. */
  enter(status: ExpeditionView['status'], choice?: PendingChoice): void {
    if (!this.isOver) Object.assign(this, { status, choice });
  }

  note(change: (log: FloorLog) => Partial<FloorLog>): void {
    const log = expected(this.chronicle.at(-1));
    this.chronicle = this.chronicle.with(-1, { ...log, ...change(log) });
  }

  /** Pays for steps with oil, and with the knights' health when the oil runs out. */
  pay(steps: number): ExpeditionEvent[] {
    const { standing } = this.company;
    const dark = this.company.walk(steps);
    this.note((log) => ({ steps: log.steps + steps, dark: log.dark + dark }));
    if (dark === 0) return [];
    this.#noteFalls(standing);
    return [{ type: 'dark', steps: dark }, ...(this.company.isDown ? this.#end(false) : [])];
  }

  /** Fights the lair that gives `xp`. Each lair has its own dice, so the order of battles does not change the rolls. */
  fightLair(xp: number): ExpeditionEvent[] {
    const floor = expected(this.floor);
    const { events } = this.#fight(floor.monstersOf(xp), `battle ${this.number} ${xp}`);
    floor.rouse();
    if (this.company.isDown) return [...events, ...this.#end(false)];
    this.note(({ lairs }) => ({ lairs: [...lairs, xp] }));
    const hoard = floor.hoardOf(xp);
    if (hoard > 0) events.push({ type: 'oil', from: 'lair', amount: this.company.changeOil(hoard) });
    if (!this.company.gainXp(xp)) return events;
    this.lord = afterLevel(this);
    const { level, line } = this.company;
    const teachable = this.book.knights.filter(
      (trait) => !this.edition.untaught.includes(trait.name) && line.some((knight) => canLearn(knight, trait)),
    );
    const offer = Dice.fromSeed(this.setup.seed, `level ${level}`).shuffle(teachable).slice(0, this.terms.offer);
    if (offer.length > 0) this.enter('choice', { type: 'trait', traits: offer.map(({ name }) => name) });
    return [...events, { type: 'level', level }];
  }

  /** Plays the final battle. The knights first throw their leftover oil to wound the lord, and then fight. */
  fightLord(): ExpeditionEvent[] {
    const { oil } = this.company;
    const burnt = afterOil({ lord: this.lord, terms: this.terms, lairs: [] }, oil);
    const damage = expected(this.lord.monsters.at(-1)).hp - expected(burnt.at(-1)).hp;
    this.company.oil = 0;
    const { events, left } = this.#fight(burnt, 'battle with the lord');
    this.lord = { ...this.lord, monsters: left };
    return [{ type: 'thrown', oil, damage }, ...events, ...this.#end(!this.company.isDown)];
  }

  /** Ends a floor. The next floor is made at once, so that the player can plan for it if a tunnel comes first. */
  goDown(): ExpeditionEvent[] {
    if (this.isOver) return [];
    const { company, terms } = this;
    const tribute = this.#payTribute();
    this.floor = ++this.number <= FLOORS ? this.#makeFloor() : undefined;
    const gift = { type: 'oil', from: 'miner', amount: company.changeOil(terms.giftOil) } as const;
    if (!terms.tunnels.includes(this.number)) return [...tribute, gift, ...this.arrive()];
    const shape = this.edition.tunnel(this.setup, this.number);
    this.tunnel = { ...shape, game: openTunnel(company.line.length, shape) };
    this.enter('tunnel');
    return [...tribute, gift];
  }

  observeTunnel(): PassingView | undefined {
    if (!this.tunnel) return undefined;
    const { game, lit, front } = this.tunnel;
    const { queue, side, cave, depth, moves } = game.observe();
    return { queue, side, cave, depth, lit: Math.max(0, lit - moves), front };
  }

  /** Moves the knights to the next floor or the final battle, after the muster, a stair or a tunnel. */
  arrive(): ExpeditionEvent[] {
    if (this.isOver) return [];
    if (this.number > 1) this.chronicle = [...this.chronicle, BLANK_LOG];
    this.tunnel = undefined;
    if (this.floor) this.enter('floor');
    else this.enter('choice', { type: 'lord' });
    return [{ type: 'floor', floor: this.number }];
  }

  /** Resets `undoSteps` to functions that restore the current state. A floor or tunnel move adds one more function. */
  beginMove(): void {
    const { status, choice, tunnel, chronicle } = this;
    this.undoSteps = [() => Object.assign(this, { status, choice, tunnel, chronicle }), this.company.remember()];
  }

  #payTribute(): ExpeditionEvent[] {
    const { lairs } = expected(this.floor).observe();
    const outlook = { lord: this.lord, terms: this.terms, lairs };
    const health = tributeOf(outlook);
    this.lord = afterTribute(outlook);
    return health > 0 ? [{ type: 'tribute', lairs: lairs.length, health }] : [];
  }

  #makeFloor(): Floor {
    const { setup, edition, number } = this;
    const trait = number >= DEEP_FLOOR ? this.deepTrait : undefined;
    const lairs = edition.lairs(setup, number, this.company.level, this.book, trait);
    return new Floor(setup, number, edition.floor(setup, number), lairs, this.terms);
  }

  #fight(foes: readonly FoeView[], stream: string): { events: ExpeditionEvent[]; left: FoeView[] } {
    const { company } = this;
    const { standing } = company;
    const monsters = foesFrom(foes, this.book);
    const dice = Dice.fromSeed(this.setup.seed, stream);
    const battle = new TalliedBattle(company.line, monsters, dice, this.book);
    const events: ExpeditionEvent[] = [...battle.fight(), { type: 'tally', deeds: battle.deeds }];
    const amount = this.floor ? company.changeOil(battle.oil) : 0;
    if (amount) events.push({ type: 'oil', from: 'battle', amount });
    this.#noteFalls(standing);
    return { events, left: monsters.map((monster) => monster.observe()) };
  }

  #noteFalls(stood: readonly Companion[]): void {
    const names = stood.filter((knight) => !knight.standing).map(({ name }) => name);
    this.note(({ fallen }) => ({ fallen: [...fallen, ...names] }));
  }

  #end(won: boolean): ExpeditionEvent[] {
    this.enter(won ? 'won' : 'lost');
    return [{ type: 'ended', won }];
  }
}
