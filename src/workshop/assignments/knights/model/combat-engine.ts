import { roll } from './dice.js';
import type { GameData } from './game-data.js';
import type { GameView } from './game-view.js';
import type { Mob } from './mob.js';

/** Knows the rules of a battle. It prints nothing itself, but tells the view what happens. */
export class CombatEngine {
  readonly #data: GameData;
  readonly #view: GameView;

  /** Keeps the data and the view. */
  constructor(data: GameData, view: GameView) {
    this.#data = data;
    this.#view = view;
  }

  /** Draws a new fortune for each active knight, and then calls `printFortunes` with the party. */
  initialize(): void {
    const party = this.#data.getActiveKnights();
    for (const knight of party) knight.setActiveFortune(this.#data.getRandomFortune());
    this.#view.printFortunes(party);
  }

  /**
   * Shows `getRandomMonsters()` and the party, and fights until one side has fallen. A round has one attack by each
   * knight in the party, and then one by each standing monster. The attacker hits if his D20 and his hit modifier add up
   * to more than the defender's armor. His die is then rolled once for the damage. If the defender has 0 health or less
   * after a hit, he falls. A knight who falls leaves the party. When a monster falls, every knight in the party earns
   * 1 XP. Returns true if the knights win.
   */
  runBattle(): boolean {
    const monsters = this.#data.getRandomMonsters();
    this.#view.printBattle(monsters, this.#data.getActiveKnights());
    const standing = [...monsters];
    while (standing.length > 0 && this.#data.getActiveKnights().length > 0) {
      this.#knightsAttack(standing);
      this.#monstersAttack(standing);
    }
    return standing.length === 0;
  }

  /** Takes the fortune from every knight, active or not, and does nothing else. */
  clear(): void {
    for (const knight of this.#data.getKnights()) knight.setActiveFortune(undefined);
  }

  /** Each knight attacks the first standing monster. A monster that falls is taken out of `standing`. */
  #knightsAttack(standing: Mob[]): void {
    const party = this.#data.getActiveKnights();
    for (const knight of party) {
      const [monster] = standing;
      if (monster && this.#attack(knight, monster)) {
        standing.shift();
        for (const member of party) member.addXP(1);
      }
    }
  }

  /** Each monster attacks the first knight who is still in the party. */
  #monstersAttack(standing: readonly Mob[]): void {
    for (const monster of standing) {
      const [knight] = this.#data.getActiveKnights();
      if (knight && this.#attack(monster, knight)) this.#data.removeActive(knight);
    }
  }

  /** Makes one attack, and tells the view. Returns whether the defender falls. */
  #attack(attacker: Mob, defender: Mob): boolean {
    const hits = roll('D20') + attacker.getHitModifier() > defender.getArmor();
    const damage = hits ? roll(attacker.getDamageDie()) : 0;
    defender.addDamage(damage);
    this.#view.printAttack(attacker, defender, damage);
    const falls = hits && defender.getHP() <= 0;
    if (falls) this.#view.printFallen(defender);
    return falls;
  }
}
