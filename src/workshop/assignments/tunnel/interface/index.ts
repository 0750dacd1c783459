// This is the ready-made interface for Tunnel. It runs inside the sandbox, and has no rules of its own: it only calls
// the student's methods and reports their answers. `start`, `play` and `legal` serve the real screens. `open` and `send`
// serve the student's own menu.

import { accept, type Outcome, refuse } from '../../../../core/game.js';
import type { TunnelEvent, TunnelMove, TunnelView } from '../../../../games/tunnel/rules/mine-tunnel.js';
import { show } from '../../../guest/kit.js';
import { MinePuzzleCLI } from '../model/mine-puzzle-cli.js';
import { MineTunnel } from '../model/mine-tunnel.js';
import { type Crews, crewsIn, goalOf, METHODS, MOVES } from './moves.js';

let crews: Crews;
let tunnel: MineTunnel;
let menu: MinePuzzleCLI;
/** This list includes the refused moves, because a student's refused move may change something by mistake. */
const tried: TunnelMove[] = [];
const lines: string[] = [];

/** Without both sizes, the student's own `random` chooses the crews. */
function begin({ blue, orange }: Partial<Crews>): void {
  const given = blue !== undefined && orange !== undefined ? { blue, orange } : undefined;
  tunnel = given ? new MineTunnel(given.blue, given.orange) : MineTunnel.random();
  crews = given ?? crewsIn(String(tunnel.getQueue()));
}

function observe(): TunnelView {
  const position = { queue: tunnel.getQueue(), side: tunnel.getSide(), cave: tunnel.getCave() };
  const status = tunnel.isSolved() ? 'won' : 'playing';
  return { status, moves: tunnel.getMoves(), ...position, goal: goalOf(crews), depth: 1 };
}

function eventsOf(move: TunnelMove, before: TunnelView, after: TunnelView): TunnelEvent[] {
  const events: TunnelEvent[] = [];
  if (move === 'left' || move === 'right') events.push({ type: 'walked', side: move });
  if (move === 'enter' && after.cave) events.push({ type: 'entered', miner: after.cave.at(-1) ?? '' });
  if (move === 'leave' && before.cave) events.push({ type: 'emerged', miner: before.cave.at(-1) ?? '' });
  return after.status === 'won' ? [...events, { type: 'won' }] : events;
}

function copyOfTunnel(): MineTunnel {
  const copy = new MineTunnel(crews.blue, crews.orange);
  for (const move of tried) copy[METHODS[move]]();
  return copy;
}

/** Tries a move on a copy. A move that throws counts as legal, so that the player can meet the error. */
function isLegal(move: TunnelMove): boolean {
  try {
    return copyOfTunnel()[METHODS[move]]();
  } catch {
    return true;
  }
}

export const calls = {
  start(setup: Partial<Crews>): TunnelView {
    begin(setup);
    return observe();
  },

  play(move: TunnelMove): { outcome: Outcome<TunnelEvent>; view: TunnelView } {
    const before = observe();
    const answer = tunnel[METHODS[move]]();
    tried.push(move);
    const view = observe();
    const refusal = refuse('refused', `Your ${METHODS[move]} returned ${show(answer)}, so the move is refused.`);
    return { outcome: answer ? accept(eventsOf(move, before, view)) : refusal, view };
  },

  legal(): TunnelMove[] {
    const legal = MOVES.filter(isLegal);
    // If the student's tunnels share their state by mistake, this undoes what the copies did to the real one.
    copyOfTunnel();
    return legal;
  },

  open(setup: Partial<Crews>): { lines: string[] } {
    begin(setup);
    menu = new MinePuzzleCLI(tunnel, (line) => lines.push(String(line)));
    menu.start();
    return { lines: lines.splice(0) };
  },

  send(line: string): { lines: string[]; goesOn: boolean } {
    const goesOn = Boolean(menu.execute(line));
    return { lines: lines.splice(0), goesOn };
  },
};
