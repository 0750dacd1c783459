// A Caves bot that takes the first step of the shortest win it can see, and gives up if there is none.
//   underhall arena caves --bot "node caves-bot.ts" random
// It needs underhall installed in its folder. Before Node 22.18, run it with "npx tsx caves-bot.ts".
import { createInterface } from 'node:readline';
import { type CavesView, solveView } from 'underhall/caves';

createInterface({ input: process.stdin }).on('line', (line) => {
  const state: CavesView & { over?: true } = JSON.parse(line);
  if (state.over) return;
  const { plan } = solveView(state, { steps: 1_000_000 });
  console.log(plan?.[0] ?? 'quit');
});
