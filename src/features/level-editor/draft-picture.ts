import { css, html, LitElement, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Level } from '../../core/engine/level.ts';
import { loadGame, pictureOf as pictureOfWorld } from '../../games/registry/load-parts.ts';
import { loadPalette } from '../../games/registry/palettes.ts';
import type { Box } from '../../stage/art.ts';
import { boxAround, centreOf } from '../../stage/framing.ts';
import { svgUrl } from '../../stage/picture.ts';
import { define } from '../../ui/kit/define.ts';
import { fitsPalette, frameOf, pictureOf, sheetOf, sizeOf } from './painting.ts';

/** A small picture of a level's first board. Unlike a thumbnail, it can show one that is not finished. */
@define('turtle-draft-picture')
class DraftPicture extends LitElement {
  @property({ attribute: false }) level!: Level;
  @state() private picture: string | null = null;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('level')) return;
    const { level } = this;
    // A level that cannot be drawn says why when it is opened.
    pictureOfDraft(level).then(
      (picture) => level === this.level && (this.picture = picture),
      () => undefined,
    );
  }

  override render(): unknown {
    return this.picture && html`<img src=${this.picture} alt="" draggable="false" />`;
  }

  static override styles = css`
    img {
      display: block;
      width: 100%;
      height: 100%;
    }
  `;
}

/** The least box round `frame` that is 3 wide to 2 high, so that the backdrop fills the card. */
function cardShaped(frame: Box): Box {
  const height = Math.max(frame.height, frame.width / 1.5);
  return boxAround(centreOf(frame), height * 1.5, height, frame);
}

async function pictureOfDraft(level: Level): Promise<string> {
  const palette = await loadPalette(level.game);
  const sheet = palette && sheetOf(palette, level.boards[0]);
  if (sheet && fitsPalette(palette, sizeOf(sheet)))
    return svgUrl(pictureOf(palette, sheet, cardShaped(frameOf(palette, sheet))));
  return pictureOfWorld(level.game, (await loadGame(level.game)).start(level.boards[0], level));
}
