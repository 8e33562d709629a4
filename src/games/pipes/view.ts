import type { Drawing, Studio, View } from '../../stage/view.ts';
import type { Phrase } from '../../text/catalogue.ts';
import { actorSprites } from './art/actor-sprites.ts';
import { panelSprites } from './art/panel-sprites.ts';
import { NEON } from './art/pixels.ts';
import { ART, SCREEN, type Sprite } from './art/sprite.ts';
import { fixedSprites, liftOf, pipeColourOf, pipeSprites } from './art/stage-sprites.ts';
import { texts } from './texts.ts';
import { effects } from './view/effects.ts';
import { Layer } from './view/layer.ts';
import { SHOWER } from './waves.ts';
import { LULL_TICKS, type PipesEvent, type World } from './world.ts';

const BACKDROP = 0x050312;
/** Deeper than anything that sticks out of the world. */
const CURTAIN = 64;

function bannerOf({ lull, wave, board }: World): Phrase | null {
  if (lull > SHOWER.ticks - LULL_TICKS) return texts('shower');
  return lull && lull <= LULL_TICKS ? texts('wave', { number: board.firstWave + wave }) : null;
}

/** Hides whatever is wrapping round a side or falling off the bottom, and outlines the world. */
function addCurtains({ add }: Studio): void {
  const { width, height } = SCREEN;
  add
    .graphics()
    .setDepth(50)
    .fillStyle(BACKDROP)
    .fillRect(-CURTAIN, -CURTAIN, CURTAIN, height + 2 * CURTAIN)
    .fillRect(width, -CURTAIN, CURTAIN, height + 2 * CURTAIN)
    .fillRect(0, -CURTAIN, width, CURTAIN)
    .fillRect(-CURTAIN, height, width + 2 * CURTAIN, CURTAIN);
}

function mount(studio: Studio): Drawing<World, PipesEvent> {
  const [fixed, pipes, actors] = [new Layer(studio, 0), new Layer(studio, 10), new Layer(studio, 20)];
  const banner = studio.label({ x: SCREEN.width / 2, y: 124 }, { size: 24, colour: NEON.yellow, outline: NEON.night });
  banner.text.setDepth(60);
  addCurtains(studio);
  let shown: World | undefined;
  let tiles: Sprite[] = [];
  let said = '';

  function draw(world: World): void {
    const isNewBoard = world.board !== shown?.board;
    const isNewColour = isNewBoard || pipeColourOf(world) !== pipeColourOf(shown!);
    if (isNewBoard || world.charges !== shown!.charges) fixed.show(fixedSprites(world));
    if (isNewColour) tiles = pipeSprites(world);
    if (isNewColour || world.ripples !== shown!.ripples) {
      pipes.show(tiles.map((tile) => ({ ...tile, y: tile.y - liftOf(world, tile) })));
    }
    pipes.container.y = 0;
    actors.show([...actorSprites(world, studio.reducedMotion), ...panelSprites(world)]);
    const words = bannerOf(world);
    banner.text.setVisible(words !== null);
    if (words && words('en') !== said) banner.say(words);
    said = words?.('en') ?? said;
    shown = world;
  }

  return { draw, ...effects(studio, pipes.container) };
}

export const view: View<World, PipesEvent> = {
  backdrop: `#${BACKDROP.toString(16).padStart(6, '0')}`,
  art: ART,
  pixelArt: true,
  bounds: () => SCREEN,
  mount,
};
