import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Maximize2, Minimize2, ScanSearch, ZoomIn, ZoomOut } from 'lucide';
import type { BlockEditor, EditorSetup } from '../../../blocks/editor.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { loadFont } from '../../ui/kit/font.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import { loadEditor } from './load-editor.ts';

/** The block editor's place on the page. Blockly loads when it is first opened. */
@define('turtle-blocks')
export class BlocksPanel extends LabElement {
  @property({ attribute: false }) onEdit: () => void = () => undefined;
  @property({ attribute: false }) onBreakpoint: () => void = () => undefined;
  /** Whether the board has given up some of its room. */
  @property({ attribute: false }) isRoomy = false;
  /** Without it, there is no button that asks for more room. */
  @property({ attribute: false }) onRoom?: (isWanted: boolean) => void;
  @state() private isCrowded = false;

  /** Null while a level is opening, so that nobody takes one level's blocks for another's. */
  editor: BlockEditor | null = null;

  private kept: BlockEditor | null = null;
  private opening: Promise<EditorSetup> | null = null;

  async open(setup: Promise<EditorSetup>): Promise<void> {
    this.opening = setup;
    this.editor = null;
    const isStale = (): boolean => this.opening !== setup || !this.isConnected;
    // Blockly measures its words once, so the font has to be there first.
    const loading = [loadEditor(), setup, loadFont(), this.updateComplete] as const;
    const [{ createEditor }, wanted] = await Promise.all(loading);
    if (isStale()) return;
    this.kept ??= createEditor(this.renderRoot.querySelector('div')!, {
      onEdit: () => this.editor && this.onEdit(),
      onBreakpoint: () => this.onBreakpoint(),
      onCrowded: (isCrowded) => (this.isCrowded = isCrowded),
    });
    await this.kept.open(wanted);
    if (!isStale()) this.editor = this.kept;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.kept?.destroy();
    this.kept = this.editor = this.opening = null;
  }

  override render(): TemplateResult {
    return html`<div class="editor"></div>
      <div
        class="zoom"
        ?hidden=${!this.isCrowded && !this.isRoomy && !this.renderRoot.querySelector('.zoom:focus-within')}
      >
        ${iconButton(ZoomOut, this.text('zoomOut'), () => this.editor?.zoom('out'), { classes: 'fine', repeats: true })}
        ${iconButton(ZoomIn, this.text('zoomIn'), () => this.editor?.zoom('in'), { classes: 'fine', repeats: true })}
        ${iconButton(ScanSearch, this.text('zoomFit'), () => this.editor?.zoom('fit'))}
        ${this.onRoom ? this.renderRoomButton() : nothing}
      </div>`;
  }

  private renderRoomButton(): TemplateResult {
    const name = this.text('moreRoom');
    return html`<button
      class="round ${this.isRoomy ? 'primary' : ''}"
      aria-label=${name}
      title=${name}
      aria-pressed=${this.isRoomy}
      @click=${() => this.onRoom!(!this.isRoomy)}
    >
      ${icon(this.isRoomy ? Minimize2 : Maximize2)}
    </button>`;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: block;
        min-height: 0;
        border: 2px solid var(--line);
        border-radius: var(--radius);
        background: var(--card);
      }
      .editor {
        position: absolute;
        inset: 0;
        overflow: clip;
        border-radius: calc(var(--radius) - 2px);
      }
      .zoom {
        position: absolute;
        inset-block-end: 14px;
        inset-inline-end: 14px;
        display: flex;
        gap: 4px;
      }
      /* A phone has no room for these, and can pinch. */
      @container lab (max-width: 470px) {
        .fine {
          display: none;
        }
      }
    `,
  ];
}
