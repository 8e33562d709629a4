import { dequal } from 'dequal';
import { css, html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { EditorSetup } from '../../../blocks/editor.ts';
import type { Game } from '../../core/engine/game.ts';
import { offerOf, type Level } from '../../core/engine/level.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import '../../player/level/blocks-panel.ts';
import type { BlocksPanel } from '../../player/level/blocks-panel.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { base } from '../../ui/styles/base.ts';
import { texts } from './texts.ts';

/** The blocks that the pupil starts with, built in the same editor as theirs. */
@define('turtle-starter-panel')
class StarterPanel extends LabElement {
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) onChange!: (fields: Partial<Level>) => void;

  @state() private unfinished: Phrase | null = null;
  @query('turtle-blocks') private blocks!: BlocksPanel;

  /** What the block editor holds. It is opened again only when the level says otherwise, as after an undo. */
  private held: Pick<EditorSetup, 'offer' | 'contents' | 'lang'> | null = null;

  protected override updated(): void {
    const wanted = { offer: offerOf(this), contents: { program: this.level.starter ?? [] }, lang: this.lab.lang };
    if (dequal(wanted, this.held)) return;
    this.held = wanted;
    const setup = { ...wanted, vocabulary: this.game, mode: 'edit', iconsOnly: false, teachDragging: false } as const;
    this.blocks.open(Promise.resolve(setup)).then(
      () => (this.unfinished = null),
      (error: unknown) => this.lab.complain(error),
    );
  }

  private onEdit(): void {
    const { program, unfinished } = this.blocks.editor!;
    this.unfinished = unfinished?.why ?? null;
    if (unfinished) return;
    this.held = { ...this.held!, contents: { program } };
    this.onChange({ starter: program.length ? program : undefined });
  }

  override render(): TemplateResult {
    const { level, unfinished } = this;
    return html`
      <p role="status" class=${unfinished ? 'trouble' : ''}>
        ${unfinished ? this.say(unfinished) : this.say(texts(`starter-${level.kind ?? 'write'}`))}
      </p>
      <turtle-blocks .onEdit=${() => this.onEdit()}></turtle-blocks>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(220px, 1fr) / minmax(0, 1fr);
        gap: 6px;
        overflow: auto;
      }
      p {
        padding: 0 6px;
        color: var(--soft-ink);
        font-size: 15px;
      }
      .trouble {
        color: var(--trouble);
      }
    `,
  ];
}
