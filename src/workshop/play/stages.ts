import * as v from 'valibot';
import { catchInputError } from '../../core/errors.js';
import { type Refusal, refuse } from '../../core/game.js';
import { shownText, whole } from '../../core/schema.js';
import type { Paint } from '../../core/text/paint.js';
import { drawBoard, menuOf } from '../../games/caves/cli.js';
import { defineCaves } from '../../games/caves/definition.js';
import { MAX_SIDE } from '../../games/caves/generate/generator.js';
import { DIRECTIONS } from '../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { Ruleset } from '../../games/caves/rules/ruleset.js';
import { castOf, RULES } from '../../games/caves/text/wording.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { drawPosition, MENU } from '../../games/tunnel/mine-puzzle-cli.js';
import { TUNNEL_MOVES, type TunnelEvent, type TunnelView } from '../../games/tunnel/rules/mine-tunnel.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../../puzzle/definition.js';
import type { Play } from '../playing.js';
import { tamed } from '../sandbox/mishap.js';
import {
  castOfExtra,
  extraOf,
  extraSchema,
  isSentence,
  PLAIN_RULES,
  playersOf,
  rulesOf,
  rulesOfExtra,
  saidIn,
} from './extra.js';

/** A stage is one of Underhall's puzzles without its rules. It has the wording, and the limits of the screens. */
export interface Stage {
  readonly definition: PuzzleDefinition<Puzzle>;
  readonly moves: readonly string[];
  /** These schemas let a wrong position through, but not one that the screens can't draw. */
  readonly view: v.GenericSchema<unknown, PuzzleView>;
  readonly event: v.GenericSchema<unknown, { readonly type: string }>;
  /** These two methods write the text of line mode. */
  draw(view: PuzzleView, paint: Paint): string[];
  menu(view: PuzzleView): readonly string[];
  /** Returns a stage that also knows the student's inventions in this view. */
  fitting?(view: PuzzleView): Stage;
}

/** Makes a schema's message, which says where a value came from and what it should be. */
const gave =
  (source: string, should: string) =>
  ({ input }: { input: unknown }): string =>
    `${source} gave ${tamed(JSON.stringify(input) ?? 'undefined', 60)}, but it must give ${should}.`;

function spelled(pattern: RegExp, source: string, should: string): v.GenericSchema<string> {
  return v.pipe(v.string(gave(source, should)), v.regex(pattern, gave(source, should)));
}

const status = v.picklist(['playing', 'won', 'lost']);
const side = v.picklist(['left', 'middle', 'right'], gave('getSide()', '"left", "middle" or "right"'));

const tunnelView: v.GenericSchema<TunnelView> = v.pipe(
  v.object(
    {
      status,
      moves: v.number(gave('getMoves()', 'a number')),
      queue: spelled(/^[BO]{0,12}$/, 'getQueue()', 'a string of at most 12 letters, each B or O'),
      side,
      cave: spelled(/^[BO]{0,4}$/, 'getCave()', '"B", "O" or ""'),
      goal: spelled(/^[BO]{1,12}$/, 'The first getQueue()', 'the miners of both crews'),
      depth: whole(1, 3),
    },
    // A getter that returns undefined leaves its field out of the JSON.
    ({ expected }) => `get${expected.charAt(1).toUpperCase()}${expected.slice(2, -1)}() gave undefined.`,
  ),
  v.check(
    ({ queue, goal }) => queue.length <= Math.max(goal.length, 4),
    ({ input }) => `getQueue() gave "${input.queue}", but this tunnel has only ${input.goal.length} miners.`,
  ),
);

const tunnelEvent: v.GenericSchema<TunnelEvent> = v.variant('type', [
  v.object({ type: v.literal('walked'), side }),
  v.object({ type: v.picklist(['entered', 'emerged']), miner: v.picklist(['B', 'O']) }),
  v.object({ type: v.literal('won') }),
]);

const member = v.pipe(v.string(), v.regex(/^[A-Z]$/));
const place = v.object({ row: whole(0, MAX_SIDE - 1), column: whole(0, MAX_SIDE - 1) });
const grid = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[!-~]{1,40}$/))), v.maxLength(MAX_SIDE));

function hasKnownSigns(view: CavesView): boolean {
  const rules = rulesOf(view);
  const isKnown = (sign: string): unknown => rules.findSign(sign);
  return (
    [...view.board.join(''), ...view.terrain.join('')].every(isKnown) &&
    view.team.every(({ letter }) => rules.isLetter(letter))
  );
}

