import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Puzzle } from '../../core/engine/level.ts';
import type { LevelEntry } from '../../data/curriculum/course.ts';
import { pictureOf } from '../../games/registry/load-parts.ts';
import { loadPuzzle } from '../../games/registry/load-puzzle.ts';
import { define } from './define.ts';

/** A still picture of a board. Nothing is loaded or drawn until it comes into view. */
@define('turtle-thumbnail')
class Thumbnail extends LitElement {
  @property({ attribute: false }) source!: LevelEntry | Puzzle;
  @property({ type: Number }) board = 0;
  @state() private picture: string | null = null;

  private readonly inView = new IntersectionObserver((entries) => {
    // A level that cannot be read says why when it is opened. Its thumbnail just stays blank.
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.draw().catch(() => undefined);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.picture) this.inView.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inView.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('source') && !changed.has('board')) return;
    this.picture = null;
    this.inView.observe(this);
  }

  private async draw(): Promise<void> {
    const { source, board } = this;
    this.inView.disconnect();
    const { game, level } = 'load' in source ? await loadPuzzle(await source.load()) : source;
    const picture = await pictureOf(game.id, game.start(level.boards[board], level));
    if (source === this.source && board === this.board) this.picture = picture;
  }

  override render(): unknown {
    return this.picture ? html`<img src=${this.picture} alt="" draggable="false" />` : nothing;
  }

  static override styles = css`
    :host {
      display: block;
      overflow: hidden;
      background: var(--backing);
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
    }
  `;
}
