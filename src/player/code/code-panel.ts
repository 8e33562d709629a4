import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Check, Copy } from 'lucide';
import type { RunMarks } from '../../../blocks/editor.ts';
import { DIALECT_NAMES, printProgram, textOf, tokensOf, type Dialect } from '../../core/language/print/print.ts';
import type { CodeLine } from '../../core/language/print/printer.ts';
import type { Program } from '../../core/language/program.ts';
import type { BlockIndex } from '../../core/language/tree.ts';
import type { Vocabulary } from '../../core/language/vocabulary.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { iconButton } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import { texts } from './texts.ts';

const SHORT: Record<Dialect, string> = { JavaScript: 'JS', Python: 'Py' };

/** The program as text. It shows what the blocks show: the running line, and the breakpoints. */
@define('turtle-code')
export class CodePanel extends LabElement {
  @property({ attribute: false }) program: Program = [];
  @property({ attribute: false }) vocabulary!: Vocabulary;
  @property({ attribute: false }) marks: RunMarks | null = null;
  @property({ attribute: false }) breakpoints: ReadonlySet<BlockIndex> = new Set();
  @property({ attribute: false }) onBreakpoint: (block: BlockIndex) => void = () => undefined;
  @state() private notice: 'copied' | 'selected' | null = null;

  private lines: readonly CodeLine[] = [];
  private lit: Element | null = null;

  private get dialect(): Dialect {
    return this.lab.progress.setting('dialect') ?? 'JavaScript';
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!['program', 'vocabulary', 'lab'].some((name) => changed.has(name))) return;
    this.lines = printProgram(this.program, this.vocabulary, this.dialect, this.lab.lang);
    this.notice = null;
  }

  /** Scrolls the listing, and never the host's page, to the lit line. */
  protected override updated(): void {
    const lit = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]');
    if (lit && lit !== this.lit) {
      const { listing } = this;
      const least = lit.offsetTop + 2 * lit.offsetHeight - listing.clientHeight;
      listing.scrollTop = Math.min(Math.max(listing.scrollTop, least), lit.offsetTop);
    }
    this.lit = lit;
  }

  private get listing(): HTMLElement {
    return this.renderRoot.querySelector('.listing')!;
  }

  /** There is no clipboard on plain http, or in a frame that forbids it. */
  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(textOf(this.lines));
      this.notice = 'copied';
    } catch {
      getSelection()?.selectAllChildren(this.listing);
      this.notice = 'selected';
    }
  }

  override render(): TemplateResult {
    const { dialect, lines, notice } = this;
    return html`<div class="bar">
        ${DIALECT_NAMES.map(
          (name) =>
            html`<button
              class="dialect"
              aria-label=${name}
              aria-pressed=${name === dialect}
              @click=${() => this.lab.progress.choose('dialect', name)}
            >
              <span class="long">${name}</span><span class="short">${SHORT[name]}</span>
            </button>`,
        )}
        <span role="status">${notice ? this.say(texts(notice)) : nothing}</span>
        ${iconButton(notice === 'copied' ? Check : Copy, this.say(texts('copy')), () => this.copy(), { classes: 'quiet', disabled: !lines.length })}
      </div>
      <div class="listing" role="group" tabindex="0" aria-label=${this.say(texts('title', { dialect }))}>
        ${lines.length ? lines.map((line, index) => this.renderLine(line, index + 1)) : html`<p>${this.say(texts('empty'))}</p>`}
      </div>`;
  }

  private renderLine({ text, block }: CodeLine, line: number): TemplateResult {
    const isLit = block !== null && block === this.marks?.block;
    const tokens = tokensOf(text, this.dialect).map(({ kind, text }) => html`<span class=${kind}>${text}</span>`);
    // A function's own line is never run, so nothing can pause on it.
    const gutter =
      block === null || /^(def|function) /.test(text)
        ? html`<span class="gutter" aria-hidden="true">${line}</span>`
        : html`<button
            class="gutter"
            aria-label=${this.say(texts('pause', { line }))}
            aria-pressed=${this.breakpoints.has(block)}
            @click=${() => this.onBreakpoint(block)}
          >
            ${line}
          </button>`;
    return html`<div class="line ${isLit ? this.marks!.as : ''}" aria-current=${isLit}>
      ${gutter}<code>${tokens}</code>
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: flex;
        overflow: hidden;
        border-radius: var(--radius);
        background: #14292f;
        color: #eef7f3;
        direction: ltr;
        --focus: #ffc93c;
      }
      .bar {
        display: flex;
        flex-direction: column;
        order: 1;
        overflow: hidden auto;
        background: #203d45;
      }
      .bar button {
        min-width: 44px;
        border: 0;
        border-radius: 0;
        background: none;
        box-shadow: none;
        font-size: 15px;
        outline-offset: -3px;
      }
      .bar .round {
        width: 100%;
        margin-top: auto;
      }
      .dialect[aria-pressed='true'] {
        background: #14292f;
        box-shadow: inset -4px 0 #ffc93c;
        color: #ffc93c;
        text-decoration: underline;
      }
      [role='status']:not(:empty) {
        position: absolute;
        inset: auto 112px 10px auto;
        z-index: 1;
        padding: 2px 10px;
        border-radius: 10px;
        background: #ffc93c;
        color: #14292f;
        font-size: 14px;
      }
      .short {
        display: none;
      }
      .listing {
        position: relative;
        flex: 1;
        padding: 8px 0;
        overflow: auto;
        outline-offset: -3px;
      }
      p {
        padding: 8px 16px;
      }
      .line {
        display: flex;
        width: max-content;
        min-width: 100%;
        font:
          500 16px/26px ui-monospace,
          Menlo,
          Consolas,
          monospace;
      }
      code {
        padding-right: 12px;
        font: inherit;
        white-space: pre;
      }
      .gutter {
        display: block;
        flex: none;
        width: 44px;
        min-height: 0;
        margin: 0 8px 0 4px;
        padding: 0;
        border: 0;
        background: none;
        box-shadow: none;
        color: #a5c0bb;
        text-align: center;
        outline-offset: -3px;
        -webkit-user-select: none;
        user-select: none;
      }
      .gutter[aria-pressed='true'] {
        background: #c42f2f;
        color: #fff;
        outline: 2px solid #fff;
        outline-offset: -2px;
      }
      .running,
      .problem {
        background: #3d4a26;
        outline: 2px solid #ffc93c;
        outline-offset: -2px;
      }
      .problem {
        background: #57262a;
        outline: 2px dashed #ff9d94;
      }
      .keyword {
        color: #ffa8d2;
        font-weight: 700;
      }
      .call {
        color: #93d3ff;
      }
      .number {
        color: #c2ec8b;
      }
      .text {
        color: #ffd98a;
      }
      .comment {
        color: #a5c0bb;
        font-style: italic;
      }
      @container lab (max-width: 760px) {
        .long {
          display: none;
        }
        .short {
          display: inline;
        }
        .bar button {
          padding: 0;
        }
        .line {
          font-size: 14px;
          line-height: 24px;
        }
      }
    `,
  ];
}
