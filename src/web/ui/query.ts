import { signal } from '@preact/signals';
import { calendarDate, dayNumber } from '../../core/calendar.js';
import { InputError } from '../../core/errors.js';
import { freshSeed } from '../../core/seeds.js';
import { list, quote } from '../../core/text/format.js';
import type { Series } from '../../puzzle/origin.js';

const DATE_CHECK_MS = 5000;

/** Reads a link's parameters, which match the command-line flags. Each method throws `InputError` for a bad value. */
export class Query {
  constructor(readonly parameters: URLSearchParams) {}

  /** Returns true if the link has any of the named parameters. Others are ignored, since websites add their own. */
  hasAny(names: readonly string[]): boolean {
    return names.some((name) => this.parameters.has(name));
  }

  text(name: string): string | undefined {
    return this.parameters.get(name) ?? undefined;
  }

  number(name: string): number | undefined {
    return this.parsed(name, 'a whole number', (text) => (/^\d+$/.test(text) ? Number(text) : undefined));
  }

  flag(name: string): boolean {
    const words: Readonly<Record<string, boolean>> = { '': true, 1: true, true: true, 0: false, false: false };
    return this.parsed(name, '1 or 0', (text) => (Object.hasOwn(words, text) ? words[text] : undefined)) ?? false;
  }

  /** Returns the date of the daily puzzle that the link asks for. A link with `daily` or `daily=1` means today. */
  daily(): string | undefined {
    return this.parsed('daily', 'a date such as 2026-12-25', (text) => {
      if (['', '1', 'true'].includes(text)) return today();
      return Number.isNaN(dayNumber(text)) ? undefined : text;
    });
  }

  /** Returns the series of levels that the `preset` parameter names. Only `deep` is a series; others give undefined. */
  series(): Series | undefined {
    return this.text('preset')?.trim().toLowerCase() === 'deep' ? 'deep' : undefined;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return this.parsed(name, list(choices, 'or'), (text) => choices.find((choice) => choice === text.toLowerCase()));
  }

  parsed<T>(name: string, form: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text.trim());
    if (value === undefined) throw new InputError(`The link's ${name} must be ${form}, not ${quote(text)}.`);
    return value;
  }
}

export function anySeed(): string {
  return freshSeed(Math.random);
}

/** Any part of the page that reads this signal is drawn again when the date changes. */
const shownDate = signal(calendarDate(new Date()));

export function today(): string {
  shownDate.value;
  return calendarDate(new Date());
}

/** Keeps `shownDate` correct by checking every few seconds. A sleeping computer would miss a timer for midnight. */
export function followTheDate(): void {
  const check = (): void => {
    shownDate.value = calendarDate(new Date());
  };
  setInterval(check, DATE_CHECK_MS);
  document.addEventListener('visibilitychange', check);
}
