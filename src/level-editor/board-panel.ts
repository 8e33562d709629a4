import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CopyPlus, Hand, Minus, MoveHorizontal, MoveVertical, Plus, Trash2, ZoomIn, ZoomOut } from 'lucide';
import { define } from '../elements/define.ts';
import { icon, iconButton } from '../elements/icons.ts';
import { base } from '../elements/styles/base.ts';
import '../elements/thumbnail.ts';
import type { Game } from '../engine/game.ts';
import type { Level } from '../engine/level.ts';
import { LIMITS } from '../input/limits.ts';
import { svgUrl } from '../stage/picture.ts';
import './canvas.ts';
import { EditorElement } from './editor-element.ts';
import { boardOf, fitsPalette, pictureOf, resized, sheetOf, sizeOf, type Size } from './painting.ts';
import type { Brush, Palette, Sheet } from './palette.ts';

/** A board with a longer side than this has squares too small for a finger on a phone. */
const LONGEST_WITHOUT_ZOOM = 8;
const MOST_IN_TWO_COLUMNS = 10;
const ONE_SQUARE = { x: 0, y: 0, width: 1, height: 1 };

/** The brushes, the board, its size, and the level's other boards. */
@define('turtle-board-panel')
export class BoardPanel extends EditorElement {
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) palette: Palette | null = null;
  @property({ type: Number }) board = 0;
  @property({ attribute: false }) onBoards!: (boards: readonly unknown[], shown: number) => void;

  /** Null while a finger is for scrolling. */
  @state() private brush: Brush | null = null;
  @state() private isClose = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('palette')) this.brush = this.palette?.brushes[1] ?? null;
  }

  private paint(sheet: Sheet): void {
    this.onBoards(this.level.boards.with(this.board, boardOf(this.palette!, sheet)), this.board);
  }

  private zoom(): void {
    this.isClose = !this.isClose;
    this.brush ??= this.palette!.brushes[1]!;
  }

  override render(): TemplateResult {
    const { board, brush, isClose, palette } = this;
    const given = this.level.boards[board];
    const sheet = palette && sheetOf(palette, given);
    if (!sheet || !fitsPalette(palette, sizeOf(sheet))) return this.renderUnpaintable();
    const canZoom = isClose || Math.max(...Object.values(sizeOf(sheet))) > LONGEST_WITHOUT_ZOOM;
    return html`
      <div
        class="brushes ${palette.brushes.length > MOST_IN_TWO_COLUMNS ? 'many' : ''}"
        role="group"
        aria-label=${this.words('brushes')}
      >
        ${isClose ? html`<button aria-pressed=${!brush} @click=${() => (this.brush = null)}>${icon(Hand)} ${this.words('scroll')}</button>` : nothing}
        ${palette.brushes.map((each) => this.renderBrush(palette, each))}
      </div>
      <turtle-canvas
        .palette=${palette}
        .sheet=${guard([given], () => sheet)}
        .brush=${brush}
        .isClose=${isClose}
        .onPaint=${(painted: Sheet) => this.paint(painted)}
      ></turtle-canvas>
      <p class="tip">${brush?.tip ? this.say(brush.tip) : this.words(brush ? 'howToPaint' : 'howToScroll')}</p>
      <div class="tools">
        ${this.renderSide(palette, sheet, 'width')} ${this.renderSide(palette, sheet, 'height')}
        ${canZoom ? iconButton(isClose ? ZoomOut : ZoomIn, this.words(isClose ? 'zoomOut' : 'zoomIn'), () => this.zoom()) : nothing}
        ${this.renderBoards()}
      </div>
    `;
  }

  private renderUnpaintable(): TemplateResult {
    const { board, game, level, palette } = this;
    const why = palette
      ? this.words('tooLargeToPaint', { limit: palette.sides!.most })
      : this.words('noPalette', { game: game.title });
    return html`
      <turtle-thumbnail .source=${guard([level.boards], () => ({ game, level }))} .board=${board}></turtle-thumbnail>
      <p class="tip card">${why}</p>
      <div class="tools">${level.boards.length > 1 ? this.renderBoards() : nothing}</div>
    `;
  }

  private renderBrush(palette: Palette, brush: Brush): TemplateResult {
    const tile = brush.tiles[0]!;
    const picture = (): string => svgUrl(pictureOf(palette, { rows: [tile] }, brush.frame ?? ONE_SQUARE));
    return html`<button aria-pressed=${brush === this.brush} @click=${() => (this.brush = brush)}>
      <img src=${guard([brush], picture)} alt="" draggable="false" /> ${this.say(brush.name)}
      ${tile.trim() ? html`<kbd aria-hidden="true">${tile}</kbd>` : nothing}
    </button>`;
  }

  private renderSide(palette: Palette, sheet: Sheet, side: keyof Size): unknown {
    if (!palette.sides) return nothing;
    const size = sizeOf(sheet);
    const by = (step: number) => () => this.paint(resized(palette, sheet, { ...size, [side]: size[side] + step }));
    const [less, more] = side === 'width' ? (['narrower', 'wider'] as const) : (['shorter', 'taller'] as const);
    return html`<div class="side" role="group" aria-label=${this.words(side)}>
      ${iconButton(Minus, this.words(less), by(-1), { classes: 'quiet', disabled: size[side] <= palette.sides.least })}
      ${icon(side === 'width' ? MoveHorizontal : MoveVertical)} <output>${size[side]}</output>
      ${iconButton(Plus, this.words(more), by(1), { classes: 'quiet', disabled: size[side] >= palette.sides.most })}
    </div>`;
  }

  private renderBoards(): TemplateResult {
    const { board, onBoards, palette } = this;
    const { boards } = this.level;
    const add = (): void => onBoards(boards.toSpliced(board + 1, 0, boards[board]), board + 1);
    const remove = (): void => onBoards(boards.toSpliced(board, 1), Math.max(0, board - 1));
    const tab = (_: unknown, index: number): TemplateResult =>
      html`<button
        class="round"
        aria-label=${this.words('boardNumber', { board: index + 1 })}
        aria-pressed=${index === board}
        @click=${() => onBoards(boards, index)}
      >
        ${index + 1}
      </button>`;
    return html`<div class="boards" role="group" aria-label=${this.words('boards')}>
      ${boards.length > 1 ? boards.map(tab) : nothing}
      ${
        palette && boards.length < LIMITS.boards
          ? html`<button title=${this.words('whyBoards')} @click=${add}>
              ${icon(CopyPlus)} ${this.words('addBoard')}
            </button>`
          : nothing
      }
      ${boards.length > 1 ? iconButton(Trash2, this.words('removeBoard'), remove) : nothing}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: 'brushes' auto 'board' minmax(190px, 1fr) 'tip' auto 'tools' auto / minmax(0, 1fr);
        gap: 6px;
        padding: 3px;
        overflow: auto;
      }
      turtle-canvas,
      turtle-thumbnail {
        grid-area: board;
        border-radius: var(--radius);
      }
      turtle-thumbnail {
        contain: size;
      }
      .brushes {
        grid-area: brushes;
        display: flex;
        justify-content: safe center;
        gap: clamp(3px, 0.6cqw, 8px);
        padding: 3px 0;
        overflow-x: auto;
      }
      .brushes button {
        position: relative;
        flex: 1 0 44px;
        flex-direction: column;
        justify-content: start;
        gap: 2px;
        max-width: 84px;
        padding: 3px 1px;
        border-radius: 12px;
        font-size: clamp(11px, 1.5cqw, 14px);
        line-height: 1.05;
      }
      .brushes :is(img, .icon) {
        width: clamp(34px, 5.4cqw, 42px);
        height: clamp(34px, 5.4cqw, 42px);
        border-radius: 8px;
        stroke-width: 1.6;
      }
      button[aria-pressed='true'] {
        border-color: var(--ink);
        background: var(--sun);
        box-shadow: inset 0 0 0 1px var(--ink);
      }
      kbd {
        position: absolute;
        inset: 1px 2px auto auto;
        padding: 0 2px;
        border-radius: 4px;
        background: var(--card);
        font-size: 12px;
      }
      .tip {
        grid-area: tip;
        color: var(--soft-ink);
        font-size: 14px;
        text-align: center;
      }
      .tip.card {
        padding: 12px;
        color: inherit;
        font-size: 16px;
      }
      .tools,
      .boards,
      .side {
        display: flex;
        align-items: center;
      }
      .tools,
      .boards {
        grid-area: tools;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
      }
      .side {
        border-radius: 22px;
        background: var(--card);
        box-shadow: inset 0 0 0 2px var(--line);
      }
      output {
        min-width: 22px;
        text-align: end;
      }
      @container lab (min-width: 900px) {
        :host {
          grid-template: 'brushes board' minmax(190px, 1fr) 'brushes tip' auto 'brushes tools' auto / auto minmax(
              0,
              1fr
            );
        }
        .brushes {
          display: grid;
          grid-template-columns: repeat(2, 68px);
          align-content: start;
          gap: 6px;
          padding: 0 3px 3px 0;
          overflow: hidden auto;
        }
        .brushes.many {
          grid-template-columns: repeat(3, 58px);
          gap: 4px;
        }
      }
      @container lab (max-width: 560px) {
        kbd {
          display: none;
        }
      }
    `,
  ];
}
