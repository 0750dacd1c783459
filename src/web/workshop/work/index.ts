export { WorkMenu } from './menu.js';
export { openFiles } from './transfer.js';
export { VisitBanner } from './visit-banner.js';
export { openWork, type Work } from './work.js';
