import type { JSX } from 'preact';
import { capitalize } from '../../../core/text/format.js';
import { moveOfArrow, type TunnelView } from '../../../games/tunnel/rules/mine-tunnel.js';
import { arrowOf } from '../../puzzle/gestures.js';
import { MOVE_ICONS, TunnelScene } from '../../tunnel/scene/index.js';
import { Button } from '../../ui/buttons.js';
import styles from './puzzle.module.css';
import { PuzzleFrame, type ScreenProps } from './puzzle-frame.js';

const LABEL = 'Your tunnel. Left and right arrows walk; up enters the cave and down leaves it; L looks around.';
const BUTTONS = ['left', 'enter', 'leave', 'right'] as const;

/** If the student's class would refuse a move, its button is dimmed. The button can still be pressed. */
export function TunnelScreen({ game, model }: ScreenProps): JSX.Element {
  const actionOf = (key: string): (() => void) | undefined => {
    const move = moveOfArrow(arrowOf(key) ?? '');
    return move && (() => game.run(move));
  };
  const buttons = BUTTONS.map((move) => (
    <Button
      key={move}
      class={model.state.legal.includes(move) ? '' : styles.idle}
      icon={MOVE_ICONS[move]}
      onClick={() => game.run(move)}
    >
      {capitalize(move)}
    </Button>
  ));
  return (
    <PuzzleFrame game={game} model={model} actionOf={actionOf} controls={<div>{buttons}</div>}>
      <TunnelScene view={model.view as TunnelView} label={LABEL} swipes onMove={(move) => game.run(move)} />
    </PuzzleFrame>
  );
}
