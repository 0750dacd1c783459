// This file predicts what moves will cost. It reads only what the player sees, so it reveals no roll or teleport.

import { expected } from '../../core/errors.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import type { TunnelMove } from '../../games/tunnel/rules/mine-tunnel.js';
import { chest, FLOOR_RULES, flask, LAIR_SIGNS, spring, stair } from '../floor/terrain.js';
import { DETOUR_STEPS, FLASK_OIL, SPRING_HEALS } from '../model/constants.js';
import type { ExpeditionMove } from '../model/events.js';
import type { CompanionView, ExpeditionView } from '../model/view.js';
import { orderOf, tunnelAt } from '../tunnel/passing.js';
import { heldOf } from './company.js';
import { cavesOf, ordersOf, stepsToFollow } from './outlook.js';

/** A Price is the cost of some moves in oil and health. Counting stops at a refused move, or one that ends the walk. */
export class Price {
  /** `moves` lists the moves that will really be made, and `burnt` is the oil that those moves burn. */
  readonly moves: ExpeditionMove[] = [];
  burnt = 0;
  /** This counts the steps taken with no oil left. Each such step costs every knight 1 health. */
  dark = 0;
  /** `oil` and `line` are the oil and the knights after the moves, but before any battle or healing on the stair. */
  oil: number;
  line: readonly CompanionView[];
  /** These knights drop to 0 health because of the steps taken with no oil. */
  readonly fallen: CompanionView[] = [];
  /** This lists the map character of each cave that is entered, in order. */
  readonly signs: string[] = [];
  /** This is true if a helper steps on a teleport, which sends the helper to a random cave. */
  flings = false;
  /** If the moves end a tunnel, the knights leave it in this order. */
  order: string | undefined;

  /** With `passesChest`, counting goes on after a chest, although the real walk pauses there. */
  constructor(view: ExpeditionView, moves: readonly ExpeditionMove[], { passesChest = false } = {}) {
    this.oil = view.oil;
    this.line = view.file;
    const [first] = moves;
    if (view.status === 'floor' && first === 'detour') this.#pay(first, DETOUR_STEPS);
    else if (view.status === 'floor') this.#walkFloor(view, moves as CavesMove[], passesChest);
    else if (view.tunnel && first?.startsWith('follow ')) this.#follow(view, first.slice('follow '.length));
    else if (view.status === 'tunnel') this.#walkTunnel(view, moves as TunnelMove[]);
    else if (view.choice?.type === 'lord' && first === 'fight') this.#pay(first, 0);
  }

  get endsDescent(): boolean {
    return this.fallen.length > 0 && this.line.every(({ hp }) => hp === 0);
  }

  /** Returns whether the moves include one that can't be undone. */
  get isFinal(): boolean {
    return (
      this.endsDescent ||
      this.flings ||
      this.moves.some((move) => move === 'detour' || move === 'fight') ||
      this.signs.some((sign) => sign === stair.sign || LAIR_SIGNS.includes(sign))
    );
  }

  /** Returns whether the cost may surprise the player. One step with no oil is no surprise, unless a knight falls. */
  get isHigh(): boolean {
    const isOneStep = this.moves.length === 1 && !this.moves[0]?.startsWith('follow ');
    return this.fallen.length > 0 || (this.dark > 0 && !isOneStep) || this.burnt > FLASK_OIL;
  }

  #walkFloor(view: ExpeditionView, moves: readonly CavesMove[], passesChest: boolean): void {
    const game = CavesGame.from(expected(cavesOf(view)), FLOOR_RULES);
    for (const move of moves) {
      const { terrain } = game.observe();
      const outcome = FLOOR_RULES.moves.includes(move) ? game.play(move) : undefined;
      if (!outcome?.ok) return;
      this.#pay(move, 1);
      if (this.endsDescent) return;
      const { row, column } = expected(outcome.events.find((event) => event.type === 'stepped')).to;
      const sign = terrain[row]?.[column] ?? '';
      this.signs.push(sign);
      if (sign === flask.sign) this.oil = heldOf(this.oil + FLASK_OIL, view.terms);
      if (sign === spring.sign) this.#changeHealth(({ maxHp }) => Math.ceil(SPRING_HEALS * maxHp));
      this.flings = outcome.events.some(({ type }) => type === 'teleported');
      const stops = (sign === chest.sign && !passesChest) || outcome.events.some(({ type }) => type === 'fell');
      if (stops || this.isFinal) return;
    }
  }

  #follow(view: ExpeditionView, order: string): void {
    this.#pay(`follow ${order}`, stepsToFollow(view, order));
    this.order = ordersOf(view).find((each) => each.order === order)?.order;
  }

  #walkTunnel(view: ExpeditionView, moves: readonly TunnelMove[]): void {
    const tunnel = expected(view.tunnel);
    const game = tunnelAt(tunnel);
    for (const move of moves) {
      if (this.endsDescent || !game.play(move).ok) return;
      this.#pay(move, this.moves.length < tunnel.lit ? 0 : 1);
      this.order = orderOf(game.observe(), tunnel.front);
    }
  }

  #pay(move: ExpeditionMove, steps: number): void {
    const burnt = Math.min(steps, this.oil);
    const dark = steps - burnt;
    this.moves.push(move);
    this.oil -= burnt;
    this.burnt += burnt;
    this.dark += dark;
    this.fallen.push(...this.line.filter(({ hp }) => hp > 0 && hp <= dark));
    this.#changeHealth(() => -dark);
  }

  #changeHealth(change: (knight: CompanionView) => number): void {
    this.line = this.line.map((knight) => ({
      ...knight,
      hp: Math.max(0, Math.min(knight.maxHp, knight.hp + change(knight))),
    }));
  }
}
