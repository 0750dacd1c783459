// A packed copy of the rules of safe play, for speed. A position is three integers.

/** A move is its place in this list: four times the member, plus the direction. */
export const MOVES: readonly string[] = [...'AMF'].flatMap((member) => [...'NSEW'].map((way) => member + way));

/** What a move did. Everything after `walk` is a work move. */
export const EFFECTS = ['refused', 'walk', 'dig', 'fill', 'push', 'sink', 'gate', 'jump', 'swap', 'win'] as const;
export type Effect = (typeof EFFECTS)[number];
const [REFUSED, WALK, DIG, FILL, PUSH, SINK, THROUGH_GATE, JUMP, SWAP, WIN] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const SIGNS = '.#O*$=_|1';
const [FLOOR, ROCK, PIT, TELEPORT, TREASURE, BEDROCK, PLATE, GATE, TWIN] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [ADVENTURER, MINER, FILLER] = [0, 1, 2];

/** A cave takes six bits. The last number stands for beyond the edge, and for a helper who is not on the board. */
const NOWHERE = 63;
const MOST_BOULDERS = 5;
const MOST_CLEARABLE = 31;

export interface Position {
  /** The caves of the Adventurer, the Miner and the Filler, from the lowest bits up. */
  team: number;
  /** A bit for each rock that is dug and each pit that is filled. */
  cleared: number;
  /** Each boulder's cave plus one, in order, so that boulders that change places make the same position. */
  boulders: number;
}

const caveOf = (team: number, member: number) => (team >> (6 * member)) & 63;
const moved = (team: number, member: number, cave: number) => (team & ~(63 << (6 * member))) | (cave << (6 * member));

function memberAt(team: number, cave: number): number {
  if ((team & 63) === cave) return ADVENTURER;
  if (((team >> 6) & 63) === cave) return MINER;
  return team >> 12 === cave ? FILLER : -1;
}

function hasBoulder(boulders: number, cave: number): boolean {
  for (let rest = boulders; rest !== 0; rest >>= 6) if ((rest & 63) === cave + 1) return true;
  return false;
}

function withBoulder(boulders: number, cave: number): number {
  if ((boulders & 63) <= cave) return (boulders << 6) | (cave + 1);
  return (withBoulder(boulders >> 6, cave) << 6) | (boulders & 63);
}

function withoutBoulder(boulders: number, cave: number): number {
  if ((boulders & 63) === cave + 1) return boulders >> 6;
  return (withoutBoulder(boulders >> 6, cave) << 6) | (boulders & 63);
}

