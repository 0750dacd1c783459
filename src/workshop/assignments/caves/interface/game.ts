import { accept, GAME_OVER, type Outcome, type Refusal, refuse } from '../../../../core/game.js';
import { capitalize } from '../../../../core/text/format.js';
import { beside, DIRECTION_NAMES, DIRECTIONS, type Place } from '../../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../../games/caves/rules/events.js';
import type { CavesView } from '../../../../games/caves/rules/game.js';
import { type CavesMove, directionOf, letterOf, moveOf } from '../../../../games/caves/rules/moves.js';
import { MOST_LETTERS, mentionOf, type Naming } from '../../../extra.js';
import { fail } from '../../../guest/kit.js';
import { Adventurer } from '../model/adventurer.js';
import { Cave } from '../model/cave.js';
import type { Character } from '../model/character.js';
import { Filler } from '../model/filler.js';
import { Miner } from '../model/miner.js';
import { Cavern, type OwnKind } from './cavern.js';
import { asCave, type CaveState, kindOf, setState, stateOf } from './caves.js';

/** A role says how to make one member of the team. `name` is the name of the student's class. */
export interface Role {
  readonly letter: string;
  readonly name: string;
  /** The player can't move a monster. */
  readonly isMonster?: boolean;
  make(start: Cave): Character;
}

export const ADVENTURER: Role = { letter: 'A', name: 'Adventurer', make: (start) => new Adventurer(start) };
export const MINER: Role = { letter: 'M', name: 'Miner', make: (start) => new Miner(start) };
export const FILLER: Role = { letter: 'F', name: 'Filler', make: (start) => new Filler(start) };
export const ROLES: readonly Role[] = [ADVENTURER, MINER, FILLER];

interface Member extends Role {
  readonly character: Character;
  readonly naming: Omit<Naming, 'letter'>;
  /** This is where the member was last seen, or null after a fall into a pit. */
  at: Place | null;
}

type Step = { readonly ok: true; readonly member: Member; readonly from: Place; readonly to: Cave };

/** Asks a member for his name. The game can be played before `getName` works, so the role's name may stand in. */
function namingOf(character: Character, role: Role): Member['naming'] {
  try {
    const name = character.getName().replace(/\s+/g, ' ').trim().slice(0, MOST_LETTERS.name);
    const isOwn = name && name.replaceAll(' ', '').toLowerCase() !== character.constructor.name.toLowerCase();
    return isOwn ? { name, isNamed: true } : { name: role.name };
  } catch {
    return { name: role.name };
  }
}

/** Plays the student's classes. It believes whatever they say, so the player sees their mistakes. */
export class StudentGame {
  readonly cavern: Cavern;
  readonly team: readonly Member[];
  protected moves = 0;
  readonly #roles: readonly Role[];

  constructor(rows: readonly string[], roles: readonly Role[] = ROLES, ownKinds: readonly OwnKind[] = []) {
    this.#roles = roles;
    this.cavern = new Cavern(rows, ownKinds);
    this.team = roles.flatMap((role) => {
      const at = this.cavern.places.flat().find(({ row, column }) => rows[row]?.[column] === role.letter);
      if (!at) return [];
      const start =
        this.cavern.caveAt(at) ??
        fail(`Board.getCave(${at.row}, ${at.column}) gave no cave, so the ${role.name} has nowhere to start.`);
      const character = role.make(start);
      return { ...role, character, naming: namingOf(character, role), at };
    });
  }

  get status(): CavesView['status'] {
    const at = this.team.find(({ letter }) => letter === ADVENTURER.letter)?.at;
    if (!at) return 'lost';
    return at === this.cavern.treasure ? 'won' : 'playing';
  }

  play(move: CavesMove): Outcome<CavesEvent> {
    const step = this.#plan(move);
    if (!step.ok) return step;
    const { member, from, to } = step;
    const before = stateOf(to);
    const isMade = member.character.move(to);
    this.findTeam();
    if (!isMade) return this.#refusal(member, to);
    this.moves++;
    const at = member.at ?? from;
    const { letter } = member;
    const events = this.#arrive(member, to, before);
    if (this.status === 'won') events.push({ type: 'won', member: letter, at });
    return accept([{ type: 'stepped', member: letter, direction: directionOf(move), from, to: at }, ...events]);
  }

  /** Tries each move with a new member and copies of the two caves, so that the game itself does not change. */
  legal(): CavesMove[] {
    const copy = (cave: Cave): Cave => setState(new Cave(cave.getRow(), cave.getCol()), stateOf(cave));
    const moves = this.team.flatMap(({ letter }) => DIRECTIONS.map((direction) => moveOf(letter, direction)));
    return moves.filter((move) => {
      const step = this.#plan(move);
      if (!step.ok) return false;
      // A member from extra credit may count his steps, or need a cave of the student's own kind. So he is not tried.
      if (!ROLES.some(({ letter }) => letter === step.member.letter)) return true;
      const start = copy(this.cavern.caveAt(step.from) ?? step.to);
      start.setOccupied(false);
      return step.member.make(start).move(copy(step.to));
    });
  }

