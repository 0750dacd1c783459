// The terrain of Deep Caves. It makes the three members need each other, and some of it can't be walked back.

import { expected } from '../../../core/errors.js';
import { refuse } from '../../../core/game.js';
import type { Cave } from './cave.js';
import type { Terrain, Visit } from './terrain.js';

export const bedrock: Terrain = {
  sign: '=',
  linkSign: 'b',
  name: 'bedrock',
  note: 'nobody digs',
  rule: 'Nothing enters bedrock, not even the Miner.',
  tone: 'quiet',
  objection: () => refuse('bedrock', 'That is bedrock. Not even the Miner can dig it.'),
};

export const plate: Terrain = {
  sign: '_',
  linkSign: 'p',
  name: 'plate',
  note: 'opens gates',
  rule: 'A plate opens the gates while a boulder or a member is on it.',
  tone: 'green',
  arrive: ({ member, cave }) => [{ type: 'pressed', member: member.letter, at: cave.place }],
};

export const gate: Terrain = {
  sign: '|',
  linkSign: 'g',
  name: 'gate',
  note: 'needs a plate',
  rule: 'To enter a gate, someone or something else must be on a plate. Anyone may stay in a gate, or leave it.',
  tone: 'green',
  active: {
    name: 'open gate',
    when: (board, terrain) => [...terrain].some((sign, cave) => sign === plate.sign && board[cave] !== sign),
  },
  objection({ member, caves }) {
    const weighted = (cave: Cave): boolean => cave.item !== undefined || (cave.occupied && cave.occupant !== member);
    if (caves.some((cave) => cave.kind === 'plate' && weighted(cave))) return undefined;
    return refuse('gate-shut', 'The gate opens only while a boulder or another member is on a plate.');
  },
};

export const boulder: Terrain = {
  sign: '@',
  linkSign: 's',
  name: 'boulder',
  note: 'anyone pushes',
  rule: 'Anyone pushes a boulder: onto empty floor, onto a plate, or into a pit, which it fills.',
  tone: 'orange',
  loose: true,
  // A refused push would give a hidden teleport away.
  check: ({ hides }) => (hides ? "a board with a boulder can't have a hidden teleport." : undefined),
  objection({ board, cave, direction }) {
    const ahead = board.neighbour(cave, direction);
    if (ahead && !ahead.occupied && !ahead.item && ['open', 'plate', 'pit'].includes(ahead.kind)) return undefined;
    return refuse('boulder-stuck', 'The boulder moves only onto empty floor, onto a plate, or into a pit.');
  },
  arrive({ board, cave, direction, member }) {
    const ahead = expected(board.neighbour(cave, direction));
    const onto = ahead.kind;
    cave.item = undefined;
    if (onto === 'pit') ahead.kind = 'open';
    else ahead.item = 'boulder';
    return [{ type: 'pushed', member: member.letter, at: cave.place, to: ahead.place, onto }];
  },
};

export const twin: Terrain = {
  sign: '1',
  name: 'twin teleport',
  note: 'helpers swap',
  rule: 'A helper who steps onto a twin teleport lands on the other, and changes places with anyone there.',
  tone: 'blue',
  check: ({ count }) => (count === 2 ? undefined : `a board has two twin teleports (1) or none, not ${count}.`),
  objection(visit) {
    if (visit.member.vital || otherTwin(visit).occupant !== visit.member) return undefined;
    return refuse('twin', `The ${visit.member.name} can't step straight from one twin to the other.`);
  },
  arrive(visit) {
    const { member, cave, members } = visit;
    if (member.vital) return [];
    const far = otherTwin(visit);
    const partner = members.find(({ location }) => location === far);
    partner?.placeAt(undefined);
    member.placeAt(far);
    partner?.placeAt(cave);
    return [{ type: 'jumped', member: member.letter, at: cave.place, to: far.place, swapped: partner?.letter ?? null }];
  },
};

function otherTwin({ cave, caves }: Visit): Cave {
  return expected(
    caves.find((other) => other.kind === 'twin' && other !== cave),
    'a second twin',
  );
}
