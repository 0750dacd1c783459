/** A plain player of campaigns, which needs nothing but a JSON line: the healthiest four, the first road, and home early. */
export function nextOrder({ status, legal, knights, party, victories }) {
  if (status === 'quest') return victories < 2 ? 'y' : 'n';
  if (status !== 'camp') return legal.find((move) => /^(take|road|attack) /.test(move));
  const fittest = knights
    .filter(({ hp }) => hp > 0)
    .sort((a, b) => b.hp - a.hp)
    .slice(0, 4)
    .map(({ id }) => id);
  const [surplus, wanted] = [party.find((id) => !fittest.includes(id)), fittest.find((id) => !party.includes(id))];
  return surplus ? `remove ${surplus}` : wanted ? `set active ${wanted}` : 'quest';
}

export const isOver = ({ status }) => status === 'won' || status === 'lost';
