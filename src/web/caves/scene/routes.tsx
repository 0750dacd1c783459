import './routes.css';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import type { CavesMove } from '../../../games/caves/rules/moves.js';
import { type Footstep, footstepsOf } from '../../../games/caves/walk.js';
import { coatOf, Rules } from '../board/rules.js';

/** More would bury a small board. */
const MOST_LEGS = 4;
/** How far into its caves a leg runs, of ten units. Legs that share a step lie side by side. */
const LANES = [5, 2, 8];

/** One member's unbroken walk. It ends where he turns back, which one arrow could not show. */
interface Leg {
  readonly member: string;
  readonly steps: [Footstep, ...Footstep[]];
}

function legsOf(steps: readonly Footstep[]): Leg[] {
  const legs: Leg[] = [];
  for (const step of steps) {
    const leg = legs.at(-1);
    const goesOn = leg?.member === step.member && samePlace(lastOf(leg).to, step.from);
    if (goesOn && !leg.steps.some(({ from }) => samePlace(from, step.to))) leg.steps.push(step);
    else legs.push({ member: step.member, steps: [step] });
  }
  return legs;
}

const lastOf = ({ steps }: Leg): Footstep => steps.at(-1) ?? steps[0];

/** As many legs as can be told apart. The rest come into sight as these are played. */
function inLanes(legs: readonly Leg[]): (Leg & { lane: number })[] {
  const laid: (Leg & { lane: number })[] = [];
  const taken = new Set<string>();
  for (const leg of legs.slice(0, MOST_LEGS)) {
    const stretches = (lane: number): string[] =>
      leg.steps.map(({ from, to }) => `${from.row + to.row} ${from.column + to.column} ${lane}`);
    const lane = LANES.find((each) => !stretches(each).some((stretch) => taken.has(stretch)));
    if (lane === undefined) break;
    for (const stretch of stretches(lane)) taken.add(stretch);
    laid.push({ ...leg, lane });
  }
  return laid;
}

/** The point that is `share` of the way through a step. */
function along({ from, to }: Footstep, lane: number, share: number): [x: number, y: number] {
  const on = (axis: keyof Place): number => 10 * (from[axis] + share * (to[axis] - from[axis])) + lane;
  return [on('column'), on('row')];
}

/** A line of play: an arrow for each leg, tagged with its number and its member's letter. */
export function Routes({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element {
  const rules = useContext(Rules);
  const legs = inLanes(legsOf(footstepsOf(view, plan, rules)));
  const { terrain } = view;
  return (
    <>
      <svg class="routes" viewBox={`0 0 ${10 * (terrain[0]?.length ?? 0)} ${10 * terrain.length}`} aria-hidden="true">
        {legs.map((leg, index) => <Arrow key={index} leg={leg} lane={leg.lane} />).reverse()}
      </svg>
      {legs.map(({ member, steps, lane }, index) => {
        const [x, y] = startOf(steps[0], lane);
        return (
          <span key={index} class="leg-tag" style={{ ...coatOf(member, rules), '--x': x, '--y': y }} aria-hidden="true">
            {`${index + 1}${member}`}
          </span>
        );
      })}
    </>
  );
}

/** At a leg's ends the lane shifts it sideways but not along, so that every leg starts and stops alike. */
function endOf(step: Footstep, lane: number, share: number): [x: number, y: number] {
  const [[x, y], [middleX, middleY]] = [along(step, lane, share), along(step, 5, share)];
  return step.from.row === step.to.row ? [middleX, y] : [x, middleY];
}

const startOf = (step: Footstep, lane: number): [x: number, y: number] => endOf(step, lane, 0.3);

function Arrow({ leg, lane }: { leg: Leg; lane: number }): JSX.Element {
  const last = lastOf(leg);
  const tip = endOf(last, lane, 0.75);
  const turns = leg.steps.slice(1).filter(({ from, to }, index) => {
    const before = leg.steps[index]?.from ?? from;
    return before.row !== to.row && before.column !== to.column;
  });
  const path = `M${[startOf(leg.steps[0], lane), ...turns.map((step) => along(step, lane, 0)), tip].join('L')}`;
  const angle = (Math.atan2(last.to.row - last.from.row, last.to.column - last.from.column) * 180) / Math.PI;
  return (
    <g style={coatOf(leg.member, useContext(Rules))}>
      <path class="edge" d={path} />
      <path class="way" d={path} />
      <path class="head" d="M-.6-1 1.2 0-.6 1z" transform={`translate(${tip}) rotate(${angle})`} />
    </g>
  );
}
