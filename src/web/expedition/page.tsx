import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commandOfKey } from '../../core/commands.js';
import { capitalize } from '../../core/text/format.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import { FLOORS, XP_A_LEVEL } from '../../expedition/model/constants.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { DETOUR, rulesOf } from '../../expedition/text/rules.js';
import { describeCost, describeRisk } from '../../expedition/text/wording.js';
import { samePlace } from '../../games/caves/rules/directions.js';
import { directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { Icon } from '../art/icon.js';
import { Token } from '../caves/scene/index.js';
import { arrowOf } from '../puzzle/gestures.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { TopBar } from '../shell/top-bar.js';
import { Button } from '../ui/buttons.js';
import type { MenuItem } from '../ui/lists.js';
import { PlayArea } from '../ui/play-area.js';
import { copyLink, download } from '../ui/transfer.js';
import { FloorStage } from './floor/floor-stage.js';
import styles from './page.module.css';
import { Ahead } from './parts/ahead.js';
import { KnightLine } from './parts/knight-line.js';
import { Muster, Offer } from './screens/choice.js';
import { DescentEnding } from './screens/ending.js';
import { Fight, LordsEntrance } from './screens/fight.js';
import { OrderPlanner, PassingStage } from './screens/tunnel.js';
import { useLesson } from './state/lessons.js';
import type { DescentModel } from './state/model.js';

const BLOWS = 'A blow lands if a D20 plus the hit figure beats the armor. It then deals a roll of the damage die.';

const guideOf = (view: ExpeditionView): Omit<Guide, 'primer'> => ({
  points: [...rulesOf(view), BLOWS, DETOUR].map((rule) => ['old-lantern', rule]),
  keys: [
    ['← ↑ → ↓', 'step; in a tunnel, walk, enter and leave'],
    ['A M F', 'choose a member'],
    ['Space', 'next member; skip a battle'],
    ['U R', 'undo, redo'],
    ['L', 'look around'],
  ],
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
      deliberate={view.status === 'choice' || battle !== undefined}
      onKey={onKey}
    >
      <TopBar title="Expedition" subtitle={model.state.title} menu={menu} />
      {battle ? (
        <Fight model={model} battle={battle} />
      ) : controller.isOver ? (
        <DescentEnding model={model} onNew={onNew} />
      ) : view.choice?.type === 'lord' ? (
        <LordsEntrance model={model} />
      ) : (
        <Descent model={model} />
      )}
    </PlayArea>
  );
}

/** Shows the floor or the tunnel, with the oil, the knights and the enemies. A pending choice replaces the floor. */
function Descent({ model }: { model: DescentModel }): JSX.Element {
  const view = model.view;
  const { status, choice, tunnel } = view;
  const [message, lesson] = [model.message.value, useLesson(view, model.commands)];
  const offer = choice && choice.type !== 'lord' && choice;
  return (
    <div class={clsx('scrolling', styles.descent)}>
      <OilBar view={view} />
      <div class={styles.mainView}>
        {status === 'muster' ? (
          <Muster model={model} />
        ) : offer ? (
          <Offer model={model} choice={offer} />
        ) : tunnel ? (
          <PassingStage model={model} tunnel={tunnel} />
        ) : (
          <FloorStage model={model} />
        )}
      </div>
      <p class={clsx('message', message?.tone === 'refusal' && 'refusal', styles.news)} role="status">
        {describePointed(model) ?? message?.text} {lesson && <b>{lesson}</b>}
      </p>
      <div class={styles.company}>
        {tunnel && <OrderPlanner model={model} tunnel={tunnel} />}
        {status === 'floor' && <KnightLine model={model} />}
        <Tools model={model} />
      </div>
      <section class={styles.outlook} tabIndex={0} aria-label="What lies ahead">
        {status !== 'floor' && view.board && (
          <div class={styles.nextFloor} inert>
            <FloorStage model={model} />
          </div>
        )}
        <Ahead model={model} />
      </section>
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
  const { lairs, board } = controller.state.view;
  const lair = lairs.find(({ at }) => samePlace(at, place));
  const forecast = lair && controller.forecast()[lair.sign];
  const terrain = Object.values(FLOOR_RULES.terrain).find(({ sign }) => sign === board?.[place.row]?.[place.column]);
  if (forecast)
    return `This lair gives ${lair.xp} XP, and ${describeCost(forecast, 'about ')}; ${describeRisk(forecast)}.`;
  return terrain && terrain !== TERRAIN.open ? `${capitalize(terrain.name)}. ${terrain.rule}` : undefined;
}

function Tools({ model }: { model: DescentModel }): JSX.Element {
  const { status, team = [] } = model.view;
  return (
    <div class={clsx('row', styles.helpers)}>
      {status === 'floor' &&
        team.map(({ letter, name, at }) => (
          <Button
            key={letter}
            label={name}
            pressed={letter === model.state.chosen}
            off={!at}
            onClick={() => model.choose(letter)}
          >
            <Token letter={letter} />
          </Button>
        ))}
      <Button class="bare" icon="undo-2" off={!model.state.canUndo} onClick={() => model.undo()}>
        Undo
      </Button>
      {status === 'floor' && (
        <Button class="bare" onClick={() => model.play('detour')}>
          Detour
        </Button>
      )}
    </div>
  );
}

/** Handles a key for the current screen. Returns false if the game does not use the key. */
function press(model: DescentModel, key: string, held: boolean): boolean {
  const { controller } = model;
  const { status, choice } = model.view;
  const command = commandOfKey(controller.commands, key);
  const arrow = arrowOf(key) ?? '';
  const [direction, walk] = [directionOfArrow(arrow), moveOfArrow(arrow)];
  if (model.battle.value) {
    if (!held && [' ', 'enter', 'escape'].includes(key)) model.battle.value = undefined;
    return key === ' ' || direction !== undefined;
  }
  if (command === 'undo' || command === 'redo') controller.run(command);
  else if (command === 'look') model.look();
  else if (status === 'muster' && /^[1-6]$/.test(key)) model.play(`take ${Number(key)}`);
  else if (status === 'tunnel' && walk) void (held || model.play(walk));
  else if (choice?.type === 'lord' && key === 'enter' && !held) model.play('fight');
  else if (status !== 'floor') return false;
  else if (direction) {
    const move = moveOf(model.state.chosen, direction);
    if (!held || !controller.isRisky(move)) model.play(move);
  } else if (/^[amf ]$/.test(key)) model.choose(key.trim().toUpperCase());
  else return false;
  return true;
}
