import type { BattlePicture, Scene } from '../../../scene.js';
import { Knight } from '../model/knight.js';
import type { Mob } from '../model/mob.js';

/** This is the referee's own record of one fighter. It changes by the rules, whatever happens to `mob`. */
export class Fighter {
  readonly maxHP: number;
  readonly armor: number;
  readonly hit: number;
  readonly die;
  readonly startHP: number;
  readonly startXP: number | undefined;
  hp: number;
  stands = true;

  constructor(
    readonly mob: Mob,
    readonly name: string,
    readonly isKnight: boolean,
  ) {
    this.maxHP = mob.getMaxHP();
    this.armor = mob.getArmor();
    this.hit = mob.getHitModifier();
    this.die = mob.getDamageDie();
    this.startHP = mob.getHP();
    this.startXP = xpOf(mob);
    this.hp = this.startHP;
  }
}

export function xpOf(mob: Mob): number | undefined {
  return mob instanceof Knight ? mob.getXP() : undefined;
}

/** `falls` says whether the attack makes the defender fall, by the rules. */
export interface Attack {
  readonly attacker: Fighter;
  readonly defender: Fighter;
  readonly damage: number;
  readonly falls: boolean;
}

/** Returns the XP that a fighter should have after the attacks. A knight earns none after he has fallen. */
export function xpAfter(fighter: Fighter, attacks: readonly Attack[]): number | undefined {
  const falls = attacks.filter(({ falls }) => falls).map(({ defender }) => defender);
  const seen = falls.includes(fighter) ? falls.slice(0, falls.indexOf(fighter)) : falls;
  return fighter.startXP === undefined ? undefined : fighter.startXP + seen.filter(({ isKnight }) => !isKnight).length;
}

export function describeAttack({ attacker, defender, damage }: Omit<Attack, 'falls'>): string {
  return `${attacker.name} ${damage === 0 ? `misses ${defender.name}` : `hits ${defender.name} for ${damage}`}`;
}

/** A scene of a long battle leaves out the attacks before these last ones. */
const MOST_SHOWN = 20;

type Figures = Pick<BattlePicture['knights'][number], 'hp' | 'xp'>;

function pictureOf(fighters: readonly Fighter[], figuresOf: (fighter: Fighter) => Figures): BattlePicture {
  const side = (knights: boolean): BattlePicture['knights'] =>
    fighters
      .filter(({ isKnight }) => isKnight === knights)
      .map((fighter) => ({ name: fighter.name, maxHP: fighter.maxHP, ...figuresOf(fighter) }));
  return { game: 'knights', knights: side(true), monsters: side(false) };
}

/**
 * Replays the attacks, and ends with a step that shows the difference. In that step, the student's picture shows the
 * fighters in `yours`, with the health and XP that his own objects have.
 */
export function sceneOf(
  fighters: readonly Fighter[],
  attacks: readonly Attack[],
  last: { caption: string; yours: readonly Fighter[] },
): Scene {
  const after = (count: number, shown?: Fighter): BattlePicture => {
    const made = attacks.slice(0, count);
    const against = (fighter: Fighter): Attack[] => made.filter(({ defender }) => defender === fighter);
    return pictureOf(
      fighters.filter((fighter) => fighter === shown || !against(fighter).some(({ falls }) => falls)),
      (fighter) => ({
        hp: against(fighter).reduce((hp, { damage }) => hp - damage, fighter.startHP),
        xp: xpAfter(fighter, made),
      }),
    );
  };
  const step = (caption: string, picture: BattlePicture) => ({ caption, should: picture, yours: picture });
  const skipped = Math.max(0, attacks.length - MOST_SHOWN);
  return [
    step('The battle begins.', after(0)),
    ...(skipped > 0 ? [step(`The battle goes on, up to attack ${skipped}.`, after(skipped))] : []),
    ...attacks
      .slice(skipped)
      .map((attack, index) => step(`${describeAttack(attack)}.`, after(skipped + index + 1, attack.defender))),
    {
      caption: last.caption,
      should: after(attacks.length),
      yours: pictureOf(last.yours, ({ mob }) => ({ hp: mob.getHP(), xp: xpOf(mob) })),
    },
  ];
}
