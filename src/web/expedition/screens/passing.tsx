import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { PassingView } from '../../../expedition/model/view.js';
import { KnightFigure } from '../../knights/scene/index.js';
import { CrewMiner, TunnelScene } from '../../tunnel/scene/index.js';
import { numberDisc } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './passing.module.css';

/** Draws the tunnel between two floors. The knights are the digits of its queue, and the miner is the other letter. */
export function PassingStage({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const { file } = model.view;
  const figure = useCallback(
    (letter: string) => {
      const knight = file[Number(letter) - 1];
      if (!knight) return <CrewMiner crew="O" />;
      return (
        <span class={styles.passer}>
          <KnightFigure knight={knight} />
          <i class={numberDisc}>{letter}</i>
        </span>
      );
    },
    [file.map(({ id }) => id).join()],
  );
  const label = 'The tunnel. Left and right arrows walk; up enters the cave and down leaves it.';
  return <TunnelScene view={tunnel} label={label} figure={figure} deep onMove={(move) => model.play(move)} />;
}
