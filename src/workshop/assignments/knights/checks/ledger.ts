import type { DiceType } from '../model/dice.js';
import { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';

/** This is the referee's own record of one fighter. It changes by the rules, whatever happens to `mob`. */
export interface Fighter {
  readonly mob: Mob;
  readonly name: string;
  readonly isKnight: boolean;
  readonly armor: number;
  readonly hit: number;
  readonly die: DiceType;
  readonly startHP: number;
  readonly startXP: number | undefined;
  hp: number;
  stands: boolean;
}

export function xpOf(mob: Mob): number | undefined {
  return mob instanceof Knight ? mob.getXP() : undefined;
}

/** Makes a record of each mob. Mobs with the same name get a number each. */
export function fightersOf(mobs: readonly Mob[], isKnight: boolean): Fighter[] {
  const names = mobs.map((mob) => mob.getName());
  return mobs.map((mob, index) => {
    const name = mob.getName();
    const hp = mob.getHP();
    return {
      mob,
      name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`,
      isKnight,
      armor: mob.getArmor(),
      hit: mob.getHitModifier(),
      die: mob.getDamageDie(),
      startHP: hp,
      startXP: xpOf(mob),
      hp,
      stands: true,
    };
  });
}

export function namesOf(fighters: readonly Fighter[], word = 'and'): string {
  return fighters.map(({ name }) => name).join(` ${word} `);
}

/** `falls` says whether the attack makes the defender fall, by the rules. */
export interface Attack {
  readonly attacker: Fighter;
  readonly defender: Fighter;
  readonly damage: number;
  readonly falls: boolean;
}

export function describeAttack({ attacker, defender, damage }: Attack): string {
  return `${attacker.name} ${damage === 0 ? `misses ${defender.name}` : `hits ${defender.name} for ${damage}`}`;
}

/** Returns the XP that a fighter should have after the attacks. A knight earns none after he has fallen. */
export function xpAfter(fighter: Fighter, attacks: readonly Attack[]): number | undefined {
  const fallen = attacks.filter(({ falls }) => falls).map(({ defender }) => defender);
  const seen = fallen.includes(fighter) ? fallen.slice(0, fallen.indexOf(fighter)) : fallen;
  return fighter.startXP === undefined ? undefined : fighter.startXP + seen.filter(({ isKnight }) => !isKnight).length;
}

/** Keeps the state that one battle should be in, after the attacks that the view was told of. */
export class Ledger {
  readonly attacks: Attack[] = [];
  readonly byMob: ReadonlyMap<unknown, Fighter>;
  /** These fighters of one side have not yet attacked in this round. */
  due: readonly Fighter[];
  #knights: readonly Fighter[];
  #monsters: readonly Fighter[];

  constructor(readonly fighters: readonly Fighter[]) {
    this.byMob = new Map(fighters.map((fighter) => [fighter.mob, fighter]));
    this.#knights = fighters.filter(({ isKnight }) => isKnight);
    this.#monsters = fighters.filter(({ isKnight }) => !isKnight);
    this.due = this.#knights;
  }

  standing(knights: boolean): readonly Fighter[] {
    return knights ? this.#knights : this.#monsters;
  }

  /** This is what `runBattle` should return now. It is undefined while the battle goes on. */
  get result(): boolean | undefined {
    return this.#monsters.length === 0 || (this.#knights.length === 0 ? false : undefined);
  }

  record(attack: Attack): void {
    const { attacker, defender } = attack;
    this.attacks.push(attack);
    defender.hp -= attack.damage;
    if (attack.falls) {
      defender.stands = false;
      this.#knights = this.#knights.filter(({ stands }) => stands);
      this.#monsters = this.#monsters.filter(({ stands }) => stands);
    }
    if (this.due.length > 1) this.due = this.due.toSpliced(this.due.indexOf(attacker), 1);
    else this.due = defender.isKnight ? this.#knights : this.#monsters;
  }
}
