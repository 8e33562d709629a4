import './phaser-text.ts';
import type { Image, Text } from './phaser.ts';
import type { ArtPiece, Piece, WordsPiece } from './pieces.ts';
import type { Label, DrawingContext } from './view.ts';

/** Game objects of one look, kept from frame to frame. The first `used` are on show. */
interface Pool<Item> {
  readonly items: Item[];
  used: number;
}

function draw<Item>(pools: Map<string, Pool<Item>>, look: string, make: () => Item): Item {
  const pool = pools.get(look) ?? { items: [], used: 0 };
  pools.set(look, pool);
  return (pool.items[pool.used++] ??= make());
}

/** Shows a list of pieces between `depth` and `depth + 1`, making game objects only when it runs out of them. */
export class PieceLayer {
  private readonly images = new Map<string, Pool<Image>>();
  private readonly labels = new Map<string, Pool<Label>>();

  constructor(
    private readonly context: DrawingContext,
    private readonly depth: number,
  ) {}

  show(pieces: readonly Piece[]): void {
    for (const pool of [...this.images.values(), ...this.labels.values()]) pool.used = 0;
    pieces.forEach((piece, index) => {
      const shown = 'art' in piece ? this.image(piece) : this.text(piece);
      const depth = this.depth + index / 1000;
      // Setting a depth, even to what it was, has Phaser sort everything again.
      if (shown.depth !== depth) shown.setDepth(depth);
      shown.setPosition(piece.x, piece.y);
      shown.setVisible(true);
    });
    for (const { items, used } of this.images.values()) items.slice(used).forEach((image) => image.setVisible(false));
    for (const { items, used } of this.labels.values()) items.slice(used).forEach(({ text }) => text.setVisible(false));
  }

  private image({ art, scale = 1, angle = 0, mirrored = false, alpha = 1 }: ArtPiece): Image {
    const image = draw(this.images, art, () => this.context.add.image(0, 0, art));
    return image.setScale(scale).setAngle(angle).setFlipX(mirrored).setAlpha(alpha);
  }

  private text(piece: WordsPiece): Text {
    const { words, colour, outline, scale = 1, width = Infinity } = piece;
    // Words are written at the size they are shown, since enlarging them afterwards would blur them.
    const size = Math.round(piece.size * scale);
    const label = draw(this.labels, `${size} ${colour} ${outline}`, () =>
      this.context.label(piece, { size, colour, outline }),
    );
    label.say(words);
    return label.text.setScale(Math.min(1, (width * scale) / label.text.width));
  }
}
