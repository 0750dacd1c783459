// The keys are those of the terminal's full screen.

import { commandOfKey } from '../../../core/commands.js';
import { keyOfTrip, ORDER_KEYS, TRIP_KEYS } from '../../../expedition/keys.js';
import { sameOrder } from '../../../expedition/tunnel/passing.js';
import { directionOfArrow, moveOf } from '../../../games/caves/rules/moves.js';
import { moveOfArrow } from '../../../games/tunnel/rules/mine-tunnel.js';
import { arrowOf } from '../../puzzle/gestures.js';
import type { DescentModel } from './model.js';

export const KEY_HELP: readonly (readonly [keys: string, use: string])[] = [
  ['1 to 6', 'pick a knight, a card, a trait or a flask; in a tunnel, type an order'],
  ['← ↑ → ↓', 'step; in a tunnel, walk, enter and leave'],
  ['A M F', 'choose a member'],
  ['X Y Z', 'go to a lair'],
  ['C W S O', 'go to the chest, the spring, the stair or oil'],
  ['D', 'take a detour'],
  ['P', 'take no card or trait'],
  ['K A B C', 'keep the order, or choose a listed one'],
  ['F', 'follow the miner; fight the lord'],
  ['H', 'hint'],
  ['Space', 'next member; skip a battle'],
  ['U R', 'undo, redo'],
  ['L', 'look around'],
];

/** Handles a key for the current screen. Returns false if the game does not use the key. */
export function press(model: DescentModel, key: string, held: boolean): boolean {
  const { controller } = model;
  const command = commandOfKey(controller.commands, key);
  const direction = directionOfArrow(arrowOf(key) ?? '');
  if (model.battle.value) {
    if (!held && [' ', 'enter', 'escape'].includes(key)) model.battle.value = undefined;
    return key === ' ' || direction !== undefined;
  }
  if (command === 'undo' || command === 'redo') controller.run(command);
  else if (command === 'look') model.look();
  else if (direction && model.view.status === 'floor') {
    const move = moveOf(model.state.chosen, direction);
    if (!held || !controller.isRisky(move)) model.play(move);
  } else {
    const act = actionOf(model, key, command);
    if (!held) act?.();
    return act !== undefined;
  }
  return true;
}

type Action = (() => void) | undefined;

/** Returns what a key does in this stage. None of these actions repeats while the key is held down. */
function actionOf(model: DescentModel, key: string, command: string | undefined): Action {
  const { status, choice, file } = model.view;
  const digit = /^[1-6]$/.test(key) ? Number(key) : 0;
  if (status === 'muster') return digit ? () => model.play(`take ${digit}`) : undefined;
  if (choice?.type === 'lord') return command === 'fight' || key === 'enter' ? () => model.play('fight') : undefined;
  if (choice) {
    const options = choice.type === 'trait' ? choice.traits : choice.cards;
    if (model.typed.value && digit && digit <= file.length) return () => model.giveTo(digit);
    if (digit && digit <= options.length) return () => (model.typed.value = key);
    if (key === 'escape' || key === 'backspace') return () => (model.typed.value = '');
    return command === 'pass' ? () => model.play('pass') : undefined;
  }
  if (status !== 'floor' && status !== 'tunnel') return undefined;
  if (command === 'hint') return () => model.hint();
  if (status === 'tunnel') return actionInTunnel(model, key, command);
  if (command === 'detour') return () => model.play('detour');
  if (/^[amf ]$/.test(key)) return () => model.choose(key.trim().toUpperCase());
  const { trips } = model.controller;
  const goal = TRIP_KEYS[key] ?? trips.find((trip) => keyOfTrip(trip, trips) === key)?.goal;
  return goal ? () => model.go(goal) : undefined;
}

function actionInTunnel(model: DescentModel, key: string, command: string | undefined): Action {
  const { aim } = model.state;
  const kept = sameOrder(model.view.file.length);
  const move = moveOfArrow(arrowOf(key) ?? '');
  if (move) return () => model.pace(move);
  if (command === 'keep') return () => model.play(`follow ${kept}`);
  if (key === 'f' && aim) return () => model.play(`follow ${aim}`);
  if (key === 'escape' || key === 'backspace') return () => model.aimAt();
  const listed = !aim && ORDER_KEYS.includes(key) && model.controller.goodOrders[ORDER_KEYS.indexOf(key)];
  if (listed) return () => model.aimAt(listed.order);
  return [...kept].includes(key) ? () => model.spell(key) : undefined;
}
