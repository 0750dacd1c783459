export { WorkMenu } from './menu.js';
export { openWork, type Work } from './work.js';
