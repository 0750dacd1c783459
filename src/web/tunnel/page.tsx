import type { JSX } from 'preact';
import { capitalize } from '../../core/text/format.js';
import { type MineTunnel, moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import type { TunnelSetup } from '../../games/tunnel/rules/setup.js';
import { describePosition } from '../../games/tunnel/wording.js';
import { PuzzleFrame } from '../puzzle/frame.js';
import { arrowOf } from '../puzzle/gestures.js';
import type { PuzzleModel } from '../puzzle/model.js';
import type { Guide } from '../shell/how-to.js';
import { Button } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { NewTunnel } from './new-game.js';
import styles from './page.module.css';
import { MOVE_ICONS, TunnelScene } from './scene/index.js';

const GUIDE: Guide = {
  primer:
    'Put the miners in the goal order. Walk the queue to one side, and the miner at its end can wait in the cave.',
  points: [
    [
      'walk',
      'Put the miners in the goal order in as few moves as you can. Nobody can squeeze past: the whole queue walks together.',
    ],
    [
      'old-lantern',
      'The miner beside the cave can wait in it while the others walk by, and come out at the other end.',
    ],
    ['mining-helmet', 'A deep cave holds two or three. The last one in is the first one out.'],
    ['round-star', 'Waste no move and take no hint for three stars. Undo never counts against you.'],
  ],
  keys: [
    ['← →', 'walk'],
    ['↑ ↓', 'enter, leave'],
    ['L', 'look around'],
    ['U R', 'undo, redo'],
    ['H', 'hint'],
  ],
};

const LABEL = 'The tunnel. Left and right arrows walk; up enters the cave and down leaves it; L looks around.';
const BUTTONS = ['left', 'enter', 'leave', 'right'] as const;

export function TunnelPage({ model, like }: { model: PuzzleModel<MineTunnel>; like: TunnelSetup }): JSX.Element {
  const look = (): void => model.say(describePosition(model.view));

  const onKey = (key: string, held: boolean): boolean => {
    const move = moveOfArrow(arrowOf(key) ?? '');
    if (move) model.play(move, held);
    if (key === 'l') look();
    return move !== undefined || key === 'l';
  };

  return (
    <PuzzleFrame
      wide
      model={model}
      guide={GUIDE}
      menu={[{ icon: 'eye', label: 'Look around', act: look }]}
      onNew={() => showDialog('New tunnel', <NewTunnel like={like} />)}
      onKey={onKey}
      stage={({ view, hinted, line, live }) => (
        <TunnelScene
          view={view}
          label={LABEL}
          hint={hinted[0]}
          line={line}
          swipes
          onMove={(move) => live && model.play(move)}
        />
      )}
    >
      <Moves model={model} />
    </PuzzleFrame>
  );
}

/** The button of an illegal move is dimmed. It can still be pressed, and the game then says why the move is refused. */
function Moves({ model }: { model: PuzzleModel<MineTunnel> }): JSX.Element {
  const { legal, hinted } = model.state;
  return (
    <div class={styles.moves}>
      {BUTTONS.map((move) => (
        <Button
          key={move}
          class={move === hinted[0] ? 'primary' : legal.includes(move) ? '' : styles.idle}
          icon={MOVE_ICONS[move]}
          onClick={() => model.play(move)}
        >
          {capitalize(move)}
        </Button>
      ))}
    </div>
  );
}
