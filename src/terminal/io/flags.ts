import { type Command, InvalidArgumentError, Option } from 'commander';
import { calendarDate, dayNumber } from '../../core/calendar.js';
import { freshSeed } from '../../core/seeds.js';

export interface PlayFlags {
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly save?: string;
  readonly new?: boolean;
  readonly resume?: boolean;
}

export function withPlayFlags(command: Command): Command {
  return command
    .addOption(new Option('--plain', 'play one typed line at a time; suits screen readers').conflicts('json'))
    .option('--json', 'answer each line of input with one line of JSON, for bots')
    .option('--save <FILE>', 'resume FILE if it exists, and keep it up to date')
    .addOption(new Option('--new', 'start a new game; an unfinished one is kept').conflicts('resume'))
    .option('--resume', 'go on with the latest game');
}

export function modOption(): Option {
  return new Option('--mod <FILE>', 'run a .ts or .mjs file of your own classes').argParser((path, earlier) => {
    if (earlier) throw new InvalidArgumentError('One mod is played at a time.');
    return path;
  });
}

/** Adds `--level` and `--daily`. Each chooses a whole puzzle, so it conflicts with earlier flags not in `besides`. */
export function withCourseFlags(command: Command, besides: readonly string[] = []): Command {
  const others = command.options.map((option) => option.attributeName()).filter((name) => !besides.includes(name));
  return command
    .addOption(new Option('--level <N>', 'a level of the course').argParser(wholeNumber).conflicts(others))
    .addOption(dailyOption().conflicts([...others, 'level']));
}

export function dailyOption(): Option {
  const about = "today's game, or that of a date such as 2026-12-25; the same for everyone";
  return new Option('--daily [DATE]', about).preset('today').argParser(date);
}

function date(text: string): string {
  if (text === 'today') return today();
  if (Number.isNaN(dayNumber(text))) throw new InvalidArgumentError('It must be a date, such as 2026-12-25.');
  return text;
}

export function today(): string {
  return calendarDate(new Date());
}

/** Parses a whole number. The game checks the range later, and gives a different exit status for that mistake. */
export function wholeNumber(text: string): number {
  if (!/^[+-]?\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function seconds(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError('It must be a number of seconds, such as 2.5.');
  return Number(text);
}

export function anySeed(): string {
  return freshSeed(Math.random);
}

/** Returns true if any flag describes the game to start, such as `--seed`. */
export function hasSetup(flags: PlayFlags): boolean {
  const others = ['plain', 'json', 'forecasts', 'save', 'new', 'resume', 'mod'];
  return Object.keys(flags).some((flag) => !others.includes(flag));
}
