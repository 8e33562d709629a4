import type { Container, Image } from '../../../stage/phaser.ts';
import type { Studio } from '../../../stage/view.ts';
import type { Sprite } from '../art/sprite.ts';

/** Shows a list of sprites. It keeps its images from one list to the next, so a frame makes no game objects. */
export class Layer {
  readonly container: Container;
  private readonly images: Image[] = [];

  constructor(
    private readonly studio: Studio,
    depth: number,
  ) {
    this.container = studio.add.container(0, 0).setDepth(depth);
  }

  show(sprites: readonly Sprite[]): void {
    sprites.forEach(({ art, x, y, flipX = false, flipY = false }, index) => {
      const image = (this.images[index] ??= this.addImage(art));
      if (image.texture.key !== art) image.setTexture(art);
      image.setPosition(x, y).setFlip(flipX, flipY).setVisible(true);
    });
    for (const spare of this.images.slice(sprites.length)) spare.setVisible(false);
  }

  private addImage(art: string): Image {
    const image = this.studio.add.image(0, 0, art);
    this.container.add(image);
    return image;
  }
}
