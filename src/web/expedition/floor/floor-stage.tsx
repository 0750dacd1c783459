import '../../caves/scene/marks.css';
import './floor.css';
import type { JSX } from 'preact';
import { count } from '../../../core/text/format.js';
import { FLOOR_RULES } from '../../../expedition/floor/terrain.js';
import type { LairView } from '../../../expedition/model/view.js';
import { cavesOf } from '../../../expedition/rules/outlook.js';
import { samePlace } from '../../../games/caves/rules/directions.js';
import { type CavesEvent, EVENT_TYPES } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { footstepsOf } from '../../../games/caves/walk.js';
import { Rules } from '../../caves/board/rules.js';
import { Spot } from '../../caves/board/spot.js';
import { placeUnder } from '../../caves/scene/board.js';
import { CavesScene } from '../../caves/scene/scene.js';
import { chest } from '../../caves/terrain/chest.js';
import type { Pictures } from '../../caves/terrain/pictures.js';
import { MonsterFigure } from '../../knights/scene/index.js';
import { useTaps } from '../../puzzle/gestures.js';
import type { DescentModel } from '../state/model.js';
import { flask } from './flask.js';
import { lair } from './lair.js';
import { spring } from './spring.js';
import { stair } from './stair.js';

const PICTURES: Pictures = {
  smallLair: lair,
  middlingLair: lair,
  greatLair: lair,
  flask,
  chest,
  spring,
  treasure: stair,
};

/** In caves. The dark only dims, since a floor is always in plain view. */
const lightOf = (oil: number): number => Math.min(7, 0.6 + oil / 5);

/** The floor in view. Pointing at a cave shows the way there, and a tap walks it. */
export function FloorStage({ model }: { model: DescentModel }): JSX.Element | undefined {
  const view = model.view.value;
  const caves = cavesOf(view);
  const point = (event: PointerEvent): void => {
    const [place, before] = [placeUnder(event, view.board ?? []), model.pointed.peek()];
    if (!(place && before && samePlace(place, before))) model.pointed.value = place;
  };
  const gestures = useTaps((event) => {
    const place = placeUnder(event, view.board ?? []);
    if (place) model.goTo(place);
  });
  const live = view.status === 'floor';
  const pointer = {
    ...gestures,
    onPointerMove: (event: PointerEvent) => event.pointerType === 'mouse' && point(event),
  };
  const events = model.reply.value?.events.filter((event) => event.type in EVENT_TYPES) ?? [];
  return (
    caves && (
      <Rules.Provider value={FLOOR_RULES}>
        <CavesScene
          view={caves}
          events={live ? (events as CavesEvent[]) : []}
          chosen={live ? model.chosen.value : ''}
          pictures={PICTURES}
          light={live ? lightOf(view.oil) : undefined}
          label="The floor. Arrows step; A, M and F choose a member; L looks around."
          pointer={live ? pointer : {}}
        >
          {view.lairs.map((each) => (
            <Den key={each.sign} lair={each} />
          ))}
          {live && <Way model={model} caves={caves} />}
        </CavesScene>
      </Rules.Provider>
    )
  );
}

function Den({ lair: { at, xp, monsters } }: { lair: LairView }): JSX.Element {
  const monster = monsters.reduce((most, each) => (each.maxHp > most.maxHp ? each : most));
  return (
    <Spot at={at} class="den">
      <MonsterFigure monster={monster} class="dweller" />
      <b class="xp-tag">{xp} XP</b>
    </Spot>
  );
}

function Way({ model, caves }: { model: DescentModel; caves: CavesView }): JSX.Element | null {
  const place = model.pointed.value;
  const wish = place && model.chosen.value && model.controller.wishAt(place);
  if (!place || !wish || 'choose' in wish) return null;
  if (!Array.isArray(wish))
    return (
      <Spot at={place} class="price no-way">
        <b>No way yet</b>
      </Spot>
    );
  const dark = Math.max(0, wish.length - model.view.value.oil);
  return (
    <>
      {footstepsOf(caves, wish, FLOOR_RULES)
        .slice(0, -1)
        .map(({ member, to }, index) => (
          <Spot key={index} at={to} class={member === 'A' ? 'trail' : 'trail helping'} />
        ))}
      <Spot at={place} class={dark ? 'price no-way' : 'price'}>
        <b>{dark ? `${count(wish.length, 'step')}, ${dark} dark` : `−${wish.length} oil`}</b>
      </Spot>
    </>
  );
}
