import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import { LETTERS, type Letter, type UsualLetter } from '../rules/team.js';
import { ADVENTURER, MEMBERS, type Member, type PackedBoard, type Places, type Step } from './packed-board.js';

/** The same plan with each member's moves kept together, as far as they don't have to wait for another's. */
export function regroup(plan: readonly Step[]): Step[] {
  // Only moves that touch the same cave have to keep their order.
  const lastInCave = new Map<number, number>();
  const waitsFor = plan.map(({ from, to }, index) => {
    const earlier = lastInCave.get(to) ?? -1;
    lastInCave.set(from, index);
    return earlier;
  });
  const queues: [number[], number[], number[]] = [[], [], []];
  for (const [index, { member }] of plan.entries()) queues[member].push(index);

  const made = new Set([-1]);
  const readyMoves = (member: Member): number => {
    const stuck = queues[member].findIndex((index) => {
      const earlier = waitsFor[index] as number;
      return !made.has(earlier) && plan[earlier]?.member !== member;
    });
    return stuck < 0 ? queues[member].length : stuck;
  };
  const regrouped: Step[] = [];
  // Helpers' moves that are still unmade when she arrives were never needed.
  while (queues[ADVENTURER].length > 0) {
    const member =
      MEMBERS.find((each) => queues[each].length > 0 && readyMoves(each) === queues[each].length) ??
      (MEMBERS.find((each) => readyMoves(each) > 0) as Member);
    for (const index of queues[member].splice(0, readyMoves(member))) {
      made.add(index);
      regrouped.push(plan[index] as Step);
    }
  }
  return regrouped;
}

export function toMove({ member, from, to }: Step): CavesMove {
  const letter = LETTERS[member] as Letter;
  if (Math.abs(to - from) === 1) return `${letter}${to > from ? 'E' : 'W'}`;
  return `${letter}${to > from ? 'S' : 'N'}`;
}

export function stepsOf({ starts, stride }: PackedBoard, plan: readonly CavesMove[]): Step[] {
  const at: Places = [...starts];
  const offsets = { N: -stride, S: stride, E: 1, W: -1 };
  return plan.map((move) => {
    const member = LETTERS.indexOf(letterOf(move) as UsualLetter) as Member;
    const from = at[member];
    at[member] += offsets[directionOf(move)];
    return { member, from, to: at[member] };
  });
}
