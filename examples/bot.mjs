// A Caves player that plans on what it can see, and plans again when a hidden teleport surprises it.
import { Session } from 'underhall';
import { CavesGame, solveView } from 'underhall/caves';

const session = new Session(CavesGame.random({ seed: process.argv[2] ?? 'oak' }));
let surprises = 0;

while (session.observe().status === 'playing') {
  const { plan } = solveView(session.observe(), { steps: 1_000_000 });
  // A jump can strand a helper. What was learned stays learned, so going back is progress.
  if (!plan && !session.undo().ok) break;
  for (const move of plan ?? []) {
    const outcome = session.play(move);
    if (outcome.ok && outcome.events.some((event) => event.type === 'marked')) {
      surprises++;
      break;
    }
  }
}

const { status, moves, board } = session.observe();
console.log(`${board.join('\n')}\n${status} in ${moves} moves, after ${surprises} surprises`);
