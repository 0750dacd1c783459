import { expose } from 'comlink';
import { cavesDefinition } from '../../games/caves/definition.js';
import { forecast } from '../../games/knights/campaign/forecast.js';
import { estimateOdds } from '../../games/knights/odds/estimate.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { Coach } from '../../puzzle/coach/coach.js';

const experts = {
  caves: new Coach(cavesDefinition),
  tunnel: new Coach(tunnelDefinition),
  knights: { estimateOdds, forecast },
};

export type Experts = typeof experts;

// A worker is started under the name of the game that it serves.
expose(experts[self.name as keyof Experts]);
