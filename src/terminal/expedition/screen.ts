import { expected } from '../../core/errors.js';
import { count } from '../../core/text/format.js';
import type { Tone } from '../../core/text/paint.js';
import { parseMoves } from '../../expedition/commands.js';
import type { ExpeditionController, Reply } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionMove } from '../../expedition/model/events.js';
import type { PendingChoice } from '../../expedition/model/view.js';
import { cavesOf, ordersOf } from '../../expedition/rules/outlook.js';
import { GUIDE, RULES } from '../../expedition/text/wording.js';
import { sameOrder } from '../../expedition/tunnel/passing.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { legendOf, ruleOf } from '../../games/caves/text/wording.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { write } from '../io/output.js';
import { askForEnter, DECLINED } from '../io/question.js';
import { KeyRepeat, type Press } from '../screen/key-repeat.js';
import { QUIT_KEYS } from '../screen/keys.js';
import { layOut } from '../screen/layout.js';
import { CLICK_KEYS, type Point } from '../screen/mouse.js';
import { helpPage, listPage, type Page } from '../screen/pages.js';
import { type Size, Terminal } from '../screen/terminal.js';
import { Warnings } from '../screen/warnings.js';
import { PAGE_WIDTH, type Pending, ScreenView } from './screen-view.js';

const NOTHING: Pending = { digits: '', walk: [] };
const GOALS: Readonly<Record<string, string>> = {
  x: 'x',
  y: 'y',
  z: 'z',
  c: 'chest',
  w: 'spring',
  s: 'stair',
  o: 'oil',
};
const HELP_KEYS = [
  ['x y z c w s', 'bring her to a lair, the chest, the spring, the stair'],
  ['o', 'send whoever is nearest for a flask'],
  ...CLICK_KEYS,
  ['Enter', 'go ahead, once the price is shown'],
  ['d, l, r', 'detour, what the signs mean, redo'],
] as const;

function namesOnOffer(choice: PendingChoice | undefined): readonly string[] {
  if (choice?.type === 'fortune') return choice.cards.map(({ name }) => name);
  return choice?.type === 'trait' ? choice.traits : [];
}

export function playFullScreen(controller: ExpeditionController): Promise<void> {
  return new Promise((quit) => new FullScreenDescent(controller, quit).start());
}

/** A descent on single keys. A move that waits in the guard takes Enter, which does nothing else. */
class FullScreenDescent {
  readonly #controller: ExpeditionController;
  readonly #view: ScreenView;
  readonly #terminal: Terminal;
  readonly #quit: () => void;
  readonly #repeat = new KeyRepeat();
  readonly #warnings = new Warnings();
  #message: { text: string; tone?: Tone };
  #pending = NOTHING;
  #page: Page | undefined;
  #origin: Point | undefined;

