import { anySeed } from '../shell/query.js';
import { go, hashOf } from '../shell/router.js';
import './puzzle.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describePar } from '../../core/coach/wording.js';
import type { MoveOf } from '../../core/game.js';
import type { Puzzle } from '../../core/puzzle.js';
import { capitalize } from '../../core/text.js';
import { Button } from '../shell/buttons.js';
import { type Guide, howToItem } from '../shell/how-to.js';
import { type KeyHandler, PlayArea, useFirstVisit } from '../shell/play-area.js';
import { type MenuItem, TopBar } from '../shell/top-bar.js';
import { copyLink, download } from '../shell/transfer.js';
import type { Moment, PuzzleModel } from './model.js';
import { Projector } from './projector.js';
import { Result } from './result.js';

/** What the stage is to draw: the game, or a frame of a replay. */
export interface Scene<G extends Puzzle> extends Moment<G> {
  readonly hinted: readonly MoveOf<G>[];
  /** Whether it takes moves. */
  readonly live: boolean;
}

interface FrameProps<G extends Puzzle> {
  model: PuzzleModel<G>;
  guide: Guide;
  linkOf(setup: G['setup']): string;
  onNew(): void;
  onKey: KeyHandler;
  stage(scene: Scene<G>): JSX.Element;
  menu?: readonly MenuItem[];
  /** Another way on from a win. */
  afterWin?: ComponentChildren;
  /** The puzzle's own controls. */
  children: ComponentChildren;
}

/** All that the two puzzles' pages share: the count, the message, undo and hints, the result and replays. */
export function PuzzleFrame<G extends Puzzle>(props: FrameProps<G>): JSX.Element {
  const { model, guide, linkOf, onNew, onKey, stage, menu = [], afterWin, children } = props;
  const { kit, session, title, guidance } = model.controller;
  const { setup } = session.game;
  const { status, moves } = model.view;
  const [film, par] = [model.film.value, model.par.value];
  const firstVisit = useFirstVisit(kit.kind.name);
  // A page that is left before its first paint never runs a plain effect, and its workers would live on.
  useLayoutEffect(() => () => model.dispose(), [model]);

  const howTo = howToItem(guide);
  const nextLevel = setup.level && setup.level < kit.levels.length ? setup.level + 1 : undefined;
  const onNext = (): void => go(linkOf((nextLevel ? kit.level(nextLevel) : kit.another(setup, anySeed())).setup));
  const closeFilm = (): void => {
    model.film.value = undefined;
  };
  const keys: Record<string, (() => unknown) | undefined> = film
    ? {
        arrowleft: () => film.seek(film.position.value - 1),
        arrowright: () => film.seek(film.position.value + 1),
        ' ': () => film.toggle(),
        escape: closeFilm,
      }
    : {
        u: () => model.rewind('undo'),
        r: () => model.rewind('redo'),
        h: () => model.hint(),
        '?': howTo.act,
        enter: status === 'won' ? onNext : undefined,
      };
  const press: KeyHandler = (key, held) => {
    const act = keys[key];
    if (act && !(held && (key === 'h' || key === 'enter'))) act();
    return act !== undefined || (!film && onKey(key, held));
  };

  const items: MenuItem[] = [
    { icon: 'plus', label: 'New game', act: onNew },
    { icon: 'map', label: 'Levels and records', act: () => go(hashOf(`${kit.kind.name}/levels`)) },
    ...menu,
    { icon: 'play', label: 'Watch the solution', act: () => model.watchSolution() },
    { icon: 'fast-forward', label: 'Review my moves', act: () => model.watchReview() },
    { icon: 'link', label: 'Copy a link to this puzzle', act: () => copyLink(linkOf(setup)) },
    { icon: 'download', label: 'Download this game', act: () => download(`${kit.kind.name}.save`, session.save()) },
    howTo,
  ];

  const frame = film?.frame;
  const primer = guidance ?? (firstVisit ? guide.primer : undefined);
  const opening = primer ? { text: primer, tone: 'hint' } : undefined;
  const message = frame
    ? { text: frame.caption, tone: frame.better ? 'hint' : 'plain' }
    : (model.message.value ?? opening);
  const over = status !== 'playing' && !film;
  return (
    <PlayArea class={`puzzle ${kit.kind.name}`} status={status} moves={moves} onKey={press}>
      <TopBar title={capitalize(kit.kind.name)} subtitle={title} menu={items}>
        <p class="count">
          <span>
            <b>{film ? film.position.value : moves}</b> {(film ? film.position.value : moves) === 1 ? 'move' : 'moves'}
          </span>
          {par && <span>{describePar(par)}</span>}
        </p>
      </TopBar>
      {stage(
        frame
          ? { ...frame, hinted: frame.better ? [frame.better] : [], live: false }
          : { ...model.now.value, hinted: model.hinted.value, live: status === 'playing' },
      )}
      <div class="panel">
        <p class={over && message?.tone !== 'hint' ? 'unseen' : `message ${message?.tone}`} role="status">
          {message?.text}
        </p>
        {film ? (
          <Projector film={film} onClose={closeFilm} />
        ) : (
          <>
            {over ? (
              <Result model={model}>
                <Button class="primary" onClick={onNext}>
                  {nextLevel ? 'Next level' : 'Another'}
                </Button>
                {afterWin}
              </Result>
            ) : (
              children
            )}
            <Tools model={model} onNew={onNew} />
          </>
        )}
      </div>
    </PlayArea>
  );
}

function Tools<G extends Puzzle>({ model, onNew }: { model: PuzzleModel<G>; onNew(): void }): JSX.Element {
  const { canUndo, canRedo } = model.controller.session;
  const playing = model.view.status === 'playing';
  const thinking = model.thinking.value;
  return (
    <div class="tools">
      <Button class="bare" icon="undo-2" off={!canUndo} onClick={() => model.rewind('undo')}>
        Undo
      </Button>
      <Button class="bare" icon="redo-2" off={!canRedo} onClick={() => model.rewind('redo')}>
        Redo
      </Button>
      <Button class="bare" icon="rotate-ccw" off={!canUndo} onClick={() => model.rewind('restart')}>
        Restart
      </Button>
      <Button class={thinking ? 'bare thinking' : 'bare'} icon="lightbulb" off={!playing} onClick={() => model.hint()}>
        {thinking ? 'Cancel' : 'Hint'}
      </Button>
      <Button class="bare" icon="plus" onClick={onNew}>
        New
      </Button>
    </div>
  );
}
