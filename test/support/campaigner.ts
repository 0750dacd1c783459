export { carefulOrder as nextOrder } from '../../src/terminal/arena/careful-campaigner.js';

export const isOver = ({ status }) => status === 'won' || status === 'lost';
