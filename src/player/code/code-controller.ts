import { css, html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { CodeXml } from 'lucide';
import type { BlockEditor, RunMarks } from '../../../blocks/editor.ts';
import type { Puzzle } from '../../core/engine/level.ts';
import type { Program } from '../../core/language/program.ts';
import type { BlockIndex } from '../../core/language/tree.ts';
import type { Lab } from '../../ui/context/lab.ts';
import { icon } from '../../ui/kit/icons.ts';
import { texts } from './texts.ts';

type Host = HTMLElement & ReactiveControllerHost & { readonly puzzle: Puzzle; readonly editor: BlockEditor | null };

const SETTING = 'showsCode';

/** A blocks player's switch for the text panel, which loads when it is first switched on. */
export class CodeController implements ReactiveController {
  private loading: Promise<unknown> | null = null;

  constructor(
    private readonly host: Host,
    private readonly lab: () => Lab,
  ) {
    host.addController(this);
  }

  private get isOffered(): boolean {
    return !this.lab().preferences.iconsOnly;
  }

  private get isOn(): boolean {
    return this.isOffered && Boolean(this.lab().progress.setting(SETTING));
  }

  hostUpdate(): void {
    this.host.toggleAttribute('shows-code', this.isOn);
    if (this.isOn) this.loading ??= import('./code-panel.ts').catch(this.lab().complain);
  }

  button(): TemplateResult | typeof nothing {
    if (!this.isOffered) return nothing;
    const { lang, progress } = this.lab();
    const name = texts('show')(lang);
    return html`<button
      class="round ${this.isOn ? 'primary' : 'quiet'}"
      aria-label=${name}
      title=${name}
      aria-pressed=${this.isOn}
      @click=${() => progress.choose(SETTING, !this.isOn)}
    >
      ${icon(CodeXml)}
    </button>`;
  }

  panel(program: Program, marks: RunMarks | null): TemplateResult | typeof nothing {
    if (!this.isOn) return nothing;
    const { editor, puzzle } = this.host;
    return html`<turtle-code
      .program=${program}
      .vocabulary=${puzzle.game}
      .marks=${marks}
      .breakpoints=${editor?.breakpoints ?? new Set()}
      .onBreakpoint=${(block: BlockIndex) => editor?.toggleBreakpoint(block)}
    ></turtle-code>`;
  }
}

/** The text shares the blocks' place, under them. */
export const codeStyles = css`
  turtle-code {
    grid-area: blocks;
    z-index: 2;
    align-self: end;
    height: calc(44% - 6px);
  }
  :host([shows-code]) turtle-blocks {
    height: 56%;
  }
  @container lab (max-width: 560px) {
    :host([shows-code]) {
      grid-template-rows: auto minmax(0, 1fr) minmax(0, 3fr) auto auto;
    }
  }
`;
