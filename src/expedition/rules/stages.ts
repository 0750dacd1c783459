// This file lists the moves of each stage of the game (such as a floor or a tunnel), and says what they do.

import { expected } from '../../core/errors.js';
import { accept, type Outcome, refuse } from '../../core/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { cardOf, Fortune } from '../../games/knights/model/fortune.js';
import { TUNNEL_MOVES, type TunnelMove } from '../../games/tunnel/rules/mine-tunnel.js';
import { canLearn } from '../battle/fighters.js';
import { chest, FLOOR_RULES, flask, HERS, LAIR_SIGNS, spring, stair } from '../floor/terrain.js';
import { DETOUR_STEPS, FLASK_OIL, MOST_TRAITS, SPRING_HEALS } from '../model/constants.js';
import type { ExpeditionEvent, ExpeditionMove } from '../model/events.js';
import { feeFor, orderOf, waysThrough } from '../tunnel/passing.js';
import type { Descent } from './descent.js';

type Option = [move: ExpeditionMove, make: () => ExpeditionEvent[]];

interface Stage {
  /** Returns a hint about what to do in this stage. The player sees it after a move that does not belong here. */
  prompt(descent: Descent, move: string): string;
  moves(descent: Descent): ExpeditionMove[];
  /** Plays a move. Returns undefined if the move belongs to another stage. */
  play(descent: Descent, move: string): Outcome<ExpeditionEvent> | undefined;
}

/** Makes a Stage whose only legal moves are listed by `options`. Each option pairs a move with its action. */
function choosing(prompt: Stage['prompt'], options: (descent: Descent) => Option[]): Stage {
  return {
    prompt,
    moves: (descent) => options(descent).map(([move]) => move),
    play(descent, move) {
      const act = options(descent).find(([each]) => each === move)?.[1];
      return act && accept(act());
    },
  };
}

const muster = choosing(promptAtMuster, (descent) => {
  const { company } = descent;
  return company.offered
    .filter((knight) => !company.line.includes(knight))
    .map((knight) => [
      `take ${knight.id}`,
      () => {
        company.line = [...company.line, knight];
        return [{ type: 'mustered', knight: knight.id }, ...(company.isMustered ? descent.arrive() : [])];
      },
    ]);
});

const choice = choosing(promptAtChoice, (descent) => {
  const { company, choice: offer } = descent;
  const then = (event: ExpeditionEvent): ExpeditionEvent[] => {
    descent.enter('floor');
    return [event];
  };
  const pass: Option = ['pass', () => then({ type: 'passed' })];
  if (offer?.type === 'trait') {
    const lessons = offer.traits.flatMap((name, index) =>
      company.line.flatMap((knight, place): Option[] => {
        const trait = descent.book.get(name);
        const teach = (): ExpeditionEvent[] => {
          knight.traits = [...knight.traits, trait];
          return then({ type: 'taught', knight: knight.id, trait: name });
        };
        return canLearn(knight, trait) ? [[`teach ${index + 1} ${place + 1}`, teach]] : [];
      }),
    );
    return [...lessons, pass];
  }
  if (offer?.type !== 'fortune') return [['fight', () => descent.fightLord()]];
  const gifts = offer.cards.flatMap((fortune, index) =>
    company.line.map(
      (knight, place): Option => [
        `give ${index + 1} ${place + 1}`,
        () => {
          knight.activeFortune = new Fortune(cardOf(fortune));
          descent.note(() => ({ fortune: fortune.name }));
          return then({ type: 'given', knight: knight.id, fortune });
        },
      ],
    ),
  );
  return [...gifts, pass];
});

const floor: Stage = {
  prompt: () => 'The team is on a floor, where a move is a member and a direction, such as AE.',
  moves: (descent) => [...expected(descent.floor).caves.legalMoves(), 'detour'],
  play(descent, move) {
    if (move === 'detour') {
      descent.note(() => ({ detour: true }));
      return accept([{ type: 'detour' }, ...descent.pay(DETOUR_STEPS), ...descent.goDown()]);
    }
    if (!FLOOR_RULES.moves.includes(move as CavesMove)) return undefined;
    const { caves, visits } = expected(descent.floor);
    const { terrain } = caves.observe();
    const outcome = caves.play(move as CavesMove);
    if (!outcome.ok) return outcome;
    descent.undoSteps.push(() => caves.takeBack());
    const { row, column } = expected(outcome.events.find((event) => event.type === 'stepped')).to;
    const sign = terrain[row]?.[column] ?? '';
    if (sign === flask.sign || HERS.includes(sign)) {
      visits.push({ row, column });
      descent.undoSteps.push(() => visits.pop());
    }
    const events = [...outcome.events.filter((event) => event.type !== 'won'), ...descent.pay(1)];
    return accept(descent.isOver ? events : [...events, ...meet(descent, sign)]);
  },
};

