import type { Image } from '../../../stage/phaser.ts';
import type { DrawingContext } from '../../../stage/view.ts';
import { partsOf, type Part, type Pose } from '../art/pose.ts';

export const DEPTHS = { trail: 10, gem: 20, below: 30, turtle: 40, above: 50 };

/** Images that show a list of parts. It makes more as it needs them, and hides those left over. */
export class Parts {
  private readonly images: Image[] = [];

  constructor(
    private readonly context: DrawingContext,
    private readonly depth: number,
  ) {}

  show(parts: readonly (Part & { readonly alpha?: number })[]): void {
    parts.forEach(({ art, x, y, angle, scale, flipped = false, alpha = 1 }, index) => {
      const image = (this.images[index] ??= this.context.add.image(x, y, art).setDepth(this.depth));
      if (image.texture.key !== art) image.setTexture(art);
      image.setPosition(x, y).setAngle(angle).setScale(scale).setFlipY(flipped).setAlpha(alpha);
    });
    this.images.forEach((image, index) => image.setVisible(index < parts.length));
  }
}

/** The turtle on the stage. Its `x` and `y` are what the camera follows. */
export class Figure {
  x = 0;
  y = 0;
  private readonly parts: Parts;

  constructor(context: DrawingContext) {
    this.parts = new Parts(context, DEPTHS.turtle);
  }

  strike(pose: Pose): void {
    this.x = pose.x;
    this.y = pose.y;
    this.parts.show(partsOf(pose));
  }
}
