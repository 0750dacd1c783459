import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../core/text/format.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';
import type { Series } from '../../puzzle/origin.js';
import { describeTotals } from '../../puzzle/play/record-wording.js';
import { totalsOf } from '../../puzzle/records.js';
import { cavern } from '../art/cavern.js';
import { Flame } from '../art/flame.js';
import { Progress, starsOfDaily } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { IconButton } from '../ui/buttons.js';
import { type Query, today } from '../ui/query.js';
import { hashOf, pin } from '../ui/router.js';
import { Stars } from '../ui/stars.js';
import styles from './calendar.module.css';
import { CourseScreen, dailyName, Tabs } from './course.js';
import { addDays, addMonths, calendarLink, monthOf, spellDate, WEEKDAYS, weeksAround } from './dates.js';

/** Every date has a daily puzzle, but the calendar goes back no further than this date. */
const FIRST_DAY = '2000-01-01';

const KEYS: Readonly<Record<string, (date: string) => string>> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

const withinReach = (date: string): string => (date > today() ? today() : date < FIRST_DAY ? FIRST_DAY : date);

/**
 * Shows the daily puzzles of a month, and which of them are won. The URL keeps the month and the series of puzzles, so
 * that the browser's Back button returns to them. Throws `InputError` for a bad link.
 */
export function calendarPage<G extends Puzzle>(definition: PuzzleBasics<G>, query: Query): JSX.Element {
  const month = query.parsed('month', 'a month such as 2026-12', (text) => /^\d{4}-(0[1-9]|1[0-2])$/.exec(text)?.[0]);
  const all = new Progress(definition.kind.name, definition.levels).courses.toReversed();
  const series = month || query.hasAny(['preset']) ? all.find((each) => each === query.series()) : all[0];
  const date = month && month !== monthOf(today()) ? withinReach(`${month}-01`) : today();
  return <Calendar name={definition.kind.name} all={all} opening={{ date, series }} />;
}

interface Shown {
  /** This day's link gets the keyboard focus, and the calendar shows this day's month. */
  readonly date: string;
  /** A click on a day opens that day's puzzle in this series, such as 'deep'. */
  readonly series: Series | undefined;
}

interface CalendarProps {
  name: string;
  all: readonly (Series | undefined)[];
  opening: Shown;
}

function Calendar({ name, all, opening }: CalendarProps): JSX.Element {
  const [{ date, series }, setShown] = useState(opening);
  const show = (shown: Shown): void => {
    setShown({ ...shown, date: withinReach(shown.date) });
    pin(calendarLink(name, shown.series, withinReach(shown.date)));
  };

  const totals = totalsOf(records.value, name, today());
  const table = useRef<HTMLTableElement>(null);
  const keyed = useRef(false);
  useLayoutEffect(() => {
    if (keyed.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    keyed.current = false;
  });
  const onKeyDown = (event: KeyboardEvent, from: string): void => {
    const to = event.altKey || event.ctrlKey || event.metaKey ? undefined : KEYS[event.key]?.(from);
    if (!to) return;
    event.preventDefault();
    keyed.current = true;
    show({ series, date: to });
  };

  const dayLink = (day: string): JSX.Element => {
    const wins = all.flatMap((each) => {
      const stars = starsOfDaily(name, day, each);
      return stars ? { series: each, told: `${dailyName(each)} won, ${count(stars, 'star')}` } : [];
    });
    const stars = starsOfDaily(name, day, series);
    const label = [spellDate(day, { day: 'numeric' }), ...wins.map(({ told }) => told)].join('. ');
    return (
      <a
        class={clsx('button', styles.day, wins.length > 0 && styles.won)}
        href={hashOf(name, { preset: series, daily: day })}
        aria-label={label}
        title={label}
        aria-current={day === today() ? 'date' : undefined}
        tabIndex={day === date ? 0 : -1}
        onKeyDown={(event) => onKeyDown(event, day)}
      >
        {Number(day.slice(8))}
        <span class={styles.wins}>
          {wins.map((win) => (
            <Mark key={win.told} series={win.series} />
          ))}
        </span>
        {stars > 0 && <Stars class={styles.stars} stars={stars} />}
      </a>
    );
  };

  return (
    <CourseScreen name={name} subtitle="Calendar of dailies" class={styles.calendar} backdrop={cavern}>
      <Tabs all={all} chosen={series} onChoose={(each) => show({ date, series: each })}>
        {(each) => (
          <span>
            <Mark series={each} /> {dailyName(each)}
          </span>
        )}
      </Tabs>
      <div class={styles.almanac}>
        <div class={styles.month}>
          <IconButton
            icon="chevron-left"
            label="Month before"
            off={monthOf(date) === monthOf(FIRST_DAY)}
            onClick={() => show({ series, date: addMonths(date, -1) })}
          />
          <h2 id="month" aria-live="polite">
            {spellDate(date, {})}
          </h2>
          <IconButton
            icon="chevron-right"
            label="Month after"
            off={monthOf(date) === monthOf(today())}
            onClick={() => show({ series, date: addMonths(date, 1) })}
          />
        </div>
        <table ref={table} aria-labelledby="month">
          <thead>
            <tr>
              {WEEKDAYS.map((weekday) => (
                <th key={weekday} scope="col" abbr={weekday}>
                  {weekday.slice(0, 2)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksAround(date).map((week) => (
              <tr key={week[0]}>
                {week.map((day) => (
                  <td key={day}>
                    {monthOf(day) === monthOf(date) && (day > today() ? Number(day.slice(8)) : dayLink(day))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class={styles.streak}>
          <Flame lit={totals.streak > 0} />
          {describeTotals(totals)}
        </p>
      </div>
    </CourseScreen>
  );
}

/** Draws the mark of a won day. Each series of puzzles has a mark of its own shape. */
function Mark({ series }: { series: Series | undefined }): JSX.Element {
  return <i class={clsx(styles.winMark, series && styles.deep)} />;
}
