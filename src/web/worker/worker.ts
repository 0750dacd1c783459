import { expose } from 'comlink';
import { Coach } from '../../core/coach/coach.js';
import { cavesKit } from '../../games/caves/kit.js';
import { forecast } from '../../games/knights/campaign/forecast.js';
import { estimateOdds } from '../../games/knights/odds/estimate.js';
import { tunnelKit } from '../../games/tunnel/kit.js';

const experts = { caves: new Coach(cavesKit), tunnel: new Coach(tunnelKit), knights: { estimateOdds, forecast } };

export type Experts = typeof experts;

// A worker is started under the name of the game that it serves.
expose(experts[self.name as keyof Experts]);
