import { type Check, fail, NOT_SHARED } from '../../../guest/kit.js';
import { Fortune } from '../model/fortune.js';
import { Dialogue, type Judged } from './dialogue.js';
import { USUAL } from './game.js';

/** With these fortunes, a party always wins or always loses. */
const BLESSING = 'Blessing,0,30,30,-';
const CURSE = 'Curse,0,-30,-30,-';

/** Starts a game in which the first `active` knights are in the party, and every knight has 1 damage. */
function start(active: number, fortune = BLESSING): Dialogue {
  const dialogue = new Dialogue({ ...USUAL, fortunes: [fortune], active });
  for (const knight of dialogue.game.data.getKnights()) knight.addDamage(1);
  return dialogue;
}

function sendAll(dialogue: Dialogue, lines: readonly string[], judged: Judged = 'calls'): Dialogue {
  for (const line of lines) {
    const fault = dialogue.send(line, judged);
    if (fault) fail(fault);
  }
  return dialogue;
}

/** Sends each line to a game of its own, so that a message names only the line that matters. */
function sendEach(active: number, lines: readonly string[], judged: Judged = 'calls'): void {
  for (const line of lines) sendAll(start(active), [line], judged);
}

/** Sends lines to two controllers in turn. One waits for an answer while the other does not. */
function takeTurns(): void {
  const dialogues = [sendAll(start(1), ['quest']), start(3)];
  for (const [turn, line] of ['y', 'list active', 'n', 'quest', 'save', 'n', 'list active'].entries()) {
    const fault = dialogues[turn % 2]?.send(line);
    if (fault) fail(`${fault} Two controllers are taking turns here. ${NOT_SHARED}`);
  }
}

/** None of these lines is a command, but most of them look like one. */
export const NOT_COMMANDS = [
  ...['help', '', 'y', 'n', 'false', 'ls all', 'list', 'list active now', 'saves', 'goodbye', 'exits', 'questions'],
  ...['show', 'set active', 'remove', 'showosric', 'set activeida', 'removeosric', 'set ida', 'please show osric'],
];

const COMMANDS = [
  'ls calls listKnights with every knight, and list active calls it with the party.',
  'show X calls showKnight, or knightNotFound if no knight matches.',
  'set active X adds a knight to the party, or else calls knightNotFound or setActiveFailed.',
  'remove X takes a knight out of the party, or calls knightNotFound if no active knight matches.',
  "save passes the text from the data's save to store.",
  'A line that is not a command calls printHelp.',
] as const;
const EXIT = 'exit and bye return false, and every other line returns true.';
const ANY_CASE = 'A command may be in capital or small letters, and may have spaces around it.';
const QUEST = 'With a party, quest calls initialize and then runBattle. With no party, it calls printHelp.';
const ANSWERS =
  'After a victory, y fights another battle, n calls clear and ends the quest, and any other line asks again.';
export const CONTROLLER_RULES = [...COMMANDS, EXIT, ANY_CASE, QUEST, ANSWERS];

export const controllerChecks: readonly Check[] = [
  {
    name: COMMANDS[0],
    run() {
      for (const active of [2, 0]) sendEach(active, ['ls', 'list active']);
    },
  },
  {
    name: COMMANDS[1],
    run: () =>
      sendEach(1, [
        'show osric',
        'show 2',
        'show zed',
        'show 99',
        'show maud the bold',
        'show maud the meek',
        'show wulstan',
      ]),
  },
  {
    name: COMMANDS[2],
    run() {
      sendEach(0, [
        'set active osric',
        'set active 2',
        'set active zed',
        'set active the bold',
        'set active maud the meek',
      ]);
      sendAll(start(0), ['set active 1', 'set active 1']);
      sendAll(start(3), ['set active 4', 'set active 5', 'set active zed']);
    },
  },
  {
    name: COMMANDS[3],
    run() {
      sendEach(2, [
        'remove osric',
        'remove 2',
        'remove zed',
        'remove ida',
        'remove maud the bold',
        'remove maud the meek',
      ]);
      // Osric and Cedric both match "ric". After Osric has left, the query must find Cedric.
      sendAll(start(3), ['remove ric', 'remove ric', 'remove ric']);
    },
  },
  {
    name: COMMANDS[4],
    run() {
      const dialogue = sendAll(start(1), ['save']);
      for (const knight of dialogue.game.data.getKnights()) knight.addXP(1);
      sendAll(dialogue, ['save']);
    },
  },
  { name: COMMANDS[5], run: () => sendEach(1, NOT_COMMANDS) },
  {
    name: EXIT,
    run() {
      const others = [
        'ls',
        'list active',
        'save',
        'help',
        'goodbye',
        'show 1',
        'show zed',
        'set active 1',
        'set active 2',
      ];
      sendEach(1, ['exit', 'bye', ...others, 'set active zed', 'remove 1', 'remove zed'], 'result');
    },
  },
  {
    name: ANY_CASE,
    restsOn: [...COMMANDS, EXIT],
    run() {
      const lines = ['ls', 'list active', 'show maud', 'set active maud', 'remove osric', 'save', 'exit', 'bye'];
      sendEach(1, [...lines.map((line) => line.toUpperCase()), ...lines.map((line) => `  ${line} `), 'Set Active Ida']);
    },
  },
  {
    name: QUEST,
    restsOn: [EXIT, ANY_CASE],
    run() {
      sendEach(0, ['quest'], 'both');
      sendEach(1, ['quest', ' QUEST '], 'both');
      sendAll(start(1, CURSE), ['quest', 'ls', 'quest', 'set active 2', 'quest'], 'both');
    },
  },
  {
    name: ANSWERS,
    restsOn: CONTROLLER_RULES,
    run() {
      const commands = ['exit', 'bye', 'ls', 'quest', 'save', 'remove 1'];
      for (const answer of ['y', 'n', 'maybe', 'yes', 'no', '', ' Y ', ' N ', ...commands])
        sendAll(start(1), ['quest', answer], 'both');
      for (const lines of ['n ls', 'n y', 'n quest y', 'maybe maybe y y n'])
        sendAll(start(1), ['quest', ...lines.split(' ')], 'both');
      const dialogue = sendAll(start(1), ['quest']);
      for (const knight of dialogue.game.data.getActiveKnights())
        knight.setActiveFortune(new Fortune('Curse', 0, -30, -30));
      sendAll(dialogue, ['y', 'ls', 'y'], 'both');
      takeTurns();
    },
  },
].map((check) => ({ ...check, file: 'game-controller.ts', member: 'processCommand' }));