  constructor(controller: ExpeditionController, quit: () => void) {
    this.#controller = controller;
    this.#view = new ScreenView(controller);
    this.#quit = quit;
    this.#terminal = new Terminal(
      (size) => this.#compose(size),
      (key) => this.#press(key),
      (point) => this.#click(point),
    );
    this.#message = {
      text:
        controller.view.moves > 0
          ? `You are back where you left off. ${controller.lastBattle ?? ''}`
          : `${RULES[0]} Press ? for the rules.`,
    };
  }

  start(): void {
    this.#warnings.divert();
    this.#terminal.open();
  }

  #press(key: string): void {
    const press = this.#repeat.classify(key, performance.now());
    if (QUIT_KEYS.includes(key)) {
      this.#terminal.close();
      this.#warnings.release();
      if (this.#controller.share) write(`${this.#controller.share}\n`);
      this.#quit();
      return;
    }
    this.#warnings.dismiss();
    if (!this.#page) this.#act(key, press);
    else if (!this.#page.press?.(key)) this.#page = undefined;
    this.#terminal.draw();
  }

  #act(key: string, press: Press): void {
    const held = press === 'held';
    const controller = this.#controller;
    const { view } = controller;
    const caves = cavesOf(view);
    if (controller.guard.question) {
      if (held) return;
      if (key === 'return') return void this.#show(controller.guard.confirm());
      this.#decline();
      if (key === 'backspace') return;
    }
    if (key === '?') this.#page = helpPage(RULES, HELP_KEYS);
    else if (key === 'i') this.#page = listPage(this.#view.details(this.#pending));
    else if (key === 'l' && caves) this.#page = listPage(legendOf(caves, FLOOR_RULES).map(ruleOf));
    else if (key === 'u') this.#show(controller.undo());
    else if (key === 'r') this.#show(controller.redo());
    else if (key === 'n' && !held) this.#show(controller.requestAnother());
    else if (view.status === 'floor') this.#onFloor(key, press);
    else if (view.tunnel) this.#inTunnel(key);
    else this.#choose(key);
  }

  #decline(): void {
    this.#controller.guard.drop();
    this.#show({ ok: true, message: DECLINED }, this.#pending);
  }

  #onFloor(key: string, press: Press): void {
    const controller = this.#controller;
    const direction = directionOfArrow(key);
    if (direction) this.#step(moveOf(controller.chosen, direction), press);
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (GOALS[key]) this.#goTo(GOALS[key]);
    else if (key === 'd') this.#show(controller.request(['detour']));
    else controller.choose(key.toUpperCase());
  }

  #step(move: CavesMove, press: Press): void {
    const controller = this.#controller;
    if (press === 'held' && controller.isRisky(move))
      this.#message = { text: 'A held key stops here. Wait a moment, and press it again.', tone: 'gold' };
    else this.#show(controller.request([move]));
  }

  /** A key does not show where it leads, so the way is drawn first. */
  #goTo(goal: string): void {
    const moves = expected(parseMoves(`go ${goal}`, this.#controller.view));
    if (!Array.isArray(moves)) return void this.#show(moves);
    this.#controller.propose(moves);
    this.#show(undefined, { digits: '', walk: moves as CavesMove[] });
  }

  #click({ x, y }: Point): void {
    const place = this.#origin && !this.#page && this.#view.placeAt({ x: x - this.#origin.x, y: y - this.#origin.y });
    const wish = place && this.#controller.wishAt(place);
    if (!wish) return;
    this.#warnings.dismiss();
    if (this.#controller.guard.question) this.#decline();
    if ('choose' in wish) this.#controller.choose(wish.choose);
    else if (Array.isArray(wish)) this.#show(this.#controller.request(wish), { digits: '', walk: wish });
    else this.#show(wish);
    this.#terminal.draw();
  }

  #inTunnel(key: string): void {
    const { view } = this.#controller;
    const { digits } = this.#pending;
    const [move, { length }] = [moveOfArrow(key), view.file];
    if (move) this.#show(this.#controller.request([move]), this.#pending);
    else if (key === 'f' && digits.length % length === 0)
      this.#show(this.#controller.request([`follow ${digits || sameOrder(length)}`]), this.#pending);
    else if (key === 'o') this.#page = listPage(this.#view.sheets.orders(view, PAGE_WIDTH));
    else if (key === 'backspace') this.#pending = { ...NOTHING, digits: digits.slice(0, -1) };
    else if (Number(key) >= 1 && Number(key) <= length) {
      const typed = digits.length === length ? key : digits.includes(key) ? digits : digits + key;
      const order = ordersOf(view).find((each) => each.order === typed);
      this.#pending = { ...NOTHING, digits: typed };
      this.#message = {
        text: order
          ? `${typed} takes ${count(order.moves, 'move')} at best, for ${order.oil} oil. Walk it yourself, or press f to follow. ${GUIDE}`
          : `The order, front first: ${typed}`,
      };
    }
  }

  #choose(key: string): void {
    const { choice, status } = this.#controller.view;
    const { digits } = this.#pending;
    const play = (move: string): void => this.#show(this.#controller.request([move as ExpeditionMove]));
    if (key === 'f' && choice?.type === 'lord') play('fight');
    else if (key === 'p' && choice?.type === 'fortune') play('pass');
    else if (key === 'backspace' || key === 'escape') this.#pending = NOTHING;
    else if (!/^[1-9]$/.test(key)) return;
    else if (status === 'muster') play(`take ${key}`);
    else if (digits) play(`${choice?.type === 'trait' ? 'teach' : 'give'} ${digits} ${key}`);
    else {
      const name = namesOnOffer(choice)[Number(key) - 1];
      if (!name) return;
      this.#pending = { ...NOTHING, digits: key };
      this.#message = { text: `${name}: to which knight? Backspace chooses again.`, tone: 'gold' };
    }
  }

  /** With no reply, it shows the guard's question. `pending` is kept only during a question, or in a tunnel. */
  #show(reply: Pick<Reply, 'ok' | 'message'> | undefined, pending = NOTHING): void {
    const { guard, view } = this.#controller;
    this.#message = reply
      ? { text: reply.message, tone: reply.ok ? undefined : 'bad' }
      : { text: askForEnter(expected(guard.question)), tone: 'gold' };
    this.#pending = !reply || view.tunnel ? pending : NOTHING;
  }

  #compose(size: Size): string[] {
    const { title, view } = this.#controller;
    const warning = this.#warnings.text;
    const { lines, origin } = layOut(
      {
        title: `Expedition: ${title}`,
        count: this.#view.sheets.standing(view),
        message: this.#page?.prompt ?? (warning || this.#message.text),
        tone: this.#page ? 'quiet' : warning ? 'bad' : this.#message.tone,
        body: (room) => this.#page?.draw(room) ?? this.#view.draw(this.#pending, room),
      },
      size,
    );
    this.#origin = origin;
    return lines;
  }
}
