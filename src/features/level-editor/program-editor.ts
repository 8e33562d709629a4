import { dequal } from 'dequal';
import { css, html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { EditorSetup } from '../../../blocks/editor.ts';
import type { Game } from '../../core/engine/game.ts';
import type { Program } from '../../core/language/program.ts';
import type { Offer } from '../../core/language/vocabulary.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { keepWorkspace, workspaceFor, type WorkspacePlace } from '../../data/library/my-workspaces.ts';
import '../../player/level/blocks-panel.ts';
import type { BlocksPanel } from '../../player/level/blocks-panel.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { base } from '../../ui/styles/base.ts';

/** One of a level's programs, built in the same editor as the pupil's. Loose and unfinished blocks are kept too. */
@define('turtle-program-editor')
class ProgramEditor extends LabElement {
  @property({ attribute: false }) place!: WorkspacePlace;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) offer!: Offer;
  @property({ attribute: false }) program: Program = [];
  /** What the blocks are for. */
  @property() tip = '';
  @property({ attribute: false }) onProgram!: (program: Program) => void;

  @state() private unfinished: Phrase | null = null;
  @query('turtle-blocks') private blocks!: BlocksPanel;

  /** What the block editor holds. It is opened again only when the level says otherwise, as after an undo. */
  private held: (Pick<EditorSetup, 'offer' | 'lang'> & { program: Program }) | null = null;

  protected override updated(): void {
    const { game, lab, offer, program } = this;
    const wanted = { offer, program, lang: lab.lang };
    if (dequal(wanted, this.held)) return;
    this.held = wanted;
    const draft = workspaceFor(lab.progress, this.place, program);
    const contents = draft ? { draft } : { program };
    const setup = { offer, contents, lang: lab.lang, vocabulary: game, iconsOnly: false, teachDragging: false };
    this.blocks.open(Promise.resolve({ ...setup, mode: 'edit' })).then(
      () => (this.unfinished = this.blocks.editor?.unfinished?.why ?? null),
      (error: unknown) => lab.complain(error),
    );
  }

  private onEdit(): void {
    const { draft, program, unfinished } = this.blocks.editor!;
    this.unfinished = unfinished?.why ?? null;
    if (!unfinished) {
      this.held = { ...this.held!, program };
      this.program = program;
      this.onProgram(program);
    }
    keepWorkspace(this.lab.progress, this.place, this.program, draft);
  }

  override render(): TemplateResult {
    const { unfinished } = this;
    return html`
      <p role="status" class=${unfinished ? 'trouble' : ''}>${unfinished ? this.say(unfinished) : this.tip}</p>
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