/** Applies the effect of entering a cave, such as healing or a battle. `sign` is the cave's map character. */
function meet(descent: Descent, sign: string): ExpeditionEvent[] {
  const { company } = descent;
  const { cards } = expected(descent.floor);
  switch (sign) {
    case flask.sign:
      return [{ type: 'oil', from: 'flask', amount: company.changeOil(FLASK_OIL) }];
    case spring.sign:
      company.heal(SPRING_HEALS, { fallen: true });
      descent.note(() => ({ spring: true }));
      return [{ type: 'spring' }];
    case chest.sign:
      descent.enter('choice', { type: 'fortune', cards: cards.map((card) => card.observe()) });
      return [{ type: 'chest' }];
    case stair.sign:
      company.heal(descent.terms.stairHeals, { fallen: false });
      return [{ type: 'stair', crossing: expected(descent.floor).crossing }, ...descent.goDown()];
    default: {
      const size = LAIR_SIGNS.indexOf(sign);
      return size < 0 ? [] : descent.fightLair(size + 1);
    }
  }
}

const waysOf = (descent: Descent): ReturnType<typeof waysThrough> => waysThrough(expected(descent.observeTunnel()));

const tunnel: Stage = {
  prompt: () => 'The knights are in a tunnel, where the moves are left, right, enter, leave and follow.',
  moves: (descent) => [
    ...expected(descent.tunnel).game.legalMoves(),
    ...[...waysOf(descent).keys()].map((order): ExpeditionMove => `follow ${order}`),
  ],
  play(descent, move) {
    if (TUNNEL_MOVES.includes(move as TunnelMove)) return walkTunnel(descent, move as TunnelMove);
    if (!move.startsWith('follow ')) return undefined;
    const order = move.slice('follow '.length);
    const way = waysOf(descent).get(order);
    const example = `"follow ${[...waysOf(descent).keys()].at(-1)}"`;
    if (!way) return refuse('no-such-order', `Name each knight once by his number, from the front, as in ${example}.`);
    const events = descent.pay(feeFor(order, descent.terms));
    for (const step of way) {
      const outcome = descent.isOver ? undefined : walkTunnel(descent, step);
      if (outcome?.ok) events.push(...outcome.events);
    }
    return accept(events);
  },
};

function walkTunnel(descent: Descent, move: TunnelMove): Outcome<ExpeditionEvent> {
  const { company } = descent;
  const { game, lit, front } = expected(descent.tunnel);
  const outcome = game.play(move);
  if (!outcome.ok) return outcome;
  descent.undoSteps.push(() => game.takeBack());
  const position = game.observe();
  const events = [
    ...outcome.events.filter((event) => event.type !== 'won'),
    ...descent.pay(Number(position.moves > lit)),
  ];
  const order = orderOf(position, front);
  if (!order || descent.isOver) return accept(events);
  company.line = [...order].map((place) => expected(company.line[Number(place) - 1]));
  return accept([...events, { type: 'filed', knights: company.line.map(({ id }) => id) }, ...descent.arrive()]);
}

export const STAGES = { muster, floor, choice, tunnel };

function promptAtMuster({ company: { offered, line } }: Descent, move: string): string {
  const taken = line.find(({ id }) => move === `take ${id}`);
  if (taken) return `${taken.name} is in the line already.`;
  return `First muster the knights: take each by his number, from 1 to ${offered.length}.`;
}

function promptAtChoice({ choice, company: { line } }: Descent, move: string): string {
  const knights = `a knight from 1 to ${line.length}`;
  if (choice?.type === 'fortune') return `Give a card from 1 to ${choice.cards.length} to ${knights}, or pass.`;
  if (choice?.type !== 'trait') return 'The lord is waiting. Fight, or undo.';
  const [, option, place] = /^teach (\d) (\d)$/.exec(move) ?? [];
  const [trait, knight] = [choice.traits[Number(option) - 1], line[Number(place) - 1]];
  if (!trait || !knight) return `Teach a trait from 1 to ${choice.traits.length} to ${knights}, or pass.`;
  return knight.traits.some(({ name }) => name === trait)
    ? `${knight.name} has ${trait} already.`
    : `${knight.name} has ${MOST_TRAITS} traits, which is the most.`;
}
