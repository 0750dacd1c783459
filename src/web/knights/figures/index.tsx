export { bearingOf } from './bestiary.js';
export { KnightFigure } from './knight.js';
export { MonsterFigure } from './monster.js';