  view(): CavesView {
    const { cavern, team } = this;
    const ground = cavern.places.map((row) => row.map((place) => cavern.signAt(place)));
    const topSign = (place: Place): string | undefined =>
      team.find(({ at }) => at === place)?.letter ?? ground[place.row]?.[place.column];
    return {
      status: this.status,
      moves: this.moves,
      board: cavern.places.map((row) => row.map(topSign).join('')),
      terrain: ground.map((signs) => signs.join('')),
      team: team.map(({ letter, naming, at }) => ({ letter, ...naming, at, underfoot: at && cavern.signAt(at) })),
    };
  }

  /** Applies the few rules that belong to the interface. The student's `move` decides the rest. */
  #plan(move: CavesMove): Step | Refusal {
    const member = this.team.find(({ letter }) => letter === letterOf(move));
    const role = this.#roles.find(({ letter }) => letter === letterOf(move));
    if (!role || !DIRECTIONS.some((direction) => moveOf(role.letter, direction) === move))
      return refuse('unknown-command', 'That is not a move.');
    if (!member) return refuse('no-such-member', `There is no ${role.name} on this board.`);
    const who = mentionOf(member.naming);
    if (role.isMonster) return refuse('monster', `You can't move ${who}.`);
    if (this.status !== 'playing') return GAME_OVER;
    if (!member.at)
      return refuse('member-lost', `${capitalize(who)} ${this.#roles === ROLES ? 'was lost in a pit' : 'is gone'}.`);
    const direction = directionOf(move);
    const to = this.cavern.caveToEnter(beside(member.at, direction));
    if (!to) return refuse('edge', `${capitalize(who)} can't go ${DIRECTION_NAMES[direction]}: the caves end there.`);
    if (role !== ADVENTURER && this.cavern.placeOf(to) === this.cavern.treasure)
      return refuse('treasure', 'Only the Adventurer may take the treasure.');
    return { ok: true, member, from: member.at, to };
  }

  #refusal({ name, naming, letter }: Member, to: Cave): Refusal {
    const other = this.team.find(({ at }) => at === this.cavern.placeOf(to));
    if (other && other.letter !== letter)
      return refuse('occupied', `${capitalize(mentionOf(other.naming))} is in the way.`);
    const own = this.cavern.ownKindAt(this.cavern.placeOf(to));
    if (own) return refuse('own-cave', `The ${own.name} stops ${mentionOf(naming)}.`);
    if (to.isBlocked() && letter !== MINER.letter)
      return refuse('rock', `Rock blocks ${mentionOf(naming)}. Only the Miner can clear it.`);
    const detail = to.isOccupied() ? ' The cave says that it is occupied.' : '';
    return refuse('refused', `Your ${name}.move did not return true.${detail}`);
  }

  /** Lets the member work on the cave that he has entered. If he does not, a pit or a teleport acts on him. */
  #arrive(member: Member, cave: Cave, before: CaveState): CavesEvent[] {
    const about = { member: member.letter, at: this.cavern.placeOf(cave) ?? (member.at as Place) };
    const danger = member.character.modifyCave(cave) ? undefined : kindOf(cave);
    if (danger === 'teleport') cave.setMarked(true);
    const { kind, marked } = stateOf(cave);
    const events: CavesEvent[] = [];
    if (kind === 'open' && (before.kind === 'blocked' || before.kind === 'pit'))
      events.push({ type: 'cleared', ...about, obstacle: before.kind === 'pit' ? 'pit' : 'rock' });
    if (kind === 'teleport' && marked && !before.marked) events.push({ type: 'marked', ...about });
    if (danger === 'pit') {
      cave.setOccupied(false);
      member.at = null;
      const into = this.cavern.ownKindAt(about.at)?.name;
      events.push({ type: 'fell', ...about, fatal: member.letter === ADVENTURER.letter, into });
    }
    const landing = danger === 'teleport' && this.cavern.drawLanding();
    if (landing) member.character.move(landing);
    this.findTeam();
    if (danger === 'teleport') events.push({ type: 'teleported', ...about, to: member.at ?? about.at });
    return events;
  }

  /** Asks each member where he is. A member whose answer is not a cave of the board stays where he was last seen. */
  protected findTeam(): void {
    for (const member of this.team)
      member.at &&= this.cavern.placeOf(asCave(member.character.getLocation())) ?? member.at;
  }
}
