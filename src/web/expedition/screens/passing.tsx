import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { PassingView } from '../../../expedition/model/view.js';
import { KnightFigure } from '../../knights/scene/index.js';
import { useTaps } from '../../puzzle/gestures.js';
import { Miner } from '../../tunnel/crew/miner.js';
import { MineScene, tappedMove } from '../../tunnel/scene/scene.js';
import type { DescentModel } from '../state/model.js';

export function PassingStage({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const { file } = model.view.value;
  const figure = useCallback(
    (letter: string) => {
      const knight = file[Number(letter) - 1];
      if (!knight) return <Miner crew="O" />;
      return (
        <span class="passer">
          <KnightFigure knight={knight} />
          <i class="number">{letter}</i>
        </span>
      );
    },
    [file.map(({ id }) => id).join()],
  );
  const gestures = useTaps((event) => {
    const move = tappedMove(event, tunnel);
    if (move) model.play(move);
  });
  return (
    <div class="stage-box">
      <div
        class="stage"
        role="application"
        aria-label="The tunnel. Left and right arrows walk; up enters the cave and down leaves it."
        tabIndex={0}
        {...gestures}
      >
        <MineScene position={tunnel} capacity={tunnel.depth} figure={figure} deep />
      </div>
    </div>
  );
}
