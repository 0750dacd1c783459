/**
 * This folder holds all that the pages of Caves and the Tunnel share. `PuzzleFrame` is the page around a game: the
 * count of moves, the message, undo and hints, the result and the replays. Each puzzle adds its picture and controls.
 */

import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { commandOfKey } from '../../core/commands.js';
import type { MoveOf } from '../../core/game.js';
import { capitalize } from '../../core/text/format.js';
import { describePar } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { withDeadEnd } from '../../puzzle/play/state.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { TopBar } from '../shell/top-bar.js';
import { Button } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { late } from '../ui/late.js';
import type { MenuItem } from '../ui/lists.js';
import { type KeyHandler, useFirstVisit } from '../ui/play-area.js';
import { go, hashOf } from '../ui/router.js';
import { copyLink, download } from '../ui/transfer.js';
import { calendarLink } from './dates.js';
import styles from './frame.module.css';
import { Panel, PuzzleArea, type Tool, ToolRow } from './layout.js';
import type { PuzzleModel } from './model.js';
import type { Frame } from './replay.js';

const ResultPanel = late(async () => (await import('./result.js')).ResultPanel);
const ReplayControls = late(async () => (await import('./replay-controls.js')).ReplayControls);
const PrintChoices = late(async () => (await import('./print-choices.js')).PrintChoices);
const SetBoards = late(async () => (await import('./set.js')).SetBoards);

/** A scene is the position to draw on screen. It comes from the game, or from a frame of a replay. */
export interface Scene<G extends Puzzle> extends Omit<Frame<G>, 'caption'> {
  readonly hinted: readonly MoveOf<G>[];
  /** This is false while taps and swipes must not make moves, such as during a replay. */
  readonly live: boolean;
}

interface FrameProps<G extends Puzzle> {
  model: PuzzleModel<G>;
  guide: Guide;
  onNew(): void;
  onKey: KeyHandler;
  stage(scene: Scene<G>): JSX.Element;
  menu: readonly MenuItem[];
  /** Pass true if the game's picture is long and low, so that it gets the whole width of the screen. */
  wide?: boolean;
  legend?: ComponentChildren;
  afterWin?: ComponentChildren;
  children: ComponentChildren;
}

export function PuzzleFrame<G extends Puzzle>(props: FrameProps<G>): JSX.Element {
  const { model, guide, onNew, onKey, stage, menu, wide, legend, afterWin, children } = props;
  const { definition, commands } = model.controller;
  const { name } = definition.kind;
  const { level, nextLevel, nextBoard, series, daily, inSet } = model.controller.progression;
  const { title, view, events, hinted, par } = model.state;
  const { status, moves } = view;
  const replay = model.replay.value;

  const howTo = howToItem(guide);
  const onNext = (): void => void model.goOn();
  const closeReplay = (): void => {
    model.replay.value = undefined;
  };
  const keys: Record<string, (() => unknown) | undefined> = replay
    ? {
        arrowleft: () => replay.seek(replay.position.value - 1),
        arrowright: () => replay.seek(replay.position.value + 1),
        ' ': () => replay.toggle(),
        escape: closeReplay,
      }
    : {
        undo: () => model.rewind('undo'),
        redo: () => model.rewind('redo'),
        hint: () => model.hint(),
        help: howTo.act,
        enter: status === 'won' ? onNext : undefined,
      };
  const press: KeyHandler = (key, held) => {
    const command = commandOfKey(commands, key) ?? key;
    const act = keys[command];
    if (act && !(held && (command === 'hint' || command === 'enter'))) act();
    return act !== undefined || (!replay && onKey(key, held));
  };

  const cost = status === 'won' ? '' : ' (counts as a hint)';
  const showSet = (): void => showDialog('Boards of this set', <SetBoards model={model} />);
  const showPrint = (): void => showDialog('Print', <PrintChoices controller={model.controller} cost={cost} />);
  const setItem: MenuItem = { icon: 'map', label: 'Boards of this set', act: showSet };
  const levelsLink = hashOf(`${name}/levels`, { preset: series, side: level?.side ? 1 : undefined });
  const items: MenuItem[] = [
    ...(inSet ? [setItem] : []),
    { icon: 'plus', label: 'New game', act: onNew },
    { icon: 'rotate-ccw', label: 'Try afresh, with no hints against you', act: () => model.retry() },
    { icon: 'map', label: 'Levels and records', act: () => go(levelsLink) },
    { icon: 'calendar-check', label: 'Calendar of dailies', act: () => go(calendarLink(name, series, daily)) },
    ...menu,
    { icon: 'play', label: `Watch the solution${cost}`, act: () => model.watchSolution() },
    { icon: 'fast-forward', label: `Review my moves${cost}`, act: () => model.watchReview() },
    { icon: 'link', label: 'Copy a link to this puzzle', act: () => copyLink(model.link) },
    { icon: 'download', label: 'Download this game', act: () => download(`${name}.save`, model.controller.save()) },
    { icon: 'printer', label: 'Print', act: showPrint },
    howTo,
  ];

  const frame = replay?.frame;
  const shownMoves = replay ? replay.position.value : moves;
  const over = status !== 'playing' && !replay;
  return (
    <PuzzleArea status={status} moves={moves} onKey={press}>
      <TopBar title={capitalize(name)} subtitle={title} menu={items}>
        <p class={styles.count}>
          <span>
            <b>{shownMoves}</b> {shownMoves === 1 ? 'move' : 'moves'}
          </span>
          {par && <span>{describePar(par)}</span>}
        </p>
      </TopBar>
      {stage(
        frame
          ? { ...frame, hinted: frame.line, live: false }
          : { view, events, hinted, line: model.line.value, live: status === 'playing' },
      )}
      <Panel wide={wide}>
        {legend}
        <StatusMessage model={model} guide={guide} over={over} />
        {replay ? (
          <ReplayControls replay={replay} onTry={() => model.tryFrom(replay)} onClose={closeReplay} />
        ) : (
          <>
            {over ? (
              <ResultPanel model={model}>
                <Button class="primary" onClick={onNext}>
                  {nextBoard ? 'Next board' : nextLevel ? 'Next level' : 'Another'}
                </Button>
                {inSet && <Button onClick={showSet}>Boards</Button>}
                {afterWin}
              </ResultPanel>
            ) : (
              children
            )}
            <Tools model={model} onNew={onNew} />
          </>
        )}
      </Panel>
    </PuzzleArea>
  );
}

