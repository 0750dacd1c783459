import './field.css';
import type { ComponentChildren, JSX } from 'preact';
import type { AttackEvent } from '../../../games/knights/model/events.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { monsterName } from '../../../games/knights/model/lookup.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Figures, Health, Portrait } from './cards.js';

/** Both sides at one moment of a battle. */
export interface Tableau {
  readonly knights: readonly KnightView[];
  readonly monsters: readonly MobView[];
  /** The attack being shown. */
  readonly attack?: AttackEvent;
  /** How many events have been shown. */
  readonly shown: number;
}

interface FieldProps {
  tableau: Tableau;
  /** What goes under each fighter: XP won, or a button. */
  underKnight?(knight: KnightView): ComponentChildren;
  underMonster?(monster: MobView, index: number): ComponentChildren;
  /** What goes between the two sides. */
  children: ComponentChildren;
}

/** The monsters above, the knights below. */
export function Field({
  tableau: { knights, monsters, attack, shown },
  underKnight,
  underMonster,
  children,
}: FieldProps): JSX.Element {
  return (
    <div class="field-of-battle">
      <ul class="side monsters" aria-label="Monsters">
        {monsters.map((monster, index) => (
          <Fighter
            key={index}
            of={monster}
            name={monsterName(monsters, index)}
            side="monster"
            attack={attack?.monster === index ? attack : undefined}
            beat={shown}
          >
            {underMonster?.(monster, index)}
          </Fighter>
        ))}
      </ul>
      <div class="between">{children}</div>
      <ul class="side" aria-label="Knights">
        {knights.map((knight) => (
          <Fighter
            key={knight.id}
            of={knight}
            name={knight.name}
            side="knight"
            attack={attack?.knight === knight.id ? attack : undefined}
            beat={shown}
          >
            {underKnight?.(knight)}
          </Fighter>
        ))}
      </ul>
    </div>
  );
}

interface FighterProps {
  of: MobView;
  name: string;
  side: AttackEvent['by'];
  /** The attack being shown, if he makes or takes it. */
  attack: AttackEvent | undefined;
  /** Changes with every attack, so that the damage number's animation starts again. */
  beat: number;
  children: ComponentChildren;
}

function Fighter({ of, name, side, attack, beat, children }: FighterProps): JSX.Element {
  const part = attack && (attack.by === side ? 'striking' : attack.damage > 0 ? 'struck' : 'missed');
  return (
    <li class={`fighter ${part ?? ''} ${of.hp === 0 ? 'fallen' : ''}`}>
      <Portrait of={of} />
      <b class="name">{name}</b>
      <Health of={of} />
      <Figures of={of} />
      {children}
      {attack && part !== 'striking' && (
        <span key={beat} class="blow" aria-hidden="true">
          {attack.damage > 0 ? `−${attack.damage}` : 'miss'}
        </span>
      )}
    </li>
  );
}
