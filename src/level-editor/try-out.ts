import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { html as staticHtml } from 'lit/static-html.js';
import { Blocks, Hand, Pencil } from 'lucide';
import { define } from '../elements/define.ts';
import { icon, iconButton } from '../elements/icons.ts';
import { LabElement } from '../elements/lab.ts';
import { benchFor } from '../elements/level/benches.ts';
import { HandBench } from '../elements/level/hand-bench.ts';
import type { Workbench } from '../elements/level/workbench.ts';
import '../elements/shell/top-bar.ts';
import { playAnswer, withAnswerInPlace } from '../elements/show-answer.ts';
import { base } from '../elements/styles/base.ts';
import type { Answer, Level, Puzzle } from '../engine/level.ts';
import { isRecording } from '../engine/recording.ts';
import type { Result } from '../engine/run.ts';
import { editorRoute } from './route.ts';
import { texts } from './texts.ts';

/** The level as a pupil meets it, or its answer playing. Nothing is added to anyone's progress. */
@define('turtle-try-out')
class TryOut extends LabElement {
  @property({ attribute: false }) puzzle!: Puzzle;
  @property() heading = '';
  @property({ type: Boolean }) playsAnswer = false;
  @property({ attribute: false }) onWin!: (answer: Answer) => void;

  @state() private isByHand = false;
  private shown!: Puzzle;

  private get answer(): Level['solution'] {
    return this.playsAnswer ? this.puzzle.level.solution : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('puzzle')) return;
    const { answer } = this;
    const { level } = this.puzzle;
    this.isByHand = answer ? isRecording(answer) : (level.byHand ?? false);
    // With no answer yet there are no blocks to shuffle, so the author writes one.
    const hasNoBlocks = level.kind === 'order' && !level.starter && level.par === undefined;

    this.shown = answer || hasNoBlocks ? withAnswerInPlace(this.puzzle, answer) : this.puzzle;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('puzzle')) void this.begin();
  }

  private async begin(): Promise<void> {
    const { answer } = this;
    const bench = this.renderRoot.querySelector<Workbench | HandBench>('.bench')!;
    await bench.ready;
    if (bench instanceof HandBench) bench.focus();
    if (answer) await playAnswer(bench, answer);
  }

  override render(): TemplateResult {
    const { isByHand, shown } = this;
    const onward = { name: texts('backToEditing'), go: () => this.lab.go(editorRoute(shown.level.id)) };
    const onResult = ({ outcome }: Result, answer: Answer): unknown => outcome === 'win' && this.onWin(answer);
    const tag = benchFor(shown.level, isByHand);
    const swap = (): unknown => (this.isByHand = !isByHand);
    return html`
      <turtle-top-bar .heading=${this.heading}>
        <button slot="logo" class="sunny" @click=${onward.go}>${icon(Pencil)} ${this.say(onward.name)}</button>
        ${shown.level.byHand ? iconButton(isByHand ? Blocks : Hand, this.text(isByHand ? 'useBlocks' : 'useHands'), swap, { classes: 'quiet' }) : nothing}
      </turtle-top-bar>
      ${staticHtml`<${tag} class="bench" .puzzle=${shown} .course=${null} .onward=${onward} .onResult=${onResult}></${tag}>`}
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .bench {
        flex: 1;
      }
    `,
  ];
}
