import { commandOfKey } from '../../core/commands.js';
import { directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { arrowOf } from '../puzzle/gestures.js';
import type { DescentModel } from './state/model.js';

/** Does what a key means on the present screen. Returns false if the game has no use for the key. */
export function press(model: DescentModel, key: string, held: boolean): boolean {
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
