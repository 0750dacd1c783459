// Every command that a player can type. Parsing, completion, "did you mean" and help all read these tables.
import type { KnightsView, RulesName } from '../model/rules.js';

/** What may follow a command's word. */
interface Argument {
  /** Matches the rest of the line, and captures the value. */
  readonly pattern: RegExp;
  /** Stands for it in the help. */
  readonly label: string;
  readonly required?: true;
  /** For a knight: those whom completion offers. */
  readonly knights?: 'all' | 'party' | 'others';
}

interface Command {
  readonly does:
    | 'play'
    | 'take'
    | 'new'
    | 'next'
    | 'card'
    | 'odds'
    | 'forecast'
    | 'save'
    | 'refuse-save'
    | 'roster'
    | 'party'
    | 'roads'
    | 'help'
    | 'quit';
  /** The move that it plays, if that is not its own word. */
  readonly move?: string;
  readonly takes?: Argument;
  /** The status in which a number alone means this command. */
  readonly implied?: KnightsView['status'];
  /** It is understood, but left out of completion, or out of "did you mean" as well. */
  readonly hidden?: 'completion' | 'everywhere';
}

export interface CommandSet {
  /** By word, in the order in which they are offered. */
  readonly commands: ReadonlyMap<string, Command>;
  readonly help: readonly string[];
}

const AFTER_SPACE = /^(?: (.*))?$/;
const AFTER_ANY_BREAK = /^(?!\w).?(.*)$/;
const NUMBER: Argument = { pattern: /^ (\d+)$/, label: 'N', required: true };
const SEED: Argument = { pattern: AFTER_SPACE, label: '[SEED]' };
const knight = (knights: Argument['knights'], pattern = AFTER_SPACE): Argument => ({
  pattern,
  label: 'X',
  required: true,
  knights,
});
const hidden = 'everywhere';

const SHARED = {
  show: { does: 'card', takes: knight('all') },
  'set active': { does: 'play', takes: knight('others') },
  'remove active': { does: 'play', move: 'remove', takes: knight('party'), hidden: 'completion' },
  remove: { does: 'play', takes: knight('party') },
  'list all': { does: 'roster' },
  'list active': { does: 'party' },
  ls: { does: 'roster' },
  party: { does: 'party', takes: { pattern: AFTER_SPACE, label: 'X X X X' } },
  quest: { does: 'play' },
  odds: { does: 'odds' },
  yes: { does: 'play', move: 'y' },
  no: { does: 'play', move: 'n' },
  help: { does: 'help' },
  quit: { does: 'quit' },
  exit: { does: 'quit' },
  new: { does: 'new', takes: SEED },
  explore: { does: 'play', move: 'quest' },
  adventure: { does: 'play', move: 'quest' },
  list: { does: 'roster', hidden },
  '?': { does: 'help', hidden },
  y: { does: 'play', hidden },
  n: { does: 'play', hidden },
  // The session refuses these, and says why.
  undo: { does: 'play', hidden },
  redo: { does: 'play', hidden },
  restart: { does: 'play', hidden },
} satisfies Record<string, Command>;

const CLASSIC = commandSet(
  { ...SHARED, save: { does: 'save', takes: { pattern: AFTER_SPACE, label: '[FILE]' } } },
  [
    [['ls', 'list all'], 'every knight'],
    [['list active'], 'the party'],
    [['show'], "a knight's card; X is an id, a name or part of one"],
    [['party'], 'pick the whole party, by ids or names'],
    [['set active'], 'add a knight to the party'],
    [['remove'], 'send a knight back to the pool, healed'],
    [['quest'], 'set out (or explore, adventure)'],
    [['y', 'n'], 'after a victory: go on, or return to camp'],
    [['odds'], "the party's chance in its next battle"],
    [['save'], 'write the roster as CSV, to saveData.csv if no FILE is given'],
    [['new'], 'another game, with the same knights and their XP'],
  ],
  'help, quit',
);

const CAMPAIGN = commandSet(
  {
    ...SHARED,
    odds: { does: 'forecast' },
    explore: { ...SHARED.explore, hidden },
    adventure: { ...SHARED.adventure, hidden },
    save: { does: 'refuse-save', takes: { pattern: AFTER_ANY_BREAK, label: '[FILE]' }, hidden },
    rest: { does: 'play' },
    roads: { does: 'roads' },
    map: { does: 'roads', hidden },
    take: { does: 'take', takes: { pattern: /^ (.+)$/, label: 'X', required: true }, implied: 'fortune' },
    road: { does: 'play', takes: NUMBER, implied: 'road' },
    attack: { does: 'play', takes: NUMBER, implied: 'battle' },
    fight: { does: 'play' },
    flee: { does: 'play', takes: knight('party', AFTER_ANY_BREAK) },
    'flee all': { does: 'play' },
    next: { does: 'next', takes: SEED },
  },
  [
    [['ls', 'show'], 'the company; one knight'],
    [['party'], 'pick the whole party, by ids or names'],
    [['set active'], 'add a knight to the party; remove X takes him out'],
    [['roads'], "today's roads, battle by battle, and the lord"],
    [['quest', 'rest'], 'set out, or let the day pass'],
    [['take', 'road'], 'take a fortune, by number or name; choose a road'],
    [['attack', 'fight'], 'everyone attacks that monster, or the same one again'],
    [['flee', 'flee all'], 'leave the quest with half the haul'],
    [['y', 'n'], 'after a victory: go on, or bring the haul home'],
    [['odds'], 'what each choice is likely to bring'],
    [['new'], 'another campaign, against a lord of the same level'],
    [['next'], 'after a win: a campaign against the next lord'],
  ],
  'A number alone takes that fortune, road or target. Also: help, quit',
);

export const COMMAND_SETS: Readonly<Record<RulesName, CommandSet>> = { classic: CLASSIC, campaign: CAMPAIGN };

function commandSet<Word extends string>(
  commands: Readonly<Record<Word, Command>>,
  help: readonly (readonly [words: readonly NoInfer<Word>[], meaning: string])[],
  footer: string,
): CommandSet {
  const usage = (word: Word): string => `${word} ${commands[word].takes?.label ?? ''}`.trim();
  const lines = help.map(([words, meaning]) => `${words.map(usage).join(', ').padEnd(16)} ${meaning}`);
  return { commands: new Map(Object.entries(commands)), help: [...lines, footer] };
}

interface Parsed extends Command {
  readonly word: string;
  readonly argument: string;
}

/** Reads a line that `tidyCommand` has tidied. Where two words fit, as `flee` and `flee all` do, the longer wins. */
export function parseCommand(line: string, { commands }: CommandSet, observe: () => KnightsView): Parsed | undefined {
  const status = /^\d+$/.test(line) && observe().status;
  const fits = [...commands].flatMap(([word, command]) => {
    const whole = command.implied === status ? `${word} ${line}` : line;
    const match = whole.startsWith(word) && (command.takes?.pattern ?? /^$/).exec(whole.slice(word.length));
    return match ? [{ ...command, word, argument: match[1] ?? '' }] : [];
  });
  return fits.sort((a, b) => b.word.length - a.word.length)[0];
}
