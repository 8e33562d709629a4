import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { BlockEditor, EditorSetup } from '../../../blocks/editor.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { loadFont } from '../../ui/kit/font.ts';
import { loadEditor } from './load-editor.ts';

/** The block editor's place on the page. Blockly loads when it is first opened. */
@define('turtle-blocks')
export class BlocksPanel extends LabElement {
  @property({ attribute: false }) onEdit: () => void = () => undefined;
  @property({ attribute: false }) onBreakpoint: () => void = () => undefined;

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
    return html`<div class="editor"></div>`;
  }

  static override styles = css`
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
  `;
}
