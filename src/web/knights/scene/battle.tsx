import './battle.css';
import './scene.css';
import clsx from 'clsx';
import './fighter.css';
import './nameplate.css';
import './ranks.css';
import './motion.css';
import './entrance.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { monsterName } from '../../../games/knights/model/lookup.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { settings } from '../../ui/settings.js';
import { playSound } from '../../ui/sound.js';
import { bearingOf, KnightFigure, MonsterFigure } from '../figures/index.js';
import { Entrance, Result } from './banners.js';
import { Roll } from './die.js';
import { aimLunge, type CastMember, Rank, widthOf } from './fighter.js';
import { Floor } from './floor.js';
import { useStep } from './steps.js';
import { endsInLineUp, type LineUp, type SceneEvent, tableauAfter } from './tableau.js';
import { Wall } from './wall.js';

const PACE = { slow: 2.2, normal: 1, fast: 0.3 };
const LORD_GROWTH = 1.25;

/** The knights and monsters are as they stood before the events. */
interface SceneProps extends LineUp {
  /** A new list plays from its start, so keep the same one from render to render. */
  events: readonly SceneEvent[];
  /** Shows the end at once. */
  skipped: boolean;
  /** Whether there is a lord. He makes his entrance with a line-up that no attack follows. */
  lord?: boolean;
  /** His place among the monsters, if not the first. */
  lordAt?: number;
  /** Is told how many events have been shown, whenever that changes. */
  onProgress?(shown: number): void;
  /** Is called once the result has had its moment, unless the battle was skipped. */
  onDone(): void;
  /** What goes under a fighter's stats: a label, or an order. His `hp` is that on screen. */
  underKnight?(knight: KnightView): ComponentChildren;
  underMonster?(monster: MobView, index: number): ComponentChildren;
  /** What is written on the wall, under the die or the result. */
  children?: ComponentChildren;
  log?: ComponentChildren;
  /** These buttons go under the scene. */
  controls: ComponentChildren;
  fleeing?: boolean;
}

/** A battle, side on, played blow by blow at the player's speed. */
export function BattleScene(props: SceneProps): JSX.Element {
  const { knights, monsters, events, skipped, lord, underKnight, underMonster } = props;
  const { speed } = settings.value;
  const step = useStep(events, PACE[speed], skipped, props.onDone);
  const tableau = tableauAfter(props, events.slice(0, step.shown));
  const cast = useMemo(() => castOf(props), [knights, monsters, lord]);
  const entering = lord && endsInLineUp(events);
  const scene = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (scene.current && step.attack && !step.landed) aimLunge(scene.current);
    if (entering) playSound('lord');
    if (step.sound && !skipped && (speed !== 'fast' || step.ms > 500)) playSound(step.sound);
    props.onProgress?.(step.shown);
  }, [step]);

  return (
    <div class={clsx('battle', props.fleeing && 'fleeing')}>
      <div
        ref={scene}
        class={`battle-scene ${lord ? 'lair' : ''} ${entering ? 'entering' : ''}`}
        data-result={tableau.result}
        style={{ '--pace': PACE[speed], '--crowd': widthOf([...cast.knights, ...cast.monsters]) }}
      >
        <div class="above-ranks">
          {WALL}
          <div class="scene-notices">
            {step.attack && <Roll attack={step.attack} landed={step.landed} />}
            {tableau.result && <Result result={tableau.result} />}
            {entering && <Entrance name={monsters[props.lordAt ?? 0]?.name ?? ''} />}
            {props.children}
          </div>
        </div>
        <div class="ranks">
          {FLOOR}
          <Rank
            side="knight"
            cast={cast.knights}
            conditions={tableau.knight}
            step={step}
            under={(knight) => underKnight?.(knight)}
          />
          <Rank
            side="monster"
            cast={cast.monsters}
            conditions={tableau.monster}
            step={step}
            under={(monster, index) => underMonster?.(monster, index)}
          />
        </div>
      </div>
      {props.log}
      <div class="row orders">{props.controls}</div>
    </div>
  );
}

// Preact passes over an element that it has seen before, so no blow draws these or the figures again.
const WALL = <Wall />;
const FLOOR = <Floor />;

function castOf({ knights, monsters, lord, lordAt = 0 }: SceneProps): {
  knights: CastMember<KnightView>[];
  monsters: CastMember<MobView>[];
} {
  return {
    knights: knights.map((of) => ({
      of,
      who: of.id,
      name: of.name,
      figure: <KnightFigure knight={of} />,
      size: 1,
      gait: 'walks',
    })),
    monsters: monsters.map((of, who) => {
      const { size, gait } = bearingOf(of);
      const crowned = lord && who === lordAt;
      return {
        of,
        who,
        name: monsterName(monsters, who),
        figure: <MonsterFigure monster={of} lord={crowned} />,
        size: crowned ? Math.max(size, 1.5) * LORD_GROWTH : size,
        gait,
        crowned,
      };
    }),
  };
}
