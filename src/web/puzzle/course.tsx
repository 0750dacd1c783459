import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';
import { courseOf, type Level, levelToPlay, passageOf } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { describeTotals } from '../../puzzle/play/record-wording.js';
import { totalsOf } from '../../puzzle/records.js';
import { Icon } from '../art/icon.js';
import { TopBar } from '../shell/top-bar.js';
import { Progress, starsOfDaily } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { Button } from '../ui/buttons.js';
import { focusOnArrival } from '../ui/play-area.js';
import { today } from '../ui/query.js';
import { hashOf, pin } from '../ui/router.js';
import { Stars } from '../ui/stars.js';
import styles from './course.module.css';
import { calendarLink } from './dates.js';
import { LevelCard } from './level-card.js';
import { Stratum } from './stratum.js';

export function dailyName(series: Series | undefined): string {
  return series ? `${capitalize(series)} daily` : 'Daily';
}

interface LevelPickerProps<G extends Puzzle> {
  definition: PuzzleBasics<G>;
  /** The page opens at the next level of this series. */
  series?: Series;
  /** The page opens on the side passage. */
  side?: boolean;
  Thumbnail(level: Level): JSX.Element;
  onRandom(series: Series | undefined): void;
  /** The children are more buttons, which are shown beside the Daily and New buttons. */
  children?: ComponentChildren;
}

export function LevelPicker<G extends Puzzle>(props: LevelPickerProps<G>): JSX.Element {
  const { definition, Thumbnail, onRandom, children } = props;
  const { name } = definition.kind;
  const [{ side = false, series }, setShown] = useState<{ side?: boolean; series?: Series }>(props);
  const progress = new Progress(name, definition.levels);
  const levels = passageOf(definition.levels, side);
  const next = levelToPlay(name, series ? courseOf(levels, series) : levels, records.value);
  const isReached = (level: Level): boolean => !next || levels.indexOf(level) <= levels.indexOf(next);
  const describeStars = (ofSide: boolean): string => {
    const { won, of } = progress.starsIn(ofSide);
    return `${won} of ${of} stars`;
  };
  const show = (side: boolean): void => {
    setShown({ side });
    pin(hashOf(`${name}/levels`, { side: side ? 1 : undefined }));
  };
  // The daily puzzle belongs to the course in which the shown passage ends.
  const dailySeries = levels.at(-1)?.series;
  const stars = starsOfDaily(name, today(), dailySeries);
  return (
    <CourseScreen name={name} subtitle={describeStars(side)}>
      <div class={clsx('stack', styles.surface)}>
        <div class={clsx('row', styles.ways)}>
          <a class="button" href={hashOf(name, { preset: dailySeries, daily: 1 })}>
            {stars ? <Stars class={styles.stars} stars={stars} /> : <Icon name="play" />}
            {dailyName(dailySeries)}
          </a>
          <a class="button" href={calendarLink(name, dailySeries)}>
            <Icon name="calendar-check" />
            Calendar
          </a>
          <Button icon="plus" onClick={() => onRandom(next?.series)}>
            New
          </Button>
          {children}
        </div>
        <p class="quiet">{describeTotals(totalsOf(records.value, name, today()))}</p>
        <Tabs all={[...new Set(definition.levels.map((level) => level.side ?? false))]} chosen={side} onChoose={show}>
          {(each) => (
            <>
              {each ? 'Side passage' : 'The way down'} <span class="quiet">{describeStars(each)}</span>
            </>
          )}
        </Tabs>
      </div>
      <div>
        {[...new Set(levels.map(({ chapter }) => chapter))].map((chapter, depth) => {
          const own = levels.filter((level) => level.chapter === chapter);
          const passed = own.every((level) => isReached(level) && level !== next);
          const title = own[0]?.series ? `${capitalize(own[0].series)}: ${chapter}` : chapter;
          return (
            <Stratum key={chapter} depth={depth} title={title} reached={own.map(isReached)} passed={passed}>
              {own.map((level) => (
                <LevelCard
                  key={level.title}
                  game={name}
                  level={level}
                  best={progress.bestAt(level)}
                  next={level === next}
                >
                  <Thumbnail {...level} />
                </LevelCard>
              ))}
            </Stratum>
          );
        })}
      </div>
    </CourseScreen>
  );
}

interface CourseScreenProps {
  name: string;
  subtitle: string;
  class?: string;
  backdrop?: JSX.Element;
  children: ComponentChildren;
}

export function CourseScreen({ name, subtitle, class: extra, backdrop, children }: CourseScreenProps): JSX.Element {
  return (
    <main class={styles.course} tabIndex={-1} ref={focusOnArrival}>
      <TopBar title={capitalize(name)} subtitle={subtitle} menu={[]} />
      {backdrop}
      <div class={clsx('scrolling stack', styles.contents, extra)}>{children}</div>
    </main>
  );
}

interface TabsProps<Tab> {
  all: readonly Tab[];
  chosen: Tab;
  onChoose(tab: Tab): void;
  children(tab: Tab): JSX.Element;
}

/** Shows a button for each choice, unless there is only one. The function `children` labels a button. */
export function Tabs<Tab>({ all, chosen, onChoose, children: labelOf }: TabsProps<Tab>): JSX.Element | null {
  if (all.length < 2) return null;
  return (
    <div class={clsx('row', styles.courses)}>
      {all.map((each) => (
        <Button key={String(each)} pressed={each === chosen} onClick={() => onChoose(each)}>
          {labelOf(each)}
        </Button>
      ))}
    </div>
  );
}
