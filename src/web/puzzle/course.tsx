import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { courseOf, type Level } from '../../puzzle/levels.js';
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
import { LevelCard } from './level-card.js';
import { Stratum } from './stratum.js';

/** Returns the level that opens when a link names no game, or undefined if the player has won every level. */
export function nextUnwonLevel<G extends Puzzle>(definition: PuzzleDefinition<G>): G | undefined {
  const { next } = new Progress(definition.kind.name, definition.levels);
  return next && definition.level(next.level, next.series);
}

export function dailyName(series: Series | undefined): string {
  return series ? `${capitalize(series)} daily` : 'Daily';
}

interface LevelPickerProps<G extends Puzzle> {
  definition: PuzzleDefinition<G>;
  /** The levels of this series are shown first. */
  series?: Series;
  Thumbnail(level: Level): JSX.Element;
  onRandom(series: Series | undefined): void;
  /** The children are more buttons, which are shown beside the Daily and New buttons. */
  children?: ComponentChildren;
}

export function LevelPicker<G extends Puzzle>(props: LevelPickerProps<G>): JSX.Element {
  const { definition, Thumbnail, onRandom, children } = props;
  const { name } = definition.kind;
  const [series, setSeries] = useState(props.series);
  const progress = new Progress(name, definition.levels);
  const [all, levels, next] = [progress.courses, courseOf(definition.levels, series), progress.firstUnwon(series)];
  const isReached = ({ level }: Level): boolean => level <= (next?.level ?? levels.length);
  const describeStars = (course: Series | undefined): string => {
    const { won, of } = progress.starsIn(course);
    return `${won} of ${of} stars`;
  };
  const show = (preset: Series | undefined): void => {
    setSeries(preset);
    pin(hashOf(`${name}/levels`, { preset }));
  };
  return (
    <CourseScreen name={name} subtitle={describeStars(series)}>
      <div class={clsx('stack', styles.surface)}>
        <div class={clsx('row', styles.ways)}>
          {all.toReversed().map((each) => {
            const stars = starsOfDaily(name, today(), each);
            return (
              <a key={dailyName(each)} class="button" href={hashOf(name, { preset: each, daily: 1 })}>
                {stars ? <Stars class={styles.stars} stars={stars} /> : <Icon name="play" />}
                {dailyName(each)}
              </a>
            );
          })}
          <a class="button" href={hashOf(`${name}/calendar`)}>
            <Icon name="calendar-check" />
            Calendar
          </a>
          <Button icon="plus" onClick={() => onRandom(series)}>
            New
          </Button>
          {children}
        </div>
        <p class="quiet">{describeTotals(totalsOf(records.value, name, today()))}</p>
        <SeriesChoice all={all} chosen={series} onChoose={show}>
          {(each) => (
            <>
              {progress.nameOf(each)} <span class="quiet">{describeStars(each)}</span>
            </>
          )}
        </SeriesChoice>
      </div>
      <div>
        {[...new Set(levels.map(({ chapter }) => chapter))].map((chapter, depth) => {
          const own = levels.filter((level) => level.chapter === chapter);
          const passed = own.every((level) => isReached(level) && level !== next);
          return (
            <Stratum key={chapter} depth={depth} title={chapter} reached={own.map(isReached)} passed={passed}>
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

interface SeriesChoiceProps {
  all: readonly (Series | undefined)[];
  chosen: Series | undefined;
  onChoose(series: Series | undefined): void;
  children(series: Series | undefined): JSX.Element;
}

/** Shows a button for each series of levels, unless there is only one. The function `children` labels a button. */
export function SeriesChoice({ all, chosen, onChoose, children: labelOf }: SeriesChoiceProps): JSX.Element | null {
  if (all.length < 2) return null;
  return (
    <div class={clsx('row', styles.courses)}>
      {all.map((each) => (
        <Button key={each ?? ''} pressed={each === chosen} onClick={() => onChoose(each)}>
          {labelOf(each)}
        </Button>
      ))}
    </div>
  );
}