const cavesView: v.GenericSchema<CavesView> = v.pipe(
  v.object({
    status,
    moves: whole(0),
    board: grid,
    terrain: grid,
    team: v.pipe(
      v.array(
        v.object({
          letter: member,
          name: shownText(40),
          isNamed: v.optional(v.boolean()),
          at: v.nullable(place),
          underfoot: v.nullable(v.pipe(v.string(), v.regex(/^[!-~]$/))),
        }),
      ),
      v.maxLength(26),
    ),
    extra: v.optional(extraSchema),
  }),
  v.check(
    ({ board, terrain }) =>
      board.length > 0 &&
      board.length === terrain.length &&
      [...board, ...terrain].every((row) => row.length === board[0]?.length),
    'The board is not a rectangle.',
  ),
  v.check(
    ({ board, team }) => team.every(({ at }) => !at || board[at.row]?.[at.column] !== undefined),
    'A member stands outside the board.',
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    // A ruleset can be made only from inventions that have passed their own checks.
    if (dataset.typed && !dataset.issues && !hasKnownSigns(dataset.value))
      addIssue({ message: 'The board has an unknown sign.' });
  }),
);

const cavesEvent: v.GenericSchema<CavesEvent> = v.variant('type', [
  v.object({ type: v.literal('stepped'), member, direction: v.picklist(DIRECTIONS), from: place, to: place }),
  v.object({ type: v.literal('cleared'), member, at: place, obstacle: v.picklist(['rock', 'pit']) }),
  v.object({ type: v.literal('marked'), member, at: place }),
  v.object({ type: v.literal('teleported'), member, at: place, to: place }),
  v.object({ type: v.literal('fell'), member, at: place, fatal: v.boolean(), into: v.optional(shownText(40)) }),
  v.object({ type: v.literal('won'), member, at: place }),
  v.object({ type: v.literal('acted'), member: v.union([member, v.literal('')]), text: shownText(300) }),
]);

/** Without a `view`, this is the stage of the plain game. */
function cavesStage(rules: Ruleset, view?: CavesView): Stage {
  const real = defineCaves(rules);
  // The real wording calls every added member a helper, and knows nothing of what he does.
  const realCast = castOf(rules).map(({ text }) => text);
  return {
    definition: {
      ...real,
      // The real help also explains boulders and gates, between the rules and the first empty line.
      help: [...(view ? rulesOfExtra(view) : RULES), ...real.help.slice(real.help.indexOf(''))],
      team: real.team && { ...real.team, members: view ? playersOf(view) : rules.letters },
      // A command may also begin with the name that the student gave to a member.
      parseMoves(line: string, now: CavesView) {
        const named = now.team.find(({ name }) => line.startsWith(`${name.toLowerCase()} `));
        const short = named ? line.replace(named.name.toLowerCase(), named.letter.toLowerCase()) : line;
        return real.parseMoves(line, now) ?? real.parseMoves(short, now);
      },
      interrupts: (event: CavesEvent) => isSentence(event) || real.interrupts(event),
      describe(events: readonly CavesEvent[], now: CavesView) {
        const deeds = events.filter((event) => !isSentence(event));
        return `${saidIn(events)} ${real.describe(deeds, now)}`.trim();
      },
    },
    moves: rules.moves,
    view: cavesView,
    event: cavesEvent,
    draw: (now: CavesView, paint) => drawBoard(now, [], rules, paint),
    menu: (now: CavesView) => [
      ...(now.moves === 0 ? [extraOf(now)?.goal || [], castOfExtra(now)].flat() : []),
      ...menuOf(now, rules).filter((line) => !realCast.includes(line)),
    ],
    fitting: (now: CavesView) => cavesStage(rulesOf(now), now),
  };
}

export const STAGES: Readonly<Record<NonNullable<Play['screen']>, Stage>> = {
  caves: cavesStage(PLAIN_RULES),
  tunnel: {
    definition: tunnelDefinition,
    moves: TUNNEL_MOVES,
    view: tunnelView,
    event: tunnelEvent,
    draw: drawPosition,
    menu: () => MENU,
  },
};

export const stageFor = (stage: Stage, view: PuzzleView): Stage => stage.fitting?.(view) ?? stage;

/** Runs `plan`, which may look for a walk. That needs a board that Underhall could have made itself. */
export function planned<Wish>(plan: () => Wish): Wish | Refusal {
  return catchInputError(plan, () => refuse('no-way', "A walk can't be planned on this board. Take single steps."));
}