function checkBoard(rows: readonly string[]): void {
  const text = rows.join('');
  const count = (signs: RegExp) => text.match(signs)?.length ?? 0;
  const refuse = (reason: string) => new RangeError(`${rows.join('/')}: ${reason}.`);
  if (rows.some((row) => row.length !== rows[0]?.length)) throw refuse('the rows differ in length');
  if (/[^.#O*$=_|1@AMF]/.test(text)) throw refuse('there is a sign that the search does not know');
  if (count(/A/g) !== 1 || count(/\$/g) !== 1) throw refuse('there must be one Adventurer and one treasure');
  if (count(/M/g) > 1 || count(/F/g) > 1) throw refuse('there may be one Miner and one Filler');
  if (![0, 2].includes(count(/1/g))) throw refuse('there must be two twins or none');
  if (text.length > NOWHERE || count(/@/g) > MOST_BOULDERS || count(/[#O]/g) > MOST_CLEARABLE) {
    throw refuse(`the search holds ${NOWHERE} caves, ${MOST_BOULDERS} boulders and ${MOST_CLEARABLE} rocks and pits`);
  }
}

/** What never changes on a board. Caves are numbered row by row. */
export class PackedBoard {
  readonly start: Readonly<Position>;
  readonly #width: number;
  readonly #size: number;
  readonly #treasure: number;
  /** The sum of the twins' caves: take one away to get the other. */
  readonly #twins: number;
  readonly #ground = new Uint8Array(NOWHERE + 1).fill(BEDROCK);
  readonly #clearedBit: number[] = [];
  /** Four entries for each cave, in the order of `MOVES`. */
  readonly #neighbours: number[] = [];

  constructor(rows: readonly string[]) {
    checkBoard(rows);
    const text = rows.join('');
    const width = text.length / rows.length;
    let [clearable, boulders] = [0, 0];
    for (let cave = 0; cave < text.length; cave++) {
      const ground = Math.max(FLOOR, SIGNS.indexOf(text.charAt(cave)));
      this.#ground[cave] = ground;
      this.#clearedBit.push(ground === ROCK || ground === PIT ? 1 << clearable++ : 0);
      if (text[cave] === '@') boulders = withBoulder(boulders, cave);
      this.#neighbours.push(
        cave >= width ? cave - width : NOWHERE,
        cave + width < text.length ? cave + width : NOWHERE,
        (cave + 1) % width > 0 ? cave + 1 : NOWHERE,
        cave % width > 0 ? cave - 1 : NOWHERE,
      );
    }
    const place = (sign: string) => (text.includes(sign) ? text.indexOf(sign) : NOWHERE);
    this.start = { team: place('A') | (place('M') << 6) | (place('F') << 12), cleared: 0, boulders };
    this.#width = width;
    this.#size = text.length;
    this.#treasure = place('$');
    this.#twins = text.indexOf('1') + text.lastIndexOf('1');
  }

  /** The position after a move such as "AE", or undefined if it is refused or unsafe. */
  play(from: Readonly<Position>, move: string): Position | undefined {
    const next = { team: 0, cleared: 0, boulders: 0 };
    const legal = MOVES.includes(move) && !this.isWon(from) && this.step(from, MOVES.indexOf(move), next) !== REFUSED;
    return legal ? next : undefined;
  }

  /** This is a faster `play`. It writes the new position to `next`, and returns the move's index in `EFFECTS`. */
  step(from: Readonly<Position>, move: number, next: Position): number {
    const member = move >> 2;
    const here = caveOf(from.team, member);
    if (here === NOWHERE) return REFUSED;
    const to = this.#neighbour(here, move & 3);
    const ground = this.#groundAt(from, to);
    if (ground === BEDROCK || memberAt(from.team, to) >= 0) return REFUSED;
    next.team = moved(from.team, member, to);
    next.cleared = from.cleared;
    next.boulders = from.boulders;
    switch (ground) {
      case FLOOR:
      case PLATE:
        return hasBoulder(from.boulders, to) ? this.#push(from, to, move & 3, next) : WALK;
      case ROCK:
      case PIT:
        next.cleared |= this.#clearedBit[to] as number;
        if (ground === ROCK) return member === MINER ? DIG : REFUSED;
        return member === FILLER ? FILL : REFUSED;
      case GATE:
        return this.#gatesOpen(from, here) ? THROUGH_GATE : REFUSED;
      case TWIN:
        return member === ADVENTURER ? WALK : this.#jump(from, member, to, next);
      case TELEPORT:
        return member === ADVENTURER ? WALK : REFUSED;
      default:
        return member === ADVENTURER && ground === TREASURE ? WIN : REFUSED;
    }
  }

  isWon({ team }: Readonly<Position>): boolean {
    return caveOf(team, ADVENTURER) === this.#treasure;
  }

  /** The Adventurer's cheapest way to the treasure, round bedrock: 1 a cave, or 2 if something is in her way there. */
  distance(position: Readonly<Position>): number {
    const her = caveOf(position.team, ADVENTURER);
    const shut = !this.#gatesOpen(position, her);
    const costs = new Uint8Array(NOWHERE + 1).fill(255);
    costs[her] = 0;
    const queue = [her];
    for (const cave of queue) {
      for (let way = 0; way < 4; way++) {
        const to = this.#neighbour(cave, way);
        const ground = this.#groundAt(position, to);
        if (ground === BEDROCK) continue;
        const blocked = ground === ROCK || ground === PIT || (ground === GATE && shut) || this.#isTaken(position, to);
        const cost = (costs[cave] as number) + (blocked ? 2 : 1);
        if (cost >= (costs[to] as number)) continue;
        costs[to] = cost;
        queue.push(to);
      }
    }
    return costs[this.#treasure] as number;
  }

  /** Marks the caves that hold a member, or a boulder that has been moved there, and the pits that are filled. */
  markUsed({ team, cleared, boulders }: Readonly<Position>, used: Uint8Array): void {
    for (let member = 0; member < 3; member++) used[caveOf(team, member)] = 1;
    for (let rest = boulders; rest !== 0; rest >>= 6) {
      if (!hasBoulder(this.start.boulders, (rest & 63) - 1)) used[(rest & 63) - 1] = 1;
    }
    for (let cave = 0; cave < this.#size; cave++) if (cleared & (this.#clearedBit[cave] as number)) used[cave] = 1;
  }

  /** The board as a player sees it. */
  draw(position: Readonly<Position>): string[] {
    const signs = Array.from({ length: this.#size }, (_, cave) => {
      const ground = hasBoulder(position.boulders, cave) ? '@' : SIGNS[this.#groundAt(position, cave)];
      return 'AMF'[memberAt(position.team, cave)] ?? ground;
    });
    return signs.join('').match(new RegExp(`.{${this.#width}}`, 'g')) ?? [];
  }

  #neighbour(cave: number, way: number): number {
    return this.#neighbours[4 * cave + way] as number;
  }

  #groundAt({ cleared }: Readonly<Position>, cave: number): number {
    const ground = this.#ground[cave] as number;
    return (ground === ROCK || ground === PIT) && cleared & (this.#clearedBit[cave] as number) ? FLOOR : ground;
  }

  #isTaken({ team, boulders }: Readonly<Position>, cave: number): boolean {
    return memberAt(team, cave) >= 0 || hasBoulder(boulders, cave);
  }

  /** The weight of the member who is moving does not count. */
  #gatesOpen({ team, boulders }: Readonly<Position>, moverCave: number): boolean {
    for (let member = 0; member < 3; member++) {
      const cave = caveOf(team, member);
      if (cave !== moverCave && this.#ground[cave] === PLATE) return true;
    }
    for (let rest = boulders; rest !== 0; rest >>= 6) if (this.#ground[(rest & 63) - 1] === PLATE) return true;
    return false;
  }

  #push(from: Readonly<Position>, boulder: number, way: number, next: Position): number {
    const ahead = this.#neighbour(boulder, way);
    const ground = this.#groundAt(from, ahead);
    if ((ground !== FLOOR && ground !== PLATE && ground !== PIT) || this.#isTaken(from, ahead)) return REFUSED;
    next.boulders = withoutBoulder(from.boulders, boulder);
    if (ground === PIT) next.cleared |= this.#clearedBit[ahead] as number;
    else next.boulders = withBoulder(next.boulders, ahead);
    return ground === PIT ? SINK : PUSH;
  }

  #jump(from: Readonly<Position>, helper: number, twin: number, next: Position): number {
    const far = this.#twins - twin;
    const other = memberAt(from.team, far);
    if (other === helper) return REFUSED;
    next.team = moved(from.team, helper, far);
    if (other < 0) return JUMP;
    next.team = moved(next.team, other, twin);
    return SWAP;
  }
}
