// A student shares his own game as a link that holds his files. The friend's page has only the game. It loads no editor,
// and it reads and writes none of the friend's own work.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../../workshop/assignment.js';
import type { Files } from '../../../workshop/files.js';
import { TopBar } from '../../shell/top-bar.js';
import { Button, IconButton } from '../../ui/buttons.js';
import { anySeed } from '../../ui/query.js';
import { go, hashOf } from '../../ui/router.js';
import { openWork } from '../work/work.js';
import { WorkerThread } from '../worker/thread.js';
import { CavesScreen } from './caves.js';
import { PuzzleGame } from './games/puzzle-game.js';
import { Legend } from './inventions.js';
import styles from './shared.module.css';

export function SharedGame({ assignment, files }: { assignment: Assignment; files: Files }): JSX.Element {
  const thread = useMemo(() => new WorkerThread(assignment.name, 'play'), []);
  useLayoutEffect(() => () => thread.stop(), []);
  const [choice, setChoice] = useState(() => ({ extra: 1, seed: anySeed() }));
  const game = useMemo(() => new PuzzleGame({ thread, work: { files: signal(files) }, choice }), [choice]);
  useLayoutEffect(() => void game.reload(), [game]);
  const start = (extra: number): void => setChoice({ extra, seed: anySeed() });

  const model = game.model.value;
  const { fault } = game.aftermath.value;
  const page = useRef<HTMLElement>(null);
  const focusStage = (): void => page.current?.querySelector<HTMLElement>('.stage')?.focus();
  useLayoutEffect(focusStage, [model]);

  const lookAtCode = async (): Promise<void> => {
    (await openWork(assignment)).beginVisit({ from: 'a shared game', files });
    go(hashOf(`workshop/${assignment.name}`));
  };
  return (
    <main ref={page} class={styles.page} data-status={model?.view.status ?? (fault ? 'error' : 'loading')}>
      <TopBar title={model?.state.title ?? assignment.title} subtitle="A game from a link" menu={[]} />
      <div class={styles.game}>
        {model && <Legend view={model.view} onBoard={start} />}
        {model && <CavesScreen key={choice.seed} game={game} model={model} />}
        {!model && !fault && <p class="quiet">The game is on its way.</p>}
        {fault && <p role="alert">This game has a mistake in its code. {fault}</p>}
        <div class={styles.tools} onPointerUp={() => setTimeout(focusStage)}>
          <Button icon="undo-2" off={!game.canUndo} onClick={() => game.rewind('undo')}>
            Undo
          </Button>
          <IconButton icon="rotate-ccw" label="New game" onClick={() => start(choice.extra)} />
          <Button icon="eye" onClick={lookAtCode}>
            Look at the code
          </Button>
        </div>
      </div>
    </main>
  );
}
