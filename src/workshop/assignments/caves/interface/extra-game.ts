import { accept, type Outcome } from '../../../../core/game.js';
import { beside, DIRECTIONS, type Place, placeName } from '../../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../../games/caves/rules/events.js';
import type { CavesView } from '../../../../games/caves/rules/game.js';
import { type CavesMove, letterOf } from '../../../../games/caves/rules/moves.js';
import type { ExtraView } from '../../../extra.js';
import { show } from '../../../guest/kit.js';
import type { Cave } from '../model/cave.js';
import { Character } from '../model/character.js';
import { MyGame } from '../starter/extra.js';
import type { Extra, Game } from '../starter/extra-types.js';
import { asCave } from './caves.js';
import { demand, ExtraSetup, textOf, USUAL_GROUND } from './extra-setup.js';
import { ROLES, StudentGame } from './game.js';
import { drawOwnBoard } from './own-board.js';

const SIZE_WITHOUT_A_BOARD = { rows: 8, columns: 8 };
const MOST_SAID = 5;

/** Starts board number `board` of the student's own game, or his last board if he has fewer. */
export function startExtra(board: number): ExtraGame {
  const extra: Extra = new MyGame();
  for (const method of ['setUp', 'afterMove'] as const)
    demand(typeof extra[method] === 'function', `In extra.ts, MyGame needs the method ${method}.`);
  const setup = new ExtraSetup();
  extra.setUp(setup);
  if (setup.boards.length === 0) {
    const helpers = ['M', 'F', ...setup.members.map(({ letter }) => letter)];
    setup.boards.push({ title: 'Your own game', rows: drawOwnBoard(SIZE_WITHOUT_A_BOARD, helpers) });
  }
  return new ExtraGame(extra, setup, Math.min(board, setup.boards.length));
}

/** Plays the student's game with the additions of his `extra.ts`. It is also the `Game` that his `afterMove` gets. */
class ExtraGame extends StudentGame implements Game {
  readonly #extra: Extra;
  readonly #about: ExtraView;
  #ending: 'won' | 'lost' | undefined;
  #said: string[] = [];
  /** Finding the legal moves runs the student's code. That is done as part of a move, so that a replay repeats it. */
  #legal: CavesMove[];

  constructor(extra: Extra, { boards, members, caves, goal }: ExtraSetup, board: number) {
    const { title, rows } = boards[board - 1] as ExtraSetup['boards'][number];
    super(rows, [...ROLES, ...members], caves);
    this.#extra = extra;
    this.#about = {
      title,
      goal,
      board,
      boards: boards.length,
      members: members.map(({ sign, name, picture, does, isMonster = false }) => ({
        sign,
        name,
        picture,
        does,
        isMonster,
      })),
      caves: caves.map(({ sign, name, picture }) => ({ sign, name, picture })),
    };
    this.#legal = super.legal();
  }

  override get status(): CavesView['status'] {
    return this.#ending ?? super.status;
  }

  override play(move: CavesMove): Outcome<CavesEvent> {
    const outcome = super.play(move);
    const events = outcome.ok && this.status === 'playing' ? this.#afterMove(letterOf(move)) : [];
    this.#legal = super.legal();
    return outcome.ok ? accept([...outcome.events, ...events]) : outcome;
  }

  override legal(): CavesMove[] {
    return this.#legal;
  }

  override view(): CavesView & { extra: ExtraView } {
    return { ...super.view(), extra: this.#about };
  }

  getAdventurer(): Character {
    return this.team[0]?.character as Character;
  }

  getCharacters(): Character[] {
    return this.team.flatMap(({ at, character }) => (at ? character : []));
  }

  getCaves(): Cave[] {
    return this.cavern.places.flat().flatMap((place) => this.cavern.caveAt(place) ?? []);
  }

  getNeighbours(cave: Cave): Cave[] {
    const place = this.#placeOf(cave, 'getNeighbours');
    return DIRECTIONS.flatMap((direction) => this.cavern.caveToEnter(beside(place, direction)) ?? []);
  }

  getMoves(): number {
    return this.moves;
  }

  changeCave(cave: Cave, sign: string): void {
    const place = this.#placeOf(cave, 'changeCave');
    const known = [...USUAL_GROUND, ...this.#about.caves.map((each) => each.sign)];
    demand(known.includes(sign), `No cave has the sign ${show(sign)}. Use one of these: ${known.join(' ')}`);
    if (place === this.cavern.treasure) return;
    const old = this.cavern.caveAt(place);
    const made = this.cavern.change(place, sign);
    // The parent's `move` refuses no cave, so it can carry anyone into the new one.
    for (const character of this.getCharacters())
      if (made && made !== old && character.getLocation() === old) Character.prototype.move.call(character, made);
  }

  remove(character: Character): void {
    const member = this.team.find((each) => each.character === character);
    demand(member, `remove needs one of the game's characters, but it was given ${show(character)}.`);
    if (member.at) character.getLocation().setOccupied(false);
    member.at = null;
  }

  say(text: string): void {
    const sentence = textOf(text, 'What you say');
    if (this.#said.length < MOST_SAID && !this.#said.includes(sentence)) this.#said.push(sentence);
  }

  win(text: string): void {
    this.#end('won', text);
  }

  lose(text: string): void {
    this.#end('lost', text);
  }

  #end(ending: 'won' | 'lost', text: string): void {
    if (this.#ending) return;
    this.#said.push(textOf(text, 'The last sentence of the game'));
    this.#ending = ending;
  }

  /** Runs the student's `afterMove`, and reports whom it moved and what it said. A sentence belongs to no member. */
  #afterMove(letter: string): CavesEvent[] {
    const before = this.team.map(({ at }) => at);
    this.#said = [];
    this.#extra.afterMove(this, this.team.find((each) => each.letter === letter)?.character as Character);
    this.findTeam();
    const moved = this.team.flatMap(({ letter: member, at }, index) =>
      at === before[index] ? [] : { member, text: at ? `moves to ${placeName(at, 0)}` : 'is gone' },
    );
    const said = this.#said.map((text) => ({ member: '', text }));
    return [...moved, ...said].map((event) => ({ type: 'acted', ...event }));
  }

  #placeOf(cave: Cave, method: string): Place {
    const place = this.cavern.placeOf(asCave(cave));
    demand(place, `${method} needs a cave of the board, but it was given ${show(cave)}.`);
    return place;
  }
}
