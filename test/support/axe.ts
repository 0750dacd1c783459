import { AxeBuilder } from '@axe-core/playwright';

/** Names what axe finds wrong in the page, or in a part of it. Legacy mode opens no second page, which saves time. */
export async function violations(page, selector?) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}
