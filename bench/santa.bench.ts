// Santa's Round in a town of 20 by 20, with presents delivered all night.
import { game } from '../src/games/santa/game.ts';
import { planTown } from '../src/games/santa/town-plan.ts';
import { playSanta } from '../tests/unit/santa-player.ts';
import { reportRewind, TEN_MINUTES } from './rewind.ts';

const board = { ...planTown(1), seconds: 600 };
const level = { version: 1, id: 'bench', game: 'santa', byHand: true, boards: [board] };
const start = game.start(board, level);

reportRewind(game, start, playSanta(start, TEN_MINUTES));
