// Every screen and dialog at 400% zoom, on the narrowest phone, and with large text.
import { expect, test } from '../support/browser.js';
import { quickSample, sample } from '../support/sample.js';
import { TOURS } from '../support/tours.js';

/** Text that is tiny, spills from its control or lies on other text; anything out of reach; a stage too small to see. */
function illegible() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const faults = [];
  const within = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const scrollerOf = (element) =>
    element === scope || getComputedStyle(element).overflowY === 'auto' ? element : scrollerOf(element.parentElement);

  const lines = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (
      !data.trim() ||
      parent.closest('.unseen, [class*=_world_], [class*=_controls_] legend, [class*=_badge_], [class*=_blow_], select')
    )
      continue;
    const { fontSize, textOverflow, webkitLineClamp } = getComputedStyle(parent);
    // A Range also measures the hidden end of text that is cut short with "…". For such text, measure its element.
    const isCut = textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const box of isCut ? parent.getClientRects() : range.getClientRects()) {
      if (box.width < 1) continue;
      if (Number.parseFloat(fontSize) < 12) faults.push(`"${data}" is ${fontSize}`);
      const holder = parent.closest(
        '.button, [class*=_fighter_], [class*=_poster_], [class*=_result_], [class*=_sheet_], main',
      );
      if (!within(box, holder.getBoundingClientRect())) faults.push(`"${data}" spills`);
      lines.push({ data, box, scroller: scrollerOf(parent) });
    }
  }
  for (const [index, { data, box, scroller }] of lines.entries()) {
    for (const other of lines.slice(index + 1).filter((line) => line.scroller === scroller)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const stuck = getComputedStyle(scope.querySelector('[class*=_formFoot_]') ?? scope).position === 'sticky';
      if (across > 2 && down > box.height / 2 && !stuck) faults.push(`"${data}" lies on "${other.data}"`);
    }
  }

  const pageHeight = document.documentElement.scrollHeight;
  for (const control of scope.querySelectorAll(
    '.button, label, select, [class*=_crewOrder_], [class*=_order_], [class*=_fighter_], .stage',
  )) {
    const [box, frame] = [control, scope].map((element) => element.getBoundingClientRect());
    const name = control.textContent || control.ariaLabel;
    const cut = scope.matches('main') && scrollerOf(control) === scope && box.bottom + scrollY > pageHeight + 1;
    if (box.width > 0 && (cut || !within(box, frame))) faults.push(`${name} is out of reach`);
    if (control.matches('.stage') && Math.min(box.width, box.height) < 140) faults.push('the stage is too small');
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return [...new Set(faults)];
}

const SETTINGS = [
  { width: 320, height: 256, text: 16 },
  { width: 320, height: 568, text: 16 },
  { width: 360, height: 640, text: 32 },
];

for (const [turn, { width, height, text }] of SETTINGS.entries()) {
  // Every other tour, since access.test.ts sees every screen.
  test.for(quickSample(sample(Object.keys(TOURS), 2 * SETTINGS.length, 2 * turn + 1), 2, 1))(
    `%s at ${width}×${height}, with text of ${text} px`,
    async (name, { visit }) => {
      const tab = await visit(undefined, { viewport: { width, height } });
      const browser = await tab.context.newCDPSession(tab.page);
      await browser.send('Page.setFontSizes', { fontSizes: { standard: text } });
      const faults = [];
      await TOURS[name](tab, async (screen) => {
        await expect(tab.page.locator('html')).toHaveCSS('font-size', `${text}px`);
        faults.push(...(await tab.page.evaluate(illegible)).map((fault) => `${screen}: ${fault}`));
      });
      expect(faults).toEqual([]);
    },
  );
}
