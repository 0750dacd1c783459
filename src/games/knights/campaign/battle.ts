import type { Dice } from '../../../core/dice.js';
import { SURE_HIT } from '../model/attributes.js';
import { CombatEngine } from '../model/combat-engine.js';
import type { BattleEvent } from '../model/events.js';
import { Mob, type MobView } from '../model/mob.js';
import { ROUNDS_AN_ORDER } from './constants.js';
import { inDanger } from './situation.js';
import type { Veteran } from './veteran.js';

/** A battle as a save keeps it. */
export interface BattleRecord {
  readonly monsters: readonly MobView[];
  readonly rounds: number;
  /** The monster last ordered attacked, counted from 0. */
  readonly aim: number;
}

export function wounded(view: MobView): Mob {
  const monster = new Mob(view);
  monster.addDamage(view.maxHp - view.hp);
  return monster;
}

/** A battle that is fought one order at a time. */
export class CampaignBattle {
  readonly monsters: readonly Mob[];
  #rounds: number;
  #aim: number;

  constructor(monsters: readonly Mob[], { rounds, aim }: Omit<BattleRecord, 'monsters'> = { rounds: 0, aim: 0 }) {
    this.monsters = monsters;
    this.#rounds = rounds;
    this.#aim = aim;
  }

  get record(): BattleRecord {
    return { monsters: this.monsters.map((monster) => monster.observe()), rounds: this.#rounds, aim: this.#aim };
  }

  get won(): boolean {
    return !this.monsters.some((monster) => monster.standing);
  }

  /** The monster last ordered attacked, or else the first that stands, counted from 0. */
  get target(): number {
    return this.monsters[this.#aim]?.standing ? this.#aim : this.monsters.findIndex((monster) => monster.standing);
  }

  lineUp(party: readonly Veteran[], dice: Dice): BattleEvent {
    return this.#engine(party, dice).lineUp();
  }

  /** Sets everyone on one monster, until the battle ends or there is something new to decide. */
  fight(party: readonly Veteran[], aim: number, dice: Dice, mayFlee: boolean): BattleEvent[] {
    const engine = this.#engine(party, dice);
    const target = this.monsters[aim];
    const events = [engine.lineUp()];
    for (let fought = 0; fought < ROUNDS_AN_ORDER; fought++) {
      const round = engine.playRound(() => (target?.standing ? target : undefined));
      events.push(...round);
      if (this.won || round.some((event) => this.#callsForOrders(event, party, mayFlee))) break;
      if (!party.some((knight) => knight.standing)) break;
    }
    this.#aim = aim;
    this.#rounds = engine.rounds;
    credit(party, events);
    const { result } = engine;
    return result ? [...events, { type: 'battle-ended', result, rounds: engine.rounds }] : events;
  }

  #engine(party: readonly Veteran[], dice: Dice): CombatEngine {
    return new CombatEngine(party, this.monsters, dice, { sureHit: SURE_HIT, xp: false, rounds: this.#rounds });
  }

  /** Whether the player has a new choice: a target, after a monster falls, or flight, after a dangerous wound. */
  #callsForOrders(event: BattleEvent, party: readonly Veteran[], mayFlee: boolean): boolean {
    if (event.type === 'monster-fell') return this.monsters.filter((monster) => monster.standing).length > 1;
    if (!mayFlee || event.type !== 'attack' || event.by === 'knight' || event.damage === 0) return false;
    return party.some((knight) => knight.id === event.knight && inDanger(knight, this.monsters));
  }
}

/** Adds each knight's damage and kills to his deeds. */
function credit(party: readonly Veteran[], events: readonly BattleEvent[]): void {
  for (const event of events) {
    if (event.type !== 'attack' || event.by !== 'knight' || event.damage === 0) continue;
    const deeds = party.find(({ id }) => id === event.knight)?.deeds;
    if (!deeds) continue;
    deeds.dealt += event.damage;
    if (event.hp === 0) deeds.felled++;
  }
}
