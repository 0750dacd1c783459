import type { JSX } from 'preact';
import type { BattlePicture } from '../../../workshop/scene.js';
import { CaveStage, HealthBar, Portrait } from '../../knights/scene/index.js';
import { type Facts, fighterNames } from './facts.js';
import styles from './scene.module.css';

/** A picture has no armor or die, so every fighter is drawn with these. */
const GEAR = { armor: 13, hitModifier: 0, damageDie: 'D8' } as const;

/** Lists the knights and then the monsters. A fighter who differs from the other picture gets a frame. */
export function BattleSketch({ picture, differences }: { picture: BattlePicture; differences: Facts }): JSX.Element {
  const names = fighterNames(picture);
  return (
    <CaveStage class={styles.battle}>
      {[...picture.knights, ...picture.monsters].map(({ name, hp, maxHP, xp }, index) => {
        const monster = { ...GEAR, name, hp, maxHp: maxHP };
        // The name chooses the knight's look, so the look stays the same when another knight has fallen.
        const id = 1 + (name.codePointAt(0) ?? 0);
        const fighter = index < picture.knights.length ? { ...monster, id, xp: 0, fortune: null } : monster;
        return (
          <div key={names[index]} class={styles.fighter} data-differs={differences.has(names[index] ?? '')}>
            <Portrait of={fighter} fallen={hp <= 0} />
            <b>{names[index]}</b>
            <small>{xp !== undefined && `${xp} XP`}</small>
            <HealthBar of={fighter} />
          </div>
        );
      })}
    </CaveStage>
  );
}
