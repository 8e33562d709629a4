import type { Cell } from '../../../core/engine/grid.ts';
import type { Image } from '../../../stage/phaser.ts';
import type { DrawingContext } from '../../../stage/view.ts';
import { centreOf, cratesOf, type Crate } from '../art/jetty.ts';
import type { Rows } from '../tiles.ts';

const DEPTH = 10;

/** The boxes on the stage. They are all alike, so the images are dealt out afresh in reading order. */
export class Crates {
  private readonly images: Image[] = [];
  private crates: readonly Crate[] = [];
  private rows: Rows | null = null;
  private isDisturbed = false;

  constructor(private readonly context: DrawingContext) {}

  get stuck(): number {
    return this.crates.filter(({ art }) => art === 'stuckBox').length;
  }

  draw(rows: Rows): void {
    if (rows === this.rows && !this.isDisturbed) return;
    if (rows !== this.rows) this.crates = cratesOf(rows);
    this.rows = rows;
    this.isDisturbed = false;
    for (const spare of this.images.splice(this.crates.length)) spare.destroy();
    this.crates.forEach(({ cell, art }, index) => {
      const { x, y } = centreOf(cell);
      const image = (this.images[index] ??= this.context.add.image(x, y, art).setDepth(DEPTH));
      image.setTexture(art).setPosition(x, y).setAngle(0).setScale(1);
    });
  }

  /** The images to animate, of all boxes or of those that are `wanted`. The next `draw` puts them back. */
  take(wanted: (crate: Crate) => boolean = () => true): Image[] {
    this.isDisturbed = true;
    return this.images.filter((_, index) => wanted(this.crates[index]!));
  }

  takeAt({ x, y }: Cell): Image[] {
    return this.take(({ cell }) => cell.x === x && cell.y === y);
  }
}