/** Says what just happened. After the game, the result card says the same, so only screen readers get this text. */
function StatusMessage<G extends Puzzle>(props: { model: PuzzleModel<G>; guide: Guide; over: boolean }): JSX.Element {
  const { model, guide, over } = props;
  const { definition, progression } = model.controller;
  const { guidance, level } = progression;
  const { thinking } = model.state;
  const replay = model.replay.value;
  const basics = useFirstVisit(definition.kind.name) ? guide.primer : undefined;
  // A level's own advice is enough. Any other puzzle may be the player's first, so its advice adds the basic rules.
  const primer = guidance && basics && !level ? `${guidance} ${basics}` : (guidance ?? basics);
  // A solution may be very long, so its moves are listed for screen readers only at the replay's first frame.
  const spells = replay?.frame.line.length && (replay.review || replay.position.value === 0);
  const plan = spells ? definition.solver.spellPlan(replay.frame.line) : undefined;

  let { text, tone } = model.message.value ?? { text: primer ?? '', tone: primer ? 'hint' : 'plain' };
  if (thinking) [text, tone] = ['Thinking…', 'plain'];
  else if (replay) [text, tone] = [replay.frame.caption, replay.review && plan ? 'hint' : 'plain'];
  else text = withDeadEnd(text, model.state);
  return (
    <p class={over && !thinking && tone !== 'hint' ? 'unseen' : clsx('message', tone)} role="status">
      {text}
      {plan && <span class="unseen"> {replay?.review ? `The better line: ${plan}` : plan}.</span>}
    </p>
  );
}

function Tools<G extends Puzzle>({ model, onNew }: { model: PuzzleModel<G>; onNew(): void }): JSX.Element {
  const { canUndo, canRedo, thinking } = model.state;
  const playing = model.view.status === 'playing';
  const more = model.ideaGiven.value;
  const tools: Tool[] = [
    { icon: 'undo-2', label: 'Undo', off: !canUndo, act: () => model.rewind('undo') },
    { icon: 'redo-2', label: 'Redo', off: !canRedo, act: () => model.rewind('redo') },
    { icon: 'rotate-ccw', label: 'Restart', off: !canUndo, act: () => model.rewind('restart') },
    {
      icon: 'lightbulb',
      label: thinking ? 'Cancel' : more ? 'Show move' : 'Hint',
      class: thinking ? styles.thinking : more && styles.more,
      off: !playing && !thinking,
      act: () => model.hint(),
    },
    { icon: 'plus', label: 'New', act: onNew },
  ];
  return <ToolRow tools={tools} />;
}
