import { embedData } from './embed.mjs';
import { tsc } from './tools.mjs';

embedData();
tsc('tsconfig.json');
tsc('tsconfig.web.json');
