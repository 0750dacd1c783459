import { count } from '../../core/text/format.js';
import type { Tone } from '../../core/text/paint.js';
import { parseMoves } from '../../expedition/commands.js';
import type { ExpeditionController, Reply } from '../../expedition/controller.js';
import { FLOOR_RULES } from '../../expedition/floor/terrain.js';
import type { ExpeditionMove } from '../../expedition/model/events.js';
import type { Choice } from '../../expedition/model/view.js';
import { cavesOf, ordersOf } from '../../expedition/rules/outlook.js';
import { DETOUR, GUIDE, RULES } from '../../expedition/text/wording.js';
import { sameOrder } from '../../expedition/tunnel/passing.js';
import { type CavesMove, directionOfArrow, moveOf } from '../../games/caves/rules/moves.js';
import { legendOf, ruleOf } from '../../games/caves/text/wording.js';
import { moveOfArrow } from '../../games/tunnel/rules/mine-tunnel.js';
import { write } from '../io/output.js';
import { KeyRepeat, type Press } from '../screen/key-repeat.js';
import { QUIT_KEYS } from '../screen/keys.js';
import { layOut } from '../screen/layout.js';
import { helpPage, listPage, type Page } from '../screen/pages.js';
import { type Point, type Size, Terminal } from '../screen/terminal.js';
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
  ['click', 'choose a member, or walk to a cave'],
  ['d, l, r', 'detour, what the signs mean, redo'],
] as const;

function describeWay(moves: readonly ExpeditionMove[]): string {
  const shares = FLOOR_RULES.letters.flatMap((letter) => {
    const { length } = moves.filter((move) => move.startsWith(letter));
    return length > 0 ? `${FLOOR_RULES.nameOf(letter)} ${length}` : [];
  });
  return `${count(moves.length, 'step')} (${shares.join(', ')})`;
}

function namesOnOffer(choice: Choice | undefined): readonly string[] {
  if (choice?.type === 'fortune') return choice.cards.map(({ name }) => name);
  return choice?.type === 'trait' ? choice.traits : [];
}

export function playFullScreen(controller: ExpeditionController): Promise<void> {
  return new Promise((quit) => new FullScreenDescent(controller, quit).start());
}

/** A descent on single keys. What can't be undone takes two presses. */
class FullScreenDescent {
  readonly #controller: ExpeditionController;
  readonly #view: ScreenView;
  readonly #terminal: Terminal;
  readonly #quit: () => void;
  readonly #repeat = new KeyRepeat();
  readonly #warnings = new Warnings();
  #message: { text: string; tone?: Tone };
  #pending = NOTHING;
  /** The key or the cave that was last asked for once. */
  #asked: string | undefined;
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
      text: controller.view.moves > 0 ? 'You are back where you left off.' : `${RULES[0]} Press ? for the rules.`,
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
    if (key === '?') this.#page = helpPage(RULES, HELP_KEYS);
    else if (key === 'i') this.#page = listPage(this.#view.details(this.#pending));
    else if (key === 'l' && caves) this.#page = listPage(legendOf(caves, FLOOR_RULES).map(ruleOf));
    else if (key === 'u') this.#show(controller.undo());
    else if (key === 'r') this.#show(controller.redo());
    else if (key === 'n' && !held) this.#startAnother();
    else if (view.status === 'floor') this.#onFloor(key, press);
    else if (view.tunnel) this.#inTunnel(key);
    else if (!held || key !== 'return') this.#choose(key);
  }

  #startAnother(): void {
    const controller = this.#controller;
    if (controller.isOver || this.#confirms('n', 'Press n again to start another descent. This one is kept.'))
      this.#show(controller.startAnother(undefined, controller.nextLord));
  }

  #onFloor(key: string, press: Press): void {
    const controller = this.#controller;
    const direction = directionOfArrow(key);
    if (direction) this.#step(moveOf(controller.chosen, direction), press);
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if (GOALS[key]) this.#walk(parseMoves(`go ${GOALS[key]}`, controller.view), key);
    else if (key === 'd' && press !== 'held' && this.#confirms(key, `${DETOUR} Press d again to take it.`))
      this.#show(controller.play(['detour']));
    else controller.choose(key.toUpperCase());
  }

  #step(move: CavesMove, press: Press): void {
    const controller = this.#controller;
    // The first repeat of a held key looks like a second tap.
    const isInDoubt = press !== 'fresh' && controller.isFinal(controller.targetOf(move));
    if (press === 'held' && controller.isRisky(move))
      this.#message = { text: 'A held key stops here. Wait a moment, and press it again.', tone: 'gold' };
    else if (!isInDoubt || this.#confirms(move, "That step can't be undone. Once more to go."))
      this.#show(controller.play([move]));
  }

  /** The way is shown first, with its cost. */
  #walk(moves: ReturnType<typeof parseMoves>, asked: string): void {
    if (!Array.isArray(moves)) return void (moves && this.#show(moves));
    if (this.#confirms(asked, `That takes ${describeWay(moves)}. Once more to go.`))
      this.#show(this.#controller.play(moves));
    else this.#pending = { digits: '', walk: moves as CavesMove[] };
  }

  #click({ x, y }: Point): void {
    const place = this.#origin && !this.#page && this.#view.placeAt({ x: x - this.#origin.x, y: y - this.#origin.y });
    const wish = place && this.#controller.wishAt(place);
    if (!wish) return;
    this.#warnings.dismiss();
    if ('choose' in wish) this.#controller.choose(wish.choose);
    else this.#walk(wish, `${this.#controller.chosen} to ${place.row} ${place.column}`);
    this.#terminal.draw();
  }

  #inTunnel(key: string): void {
    const { view } = this.#controller;
    const { digits } = this.#pending;
    const [move, { length }] = [moveOfArrow(key), view.file];
    if (move) this.#show(this.#controller.play([move]), this.#pending);
    else if (key === 'return' && digits.length % length === 0)
      this.#show(this.#controller.play([`follow ${digits || sameOrder(length)}`]));
    else if (key === 'o') this.#page = listPage(this.#view.sheets.orders(view, PAGE_WIDTH));
    else if (key === 'backspace') this.#pending = { ...NOTHING, digits: digits.slice(0, -1) };
    else if (Number(key) >= 1 && Number(key) <= length) {
      const typed = digits.length === length ? key : digits.includes(key) ? digits : digits + key;
      const order = ordersOf(view).find((each) => each.order === typed);
      this.#pending = { ...NOTHING, digits: typed };
      this.#message = {
        text: order
          ? `${typed} takes ${count(order.moves, 'move')} at best, for ${order.oil} oil. Walk it yourself, or press Enter. ${GUIDE}`
          : `The order, front first: ${typed}`,
      };
    }
  }

  #choose(key: string): void {
    const { choice, status } = this.#controller.view;
    const { digits } = this.#pending;
    const play = (move: string): void => this.#show(this.#controller.play([move as ExpeditionMove]));
    if (key === 'return' && choice?.type === 'lord') play('fight');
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

  #confirms(what: string, question: string): boolean {
    if (this.#asked === what) return true;
    this.#asked = what;
    this.#message = { text: question, tone: 'gold' };
    return false;
  }

  #show({ ok, message }: Pick<Reply, 'ok' | 'message'>, pending = NOTHING): void {
    this.#message = { text: message, tone: ok ? undefined : 'bad' };
    this.#pending = this.#controller.view.tunnel ? pending : NOTHING;
    this.#asked = undefined;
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
