import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import type { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { LineBattle } from '../battle/battle.js';
import { type Companion, canLearn, foesFrom } from '../battle/fighters.js';
import { lordOf } from '../battle/lairs.js';
import type { TraitBook } from '../battle/trait-book.js';
import { Floor } from '../floor/floor.js';
import { BURN_A_DROP, FLOORS, MINER_OIL, OFFER } from '../model/constants.js';
import type { ExpeditionEvent } from '../model/events.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { ExpeditionView, FloorLog, FoeView, LordView, PendingChoice } from '../model/view.js';
import { openTunnel, shapeOf } from '../tunnel/passing.js';
import { Company } from './company.js';

const BLANK_LOG: FloorLog = { steps: 0, dark: 0, lairs: [], fallen: [] };

/** A Descent holds the state of one Expedition game. The moves in stages.ts call its methods to change the state. */
export class Descent {
  readonly setup: ExpeditionSetup;
  readonly book: TraitBook;
  readonly company: Company;
  status: ExpeditionView['status'] = 'muster';
  choice: PendingChoice | undefined;
  /** Floors are counted from 1. In a tunnel, this is the number of the floor ahead. */
  number = 1;
  /** This is undefined after the last floor, when only the final battle is left. */
  floor: Floor | undefined;
  tunnel: { readonly game: MineTunnel; readonly lit: number } | undefined;
  lord: LordView;
  chronicle: readonly FloorLog[] = [BLANK_LOG];
  /** Calling all of these functions undoes the latest move. */
  undoSteps: (() => void)[] = [];

  constructor(setup: ExpeditionSetup, book: TraitBook) {
    this.setup = setup;
    this.book = book;
    this.company = new Company(setup.knights, book);
    this.floor = new Floor(setup, 1, 1, book);
    this.lord = lordOf(setup, book);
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
    if (!this.company.gainXp(xp)) return events;
    const { level, line } = this.company;
    const teachable = this.book.knights.filter((trait) => line.some((knight) => canLearn(knight, trait)));
    const offer = Dice.fromSeed(this.setup.seed, `level ${level}`).shuffle(teachable).slice(0, OFFER);
    if (offer.length > 0) this.enter('choice', { type: 'trait', traits: offer.map(({ name }) => name) });
    return [...events, { type: 'level', level }];
  }

  /** Plays the final battle. The knights first throw their leftover oil to wound the lord, and then fight. */
  fightLord(): ExpeditionEvent[] {
    const { oil } = this.company;
    const burnt = afterOil(this.lord, oil);
    const damage = expected(this.lord.monsters.at(-1)).hp - expected(burnt.at(-1)).hp;
    this.company.oil = 0;
    const { events, left } = this.#fight(burnt, 'battle with the lord');
    this.lord = { ...this.lord, monsters: left };
    return [{ type: 'thrown', oil, damage }, ...events, ...this.#end(!this.company.isDown)];
  }

  /** Moves the knights from the floor into a tunnel. It also creates the next floor, so the player can plan ahead. */
  goDown(): ExpeditionEvent[] {
    if (this.isOver) return [];
    const { setup, company, book } = this;
    const shape = shapeOf(setup.seed, ++this.number);
    this.floor = this.number <= FLOORS ? new Floor(setup, this.number, company.level, book) : undefined;
    this.tunnel = { game: openTunnel(company.line.length, shape), lit: shape.lit };
    this.enter('tunnel');
    return [{ type: 'oil', from: 'miner', amount: company.changeOil(MINER_OIL) }];
  }

  /** Moves the knights to the next floor or the final battle, after the player picks them or after a tunnel. */
  arrive(): ExpeditionEvent[] {
    if (this.isOver) return [];
    if (this.tunnel) this.chronicle = [...this.chronicle, BLANK_LOG];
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

  #fight(foes: readonly FoeView[], stream: string): { events: ExpeditionEvent[]; left: FoeView[] } {
    const { company } = this;
    const { standing } = company;
    const monsters = foesFrom(foes, this.book);
    const battle = new LineBattle(company.line, monsters, Dice.fromSeed(this.setup.seed, stream));
    const events: ExpeditionEvent[] = battle.fight();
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

/** Returns the final battle's monsters after `oil` is thrown at the lord (the last one), who keeps 1 health or more. */
export function afterOil({ monsters }: LordView, oil: number): readonly FoeView[] {
  const lord = expected(monsters.at(-1));
  return monsters.with(-1, { ...lord, hp: Math.max(1, lord.hp - Math.round(oil * BURN_A_DROP * lord.maxHp)) });
}
