import type { BattlePicture, Scene } from '../../../scene.js';
import { type Attack, describeAttack, type Fighter, type Ledger, xpAfter, xpOf } from './ledger.js';

/** A scene of a long battle leaves out the attacks before these last ones. */
const MOST_SHOWN = 20;

type Side = BattlePicture['knights'];

function pictureOf(
  fighters: readonly Fighter[],
  figuresOf: (fighter: Fighter) => Pick<Side[number], 'hp' | 'xp'>,
): BattlePicture {
  const side = (knights: boolean): Side =>
    fighters
      .filter(({ isKnight }) => isKnight === knights)
      .map((fighter) => ({ name: fighter.name, maxHP: fighter.mob.getMaxHP(), ...figuresOf(fighter) }));
  return { game: 'knights', knights: side(true), monsters: side(false) };
}

/**
 * Replays the attacks, and ends with a step that shows the difference. In that step, the student's picture shows the
 * fighters in `yours`, with the health and XP that his own objects have.
 */
export function sceneOf({ fighters, attacks }: Ledger, caption: string, yours: readonly Fighter[]): Scene {
  /** A fallen fighter is left out, unless he is `shown`. */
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
  const step = (text: string, picture: BattlePicture): Scene[number] => ({
    caption: text,
    should: picture,
    yours: picture,
  });
  const skipped = Math.max(0, attacks.length - MOST_SHOWN);
  return [
    step('The battle begins.', after(0)),
    ...(skipped > 0 ? [step(`The battle goes on, up to attack ${skipped}.`, after(skipped))] : []),
    ...attacks
      .slice(skipped)
      .map((attack, index) => step(`${describeAttack(attack)}.`, after(skipped + index + 1, attack.defender))),
    {
      caption,
      should: after(attacks.length),
      yours: pictureOf(yours, ({ mob }) => ({ hp: mob.getHP(), xp: xpOf(mob) })),
    },
  ];
}
