import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Names what axe finds wrong in the page, or in a part of it. To save time, a page loads axe only once. */
export async function violations(page, selector?) {
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  return page.evaluate(async (scope) => {
    const { violations } = await window.axe.run(scope ?? document, { resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  }, selector);
}
