import { AxeBuilder } from '@axe-core/playwright';

/** Legacy mode opens no second page, and axe describes only what fails: both save time. */
export async function violations(page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}
