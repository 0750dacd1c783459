import './course.css';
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
import { LevelCard } from './level-card.js';
import { dailyName, seriesOf } from './series.js';
import { Stratum } from './stratum.js';

/** Where a player who asks for nothing in particular begins, until he has won them all. */
export function nextUnwonLevel<G extends Puzzle>(definition: PuzzleDefinition<G>): G | undefined {
  const { next } = new Progress(definition.kind.name, definition.levels);
  return next && definition.level(next.level, next.series);
}

interface CourseProps<G extends Puzzle> {
  definition: PuzzleDefinition<G>;
  /** The course to show first. */
  series?: Series;
  Thumbnail(level: Level): JSX.Element;
  onRandom(series: Series | undefined): void;
  /** More ways to play, beside the daily and a random game. */
  children?: ComponentChildren;
}

/** The level picker, with the player's records. */
export function Course<G extends Puzzle>(props: CourseProps<G>): JSX.Element {
  const { definition, Thumbnail, onRandom, children } = props;
  const { name } = definition.kind;
  const [series, setSeries] = useState(props.series);
  const progress = new Progress(name, definition.levels);
  const [all, levels, next] = [seriesOf(definition), courseOf(definition.levels, series), progress.firstUnwon(series)];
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
    <main class="play course" tabIndex={-1} ref={focusOnArrival}>
      <TopBar title={capitalize(name)} subtitle={describeStars(series)} menu={[]} />
      <div class="scrolling">
        <div class="surface">
          <div class="row ways">
            {all.toReversed().map((each) => {
              const stars = starsOfDaily(name, today(), each);
              return (
                <a key={dailyName(each)} class="button" href={hashOf(name, { preset: each, daily: 1 })}>
                  {stars ? <Stars stars={stars} /> : <Icon name="play" />}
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
          {all.length > 1 && (
            <div class="row courses">
              {all.map((each) => (
                <Button key={each ?? ''} pressed={each === series} onClick={() => show(each)}>
                  {progress.nameOf(each)} <span class="quiet">{describeStars(each)}</span>
                </Button>
              ))}
            </div>
          )}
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
      </div>
    </main>
  );
}
