import type { Demos } from '../contracts/block-demos.ts';
import { COLUMNS, ROWS } from './physics.ts';

const GROUND = [
  '.....................<..............',
  '............============............',
  ...Array<string>(4).fill('.'.repeat(COLUMNS)),
  '................1...................',
  ...Array<string>(2).fill('#'.repeat(COLUMNS)),
];
const rows = [...Array<string>(ROWS - GROUND.length).fill('.'.repeat(COLUMNS)), ...GROUND];

export const demos: Demos = {
  waitUntil: { board: { rows, goal: 'flip' }, program: [{ waitUntil: 'enemyAbove' }, 'jump'] },
};
