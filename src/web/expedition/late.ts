// A descent opens at the muster, so the code of every other screen is fetched later.
import { arrivalHere, late } from '../ui/late.js';
import { notifyProblems } from '../ui/transfer.js';
import type { DescentModel } from './state/model.js';

export const FloorStage = late(async () => (await import('./floor/floor-stage.js')).FloorStage);
export const Token = late(async () => (await import('../caves/poster-cast.js')).Token);
export const KnightLine = late(async () => (await import('./parts/knight-line.js')).KnightLine);
export const Threat = late(async () => (await import('./parts/knight-line.js')).Threat);
export const Offer = late(async () => (await import('./screens/choice.js')).Offer);
export const Passing = late(async () => (await import('./screens/tunnel.js')).Passing);
export const Fight = late(async () => (await import('./screens/fight.js')).Fight);
export const LordsEntrance = late(async () => (await import('./screens/fight.js')).LordsEntrance);
export const DescentEnding = late(async () => (await import('./screens/ending.js')).DescentEnding);
export const NewDescent = late(async () => (await import('./new-game.js')).NewDescent);

export async function showOwnOrder(model: DescentModel): Promise<void> {
  (await arrivalHere(import('./screens/tunnel.js')).catch(notifyProblems))?.showOwnOrder(model);
}

export async function fetchStages(): Promise<void> {
  const stages = [FloorStage, Token, KnightLine, Threat, Offer, Passing, Fight, LordsEntrance, DescentEnding];
  await Promise.all(stages.map(({ ready }) => ready()));
}
