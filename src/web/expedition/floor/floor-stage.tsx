import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { count, signed } from '../../../core/text/format.js';
import { FLOOR_RULES } from '../../../expedition/floor/terrain.js';
import type { LairView, TrickView } from '../../../expedition/model/view.js';
import { cavesOf } from '../../../expedition/rules/outlook.js';
import { Price } from '../../../expedition/rules/price.js';
import type { Trip } from '../../../expedition/rules/trips.js';
import { type Place, placesOf, samePlace } from '../../../games/caves/rules/directions.js';
import { type CavesEvent, EVENT_TYPES } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import type { CavesMove } from '../../../games/caves/rules/moves.js';
import { TERRAIN } from '../../../games/caves/rules/terrain.js';
import { footstepsOf } from '../../../games/caves/walk.js';
import { Drawing } from '../../art/drawing.js';
import { Icon } from '../../art/icon.js';
import { CavesScene, HintTrail, OwnPictures, Rules, Spot, TrailDot } from '../../caves/scene/index.js';
import { MonsterFigure } from '../../knights/scene/index.js';
import { xpTag } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './floor.module.css';
import { FLOOR_PICTURES } from './pictures.js';

/** Returns how many caves a lantern lights. The rest of the floor is only dimmed, and can still be seen. */
const lightOf = (oil: number): number => Math.min(7, 0.6 + oil / 5);

/** Draws the current floor of the dungeon. Pointing at a cave shows the route there, and a tap walks that route. */
export function FloorStage({ model }: { model: DescentModel }): JSX.Element | undefined {
  const view = model.view;
  const caves = cavesOf(view);
  const point = (place: Place | undefined): void => {
    const before = model.pointed.peek();
    if (!(place && before && samePlace(place, before))) model.pointed.value = place;
  };
  const live = view.status === 'floor';
  // The step onto a stair was made on the floor above, so it is not drawn on this one.
  const isNew = model.state.events.some(({ type }) => type === 'floor');
  const events = isNew ? [] : model.state.events.filter((event) => event.type in EVENT_TYPES);
  return (
    caves && (
      <Rules.Provider value={FLOOR_RULES}>
        <OwnPictures.Provider value={FLOOR_PICTURES}>
          <CavesScene
            key={view.floor}
            view={caves}
            events={live ? (events as CavesEvent[]) : []}
            chosen={live ? model.state.chosen : ''}
            light={live ? lightOf(view.oil) : undefined}
            label="The floor. Arrows step; A, M and F choose a member; L looks around."
            onTap={(place) => live && model.goTo(place)}
            onHover={live ? point : undefined}
          >
            {view.lairs.map((each) => (
              <Den key={each.sign} lair={each} />
            ))}
            {view.trick && <TrickMarks trick={view.trick} caves={caves} />}
            {model.state.chosen === 'A' && model.trips.value.map((trip) => <PriceTags key={trip.goal} trip={trip} />)}
            {live && model.hinted.value && <HintTrail view={caves} plan={[model.hinted.value as CavesMove]} />}
            {live && <Way model={model} caves={caves} />}
          </CavesScene>
        </OwnPictures.Provider>
      </Rules.Provider>
    )
  );
}

function Den({ lair: { at, xp, oil, monsters } }: { lair: LairView }): JSX.Element {
  const monster = monsters.reduce((most, each) => (each.maxHp > most.maxHp ? each : most));
  return (
    <Spot at={at} class={styles.den}>
      <MonsterFigure monster={monster} class={styles.dweller} />
      {oil > 0 && (
        <Drawing viewBox="0 0 10 10" class={styles.hoard}>
          {FLOOR_PICTURES.flask}
        </Drawing>
      )}
      <b class={xpTag}>{xp} XP</b>
    </Spot>
  );
}

const TRICK_SIGNS = { boulder: TERRAIN.boulder.sign, gate: TERRAIN.plate.sign, twins: '1' };

/** Draws a ring round the prize of the floor's trick, and round the thing that the trick uses. */
function TrickMarks({ trick, caves }: { trick: TrickView; caves: CavesView }): JSX.Element[] {
  const places = [trick.at, ...placesOf(caves.board, TRICK_SIGNS[trick.kind])];
  return places.map((at, index) => <Spot key={index} at={at} class={styles.trick} />);
}

/** Shows a trip's net change of oil and of health on its cave. The list of trips has the same prices in words. */
function PriceTags({ trip: { at, oil, health } }: { trip: Trip }): JSX.Element {
  return (
    <Spot at={at} class={styles.tags}>
      <b aria-hidden="true">
        <Icon name="old-lantern" />
        {signed(oil)}
      </b>
      {health !== 0 && (
        <b aria-hidden="true" class={health < 0 ? styles.hurts : styles.heals}>
          <Icon name="hearts" />
          {signed(health)}
        </b>
      )}
    </Spot>
  );
}

function Way({ model, caves }: { model: DescentModel; caves: CavesView }): JSX.Element | null {
  const place = model.pointed.value;
  const wish = place && model.state.chosen && model.controller.wishAt(place);
  if (!place || !wish || 'choose' in wish) return null;
  if (!Array.isArray(wish))
    return (
      <Spot at={place} class={clsx(styles.price, styles.noWay)}>
        <b>No way yet</b>
      </Spot>
    );
  const { moves, oil, dark } = new Price(model.view, wish);
  const hasTags = model.state.chosen === 'A' && model.controller.trips.some(({ at }) => samePlace(at, place));
  // A label is wider than a cave, so near an edge of the board the label is aligned to extend toward the middle.
  const side = place.column < 2 ? 'start' : place.column > (caves.board[0]?.length ?? 0) - 3 ? 'end' : 'center';
  return (
    <>
      {footstepsOf(caves, wish, FLOOR_RULES)
        .slice(0, -1)
        .map(({ member, to }, index) => (
          <TrailDot key={index} at={to} diamond={member !== 'A'} />
        ))}
      <Spot at={place} class={clsx(styles.price, dark > 0 && styles.noWay)}>
        {!hasTags && (
          <b style={{ justifySelf: side }}>
            {dark ? `${count(moves.length, 'step')}, ${dark} dark` : `${signed(oil - model.view.oil)} oil`}
          </b>
        )}
      </Spot>
    </>
  );
}
