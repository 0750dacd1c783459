import { focusOnArrival } from '../ui/play-area.js';
import './course.css';
import type { ComponentChildren, JSX } from 'preact';
import { type Best, recordKey, totalsOf } from '../../core/storage/records.js';
import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import type { Level } from '../../puzzle/levels.js';
import { describeTotals } from '../../puzzle/play/record-wording.js';
import { Icon } from '../art/icon.js';
import { TopBar } from '../shell/top-bar.js';
import { records } from '../storage/records.js';
import { Button } from '../ui/buttons.js';
import { today } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { Stars } from './result.js';

function bestAt<G extends Puzzle>({ kind }: PuzzleDefinition<G>, level: Level): Best | undefined {
  return records.value[recordKey(kind.name, level)];
}

function firstUnwon<G extends Puzzle>(definition: PuzzleDefinition<G>): Level | undefined {
  return definition.levels.find((level) => !bestAt(definition, level)?.stars);
}

/** Where a player who asks for nothing in particular begins, until he has won them all. */
export function nextUnwonLevel<G extends Puzzle>(definition: PuzzleDefinition<G>): G | undefined {
  const next = firstUnwon(definition);
  return next && definition.level(next.level);
}

interface CourseProps<G extends Puzzle> {
  definition: PuzzleDefinition<G>;
  onRandom(): void;
  /** More ways to play, beside the daily and a random game. */
  children?: ComponentChildren;
}

/** The level picker, with the player's records. */
export function Course<G extends Puzzle>({ definition, onRandom, children }: CourseProps<G>): JSX.Element {
  const { levels } = definition;
  const { name } = definition.kind;
  const stars = levels.reduce((total, level) => total + (bestAt(definition, level)?.stars ?? 0), 0);
  const daily = records.value[recordKey(name, { daily: today() })];
  const next = firstUnwon(definition);
  return (
    <main class="play course" tabIndex={-1} ref={focusOnArrival}>
      <TopBar title={capitalize(name)} subtitle={`${stars} of ${3 * levels.length} stars`} menu={[]} />
      <div class="scrolling">
        <div class="row ways">
          <a class="button" href={hashOf(name, { daily: 1 })}>
            {daily?.stars ? <Stars stars={daily.stars} /> : <Icon name="calendar-check" />}
            Daily
          </a>
          <Button icon="plus" onClick={onRandom}>
            New
          </Button>
          {children}
        </div>
        <p class="quiet">{describeTotals(totalsOf(records.value, name, today()))}</p>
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
    <a class={next ? 'button level next' : 'button level'} href={hashOf(game, { level: level.level })}>
      <span class="number">{level.level} </span>
      <span class="about">
        {level.title}
        <span class="quiet"> {`Par ${level.par}${best?.moves ? ` · best ${best.moves}` : ''}`}</span>
      </span>
      <Stars stars={best?.stars ?? 0} />
    </a>
  );
}
