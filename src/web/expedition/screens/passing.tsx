import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { count } from '../../../core/text/format.js';
import type { PassingView } from '../../../expedition/model/view.js';
import { fileIn, ordersOf } from '../../../expedition/rules/outlook.js';
import { feeFor } from '../../../expedition/tunnel/passing.js';
import { moveOfArrow, TUNNEL_MOVES } from '../../../games/tunnel/rules/mine-tunnel.js';
import { KnightFigure } from '../../knights/figures/index.js';
import { useGestures } from '../../puzzle/gestures.js';
import { Miner } from '../../tunnel/crew/miner.js';
import { MineScene, tappedMove } from '../../tunnel/scene/scene.js';
import { Button } from '../../ui/buttons.js';
import { File } from '../parts/file.js';
import type { DescentModel } from '../state/model.js';

const ICONS = { left: 'arrow-left', right: 'arrow-right', enter: 'arrow-up', leave: 'arrow-down' } as const;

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
  const gestures = useGestures(
    (arrow) => model.play(moveOfArrow(arrow) ?? 'left'),
    (event) => {
      const move = tappedMove(event, tunnel);
      if (move) model.play(move);
    },
  );
  return (
    <div class="stage-box">
      <div
        class="stage"
        role="application"
        aria-label="The tunnel. Left and right arrows walk; up enters the cave and down leaves it."
        tabIndex={0}
        {...gestures}
      >
        <MineScene position={tunnel} capacity={tunnel.depth} figure={figure} />
      </div>
    </div>
  );
}

/** The order that the player is weighing, what it costs, and the moves. */
export function Orders({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const view = model.view.value;
  const orders = ordersOf(view);
  const order = model.aim.value ?? '1234'.slice(0, view.file.length);
  const { oil = 0 } = orders.find((each) => each.order === order) ?? {};
  const forward = (place: number): void => {
    model.aim.value = [...order].toSpliced(place - 1, 2, order.charAt(place), order.charAt(place - 1)).join('');
  };
  return (
    <>
      <File
        file={fileIn(view, order)}
        book={model.controller.book}
        numberOf={({ id }) => view.file.findIndex((knight) => knight.id === id) + 1}
        under={(place) => (
          <Button
            class="bare"
            icon="chevron-right"
            off={place === 0}
            label={`Move ${order[place]} forward`}
            onClick={() => forward(place)}
          >
            Up
          </Button>
        )}
      />
      <div class="stack order-choice">
        <label class="field">
          Order, front first. Free moves left: {tunnel.lit}
          <select
            value={order}
            onChange={({ currentTarget }) => {
              model.aim.value = currentTarget.value;
            }}
          >
            {orders.map((each) => (
              <option key={each.order} value={each.order}>
                {each.order}: {count(each.moves, 'move')}, {each.oil ? `${each.oil} oil` : 'free'}
              </option>
            ))}
          </select>
        </label>
        <Button onClick={() => model.play(`follow ${order}`)}>Follow the miner: {oil + feeFor(order)} oil</Button>
      </div>
      <div class="row paces">
        {TUNNEL_MOVES.map((move) => (
          <Button key={move} icon={ICONS[move]} onClick={() => model.play(move)}>
            {move}
          </Button>
        ))}
      </div>
    </>
  );
}
