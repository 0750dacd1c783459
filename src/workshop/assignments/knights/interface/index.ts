// This is the ready-made interface of Knights. It runs in the sandbox, where it joins the student's data, view, engine
// and controller into one game. It has no rules of its own: it passes each line to his controller.

import { CombatEngine } from '../model/combat-engine.js';
import { ConsoleView } from '../model/console-view.js';
import { CSVGameData } from '../model/csv-game-data.js';
import { GameController } from '../model/game-controller.js';
import { spyOn, VIEW_METHODS } from './spy.js';
import { recordingView, type Told } from './told.js';

/** Everything that the student's classes did during one call. */
export interface Reply {
  /** His ConsoleView printed these lines. */
  readonly lines: string[];
  goesOn: boolean;
  /** His controller gave this text to `store`. */
  stored?: string;
  readonly told: Told[];
}

const emptyReply = (): Reply => ({ lines: [], goesOn: true, told: [] });

let reply = emptyReply();
let controller: GameController;

/** Starts a game from two CSV texts in the specification's form, and shows the student's help. */
export function open(gameData: string, roster: string): Reply {
  reply = emptyReply();
  const data = new CSVGameData(gameData, roster);
  const view = new ConsoleView((line) => reply.lines.push(String(line)));
  const recorder = recordingView((told) => reply.told.push(told));
  spyOn(view, VIEW_METHODS, (name, values, run) => {
    run();
    Reflect.apply(recorder[name], recorder, values);
  });
  controller = new GameController(data, view, new CombatEngine(data, view), (text) => {
    reply.stored = String(text);
  });
  view.printHelp();
  return reply;
}

/** Gives one line to the student's controller. */
export function send(line: string): Reply {
  reply = emptyReply();
  reply.goesOn = Boolean(controller.processCommand(line));
  return reply;
}
