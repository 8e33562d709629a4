import { TICKS_A_SECOND } from '../../../core/engine/game.ts';
import type { ArtPiece } from '../../../stage/pieces.ts';
import { COMBO_TICKS } from '../contacts.ts';
import { ticksLeft } from '../rules.ts';
import { starsLeft, waveNumber, type World } from '../world.ts';
import { SCREEN } from './index.ts';

const MARGIN = 4;
const ICON = 20;
const DIGIT = 11;
const MIDDLE = 10;
/** A longer time limit is only a safety net, so its clock stays hidden until it gets this low. */
const MOST_SECONDS_SHOWN = 99;

type Figure = readonly [icon: string, digits: string];

function figuresOf(world: World): Figure[] {
  const { heroes, lives, board } = world;
  const seconds = Math.ceil(ticksLeft(world) / TICKS_A_SECOND);
  const figures: Figure[] = heroes.map(({ player, score }) => [`badge${player}`, `${score}`.padStart(4, '0')]);
  figures.splice(1, 0, ['heart', `${lives}`]);
  if (board.waves) figures.splice(2, 0, ['flag', `${waveNumber(world)}`]);
  else if (board.goal === 'stars') figures.splice(2, 0, ['star', `${starsLeft(world)}`]);
  if (seconds <= MOST_SECONDS_SHOWN) figures.splice(2, 0, ['clock', `${seconds}`]);
  return figures;
}

const widthOf = ([, digits]: Figure): number => ICON + DIGIT * digits.length;

/** The scores, lives, time and wave, spread along the top. It is all icons and digits, so it needs no language. */
export function panelPieces(world: World): ArtPiece[] {
  const figures = figuresOf(world);
  const spare = SCREEN.width - 2 * MARGIN - figures.reduce((sum, figure) => sum + widthOf(figure), 0);
  const pieces: ArtPiece[] = [{ art: 'panel', x: SCREEN.width / 2, y: 11 }];
  let left = MARGIN;
  for (const figure of figures) {
    const [icon, digits] = figure;
    pieces.push({ art: icon, x: left + 8, y: MIDDLE });
    [...digits].forEach((digit, index) => {
      pieces.push({ art: `glyph${digit}`, x: left + ICON + DIGIT * index + 4.5, y: MIDDLE + 0.5 });
    });
    left += widthOf(figure) + Math.floor(spare / (figures.length - 1));
  }
  return [...pieces, ...comboPieces(world)];
}

/** What the next kick is worth, and the time left to make it. */
function comboPieces({ combo, comboTicks, board }: World): ArtPiece[] {
  if (!combo || !board.waves) return [];
  const pips = Array.from({ length: Math.ceil((8 * comboTicks) / COMBO_TICKS) }, (_, index) => ({
    art: 'pip',
    x: 24 + 4 * index,
    y: 31,
  }));
  return [{ art: `times${2 ** Math.min(combo, 3)}`, x: 11, y: 31 }, ...pips];
}
