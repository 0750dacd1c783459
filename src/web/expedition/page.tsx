import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { capitalize } from '../../core/text/format.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import { FLOORS, XP_A_LEVEL } from '../../expedition/model/constants.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { DETOUR, describeGuide, describeTrick, rulesOf } from '../../expedition/text/rules.js';
import { describeRisk, describeTrip } from '../../expedition/text/wording.js';
import { samePlace } from '../../games/caves/rules/directions.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { Icon } from '../art/icon.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { TopBar } from '../shell/top-bar.js';
import type { MenuItem } from '../ui/lists.js';
import { PlayArea } from '../ui/play-area.js';
import { copyLink, download } from '../ui/transfer.js';
import { DescentEnding, Fight, FloorStage, KnightLine, LordsEntrance, Offer, Passing } from './late.js';
import styles from './page.module.css';
import { Ahead } from './parts/ahead.js';
import { Muster } from './screens/muster.js';
import { goalOfStage, lessonOf } from './state/guidance.js';
import { KEY_HELP, press } from './state/keys.js';
import type { DescentModel } from './state/model.js';
import { RungButton, Tools } from './tools.js';

const BLOWS = 'A blow lands if a D20 plus the hit figure beats the armor. It then deals a roll of the damage die.';

const guideOf = (view: ExpeditionView): Omit<Guide, 'primer'> => ({
  points: [...rulesOf(view), describeGuide(view.terms), BLOWS, DETOUR].map((rule) => ['old-lantern', rule]),
  keys: KEY_HELP,
});

interface PageProps {
  model: DescentModel;
  /** A game from the player's own files has no link. */
  link: string | undefined;
  onNew(lord?: number): void;
}

export function ExpeditionPage({ model, link, onNew }: PageProps): JSX.Element {
  const { controller, view } = model;
  const battle = model.battle.value;
  useLayoutEffect(() => () => model.halt(), [model]);
  const howTo = howToItem(guideOf(view));
  const onKey = (key: string, held: boolean): boolean => {
    if (key !== '?') return press(model, key, held);
    howTo.act();
    return true;
  };
  const menu: MenuItem[] = [
    { icon: 'plus', label: 'New descent, and best scores', act: () => onNew() },
    howTo,
    ...(link ? [{ icon: 'link', label: 'Copy link', act: () => copyLink(link) } as const] : []),
    { icon: 'download', label: 'Download this game', act: () => download('expedition.save', controller.save()) },
  ];
  return (
    <PlayArea
      class={styles.expedition}
      status={view.status}
      moves={view.moves}
      board={view.floor}
      deliberate={view.status === 'choice' || battle !== undefined}
      onKey={onKey}
    >
      <TopBar title="Expedition" subtitle={model.state.title} menu={menu} />
      {battle ? (
        <Fight model={model} battle={battle} />
      ) : controller.isOver ? (
        <DescentEnding model={model} link={link} onNew={onNew} />
      ) : view.choice?.type === 'lord' ? (
        <LordsEntrance model={model} />
      ) : (
        <Descent model={model} />
      )}
    </PlayArea>
  );
}

/** Shows one stage under its goal: the muster, a floor, an offer or a tunnel. */
function Descent({ model }: { model: DescentModel }): JSX.Element {
  const view = model.view;
  const { status, choice, tunnel } = view;
  const [message, lesson] = [model.message.value, lessonOf(view, model.state.aim)];
  const offer = choice && choice.type !== 'lord' && choice;
  return (
    <div class={clsx('scrolling', styles.descent)}>
      {status !== 'muster' && <OilBar view={view} />}
      <p class={styles.task}>
        <b>{goalOfStage(view, model.state.aim)}</b>{' '}
        <span aria-live="polite">
          {lesson?.icon && <Icon name={lesson.icon} />} {lesson?.text}
        </span>
      </p>
      <div class={styles.mainView}>
        {status === 'muster' ? (
          <Muster model={model} />
        ) : offer ? (
          <Offer model={model} choice={offer} />
        ) : tunnel ? (
          <Passing model={model} tunnel={tunnel} />
        ) : (
          <FloorStage model={model} />
        )}
      </div>
      <p class={clsx('message', message?.tone !== 'plain' && message?.tone, styles.news)} role="status">
        {describePointed(model) ?? message?.text}
      </p>
      <Tools model={model} />
      {(status === 'floor' || tunnel) && (
        <div class={styles.company}>
          <KnightLine model={model} />
        </div>
      )}
      {status !== 'muster' && (
        <section class={styles.outlook} tabIndex={0} aria-label="What lies ahead">
          <Ahead model={model} />
          <RungButton view={view} />
        </section>
      )}
    </div>
  );
}

function OilBar({ view: { oil, floor, level, xp, terms } }: { view: ExpeditionView }): JSX.Element {
  return (
    <p
      class={clsx('row', styles.oil)}
      data-low={oil < 8 || undefined}
      style={{ '--share': Math.min(1, oil / (terms.mostOil ?? 50)) }}
    >
      <Icon name="old-lantern" />
      <span class={styles.gauge}>
        <b>{oil}</b> {terms.mostOil && `of ${terms.mostOil} `}oil
      </span>
      <span>{floor > FLOORS ? 'The lord' : `Floor ${floor}/${FLOORS}`}</span>
      <span>
        Level {level}, {xp % XP_A_LEVEL}/{XP_A_LEVEL} XP
      </span>
    </p>
  );
}

/** Describes the cave under the pointer. A phone needs this text, because the cards of monsters are off screen. */
function describePointed({ controller, pointed: { value: place } }: DescentModel): string | undefined {
  if (!place) return undefined;
  const { board, trick } = controller.state.view;
  if (trick && samePlace(trick.at, place)) return describeTrick(controller.state.view);
  const sign = board?.[place.row]?.[place.column];
  const trip = controller.trips.find(({ at }) => samePlace(at, place));
  const terrain = Object.values(FLOOR_RULES.terrain).find((each) => each.sign === sign);
  if (trip?.forecast) return `This lair: ${describeTrip(trip)}; ${describeRisk(trip.forecast)}.`;
  return terrain && terrain !== TERRAIN.open ? `${capitalize(terrain.name)}. ${terrain.rule}` : undefined;
}
