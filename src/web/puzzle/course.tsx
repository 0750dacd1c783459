import { focusOnArrival } from '../ui/play-area.js';
import './course.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Series } from '../../core/origin.js';
import { type Best, recordKey, totalsOf } from '../../core/storage/records.js';
import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { courseOf, type Level } from '../../puzzle/levels.js';
import { describeTotals } from '../../puzzle/play/record-wording.js';
import { Icon } from '../art/icon.js';
import { TopBar } from '../shell/top-bar.js';
import { records } from '../storage/records.js';
import { Button } from '../ui/buttons.js';
import { today } from '../ui/query.js';
import { hashOf, pin } from '../ui/router.js';
import { Stars } from './result.js';
import { dailyName, seriesOf } from './series.js';

function bestAt<G extends Puzzle>({ kind }: PuzzleDefinition<G>, level: Level): Best | undefined {
  return records.value[recordKey(kind.name, level)];
}

function firstUnwon<G extends Puzzle>(definition: PuzzleDefinition<G>, series: Series | undefined): Level | undefined {
  return courseOf(definition.levels, series).find((level) => !bestAt(definition, level)?.stars);
}

function starsIn<G extends Puzzle>(definition: PuzzleDefinition<G>, series: Series | undefined): number {
  return courseOf(definition.levels, series).reduce((sum, level) => sum + (bestAt(definition, level)?.stars ?? 0), 0);
}

/**
 * Where a player who asks for nothing in particular begins, until he has won them all. That is in the second course
 * only once he has won a level of it.
 */
export function nextUnwonLevel<G extends Puzzle>(definition: PuzzleDefinition<G>): G | undefined {
  const begun = seriesOf(definition).findLast((series) => starsIn(definition, series) > 0);
  const next = firstUnwon(definition, begun) ?? firstUnwon(definition, undefined);
  return next && definition.level(next.level, next.series);
}

interface CourseProps<G extends Puzzle> {
  definition: PuzzleDefinition<G>;
  /** The course to show first. */
  series?: Series;
  onRandom(series: Series | undefined): void;
  /** More ways to play, beside the daily and a random game. */
  children?: ComponentChildren;
}

/** The level picker, with the player's records. */
export function Course<G extends Puzzle>(props: CourseProps<G>): JSX.Element {
  const { definition, onRandom, children } = props;
  const { name } = definition.kind;
  const [series, setSeries] = useState(props.series);
  const [all, levels, next] = [
    seriesOf(definition),
    courseOf(definition.levels, series),
    firstUnwon(definition, series),
  ];
  const describeStars = (of: Series | undefined): string =>
    `${starsIn(definition, of)} of ${3 * courseOf(definition.levels, of).length} stars`;
  const show = (preset: Series | undefined): void => {
    setSeries(preset);
    pin(hashOf(`${name}/levels`, { preset }));
  };
  return (
    <main class="play course" tabIndex={-1} ref={focusOnArrival}>
      <TopBar title={capitalize(name)} subtitle={describeStars(series)} menu={[]} />
      <div class="scrolling">
        <div class="row ways">
          {all.toReversed().map((each) => {
            const stars = records.value[recordKey(name, { daily: today(), series: each })]?.stars;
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
                {each ? `${capitalize(each)} ${capitalize(name)}` : 'First course'}{' '}
                <span class="quiet">{describeStars(each)}</span>
              </Button>
            ))}
          </div>
        )}
        <div class="chapters">
          {[...new Set(levels.map(({ chapter }) => chapter))].map((chapter) => (
            <section key={chapter}>
              <h2>{chapter}</h2>
              {levels
                .filter((level) => level.chapter === chapter)
                .map((level) => (
                  <LevelTile
                    key={level.level}
                    game={name}
                    level={level}
                    best={bestAt(definition, level)}
                    next={level === next}
                  />
                ))}
            </section>
          ))}
        </div>
      </div>
    </main>
  );
}

function LevelTile({
  game,
  level,
  best,
  next,
}: {
  game: string;
  level: Level;
  best: Best | undefined;
  next: boolean;
}): JSX.Element {
  return (
    <a
      class={next ? 'button level next' : 'button level'}
      href={hashOf(game, { preset: level.series, level: level.level })}
    >
      <span class="number">{level.level} </span>
      <span class="about">
        {level.title}
        <span class="quiet"> {`Par ${level.par}${best?.moves ? ` · best ${best.moves}` : ''}`}</span>
      </span>
      <Stars stars={best?.stars ?? 0} />
    </a>
  );
}
