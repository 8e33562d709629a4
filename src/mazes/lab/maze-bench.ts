import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { Box, RotateCcw, SkipForward, StepBack } from 'lucide';
import { define } from '../../elements/define.ts';
import { icon, iconButton } from '../../elements/icons.ts';
import { LabElement } from '../../elements/lab.ts';
import { handBenchStyles } from '../../elements/level/hand-bench-styles.ts';
import { HandInput } from '../../elements/level/hand-input.ts';
import { narration } from '../../elements/level/narration.ts';
import { speechBubble, speechStyles, type Onward, type Speech } from '../../elements/level/speech.ts';
import '../../elements/level/touch-pad.ts';
import * as deck from '../../elements/level/transport.ts';
import { base } from '../../elements/styles/base.ts';
import type { Heading } from '../../engine/grid.ts';
import { controls } from '../../games/turtle/controls.ts';
import { createStage, type PhaserStage } from '../../stage/create-stage.ts';
import type { MazePlan } from '../plan.ts';
import { walking } from '../walk.ts';
import { mazeRoute, type Mode } from './route.ts';
import { texts } from './texts.ts';
import { Visit } from './visit.ts';

const ARROWS = controls.buttons.filter(({ button }) => button === 'forward');

/** One maze on a stage, with the controls for carving it, walking it or dropping blocks in it. */
@define('turtle-maze-bench')
export class MazeBench extends LabElement {
  @property({ attribute: false }) plan!: MazePlan;
  @property({ attribute: false }) mode!: Exclude<Mode, 'program'>;
  @property({ attribute: false }) newMaze!: Onward;
  @query('.stage') private area!: HTMLElement;

  private visit!: Visit;
  private stage: PhaserStage | null = null;
  private opening: Promise<void> | null = null;
  private showsSearch = false;
  private readonly input = new HandInput(this, {
    controls: () => (this.mode === 'carve' ? [] : ARROWS),
    onPress: ({ pad }, isRepeat) => (isRepeat && this.visit.walker.isPlaying) || this.visit.steer(pad as Heading),
    onFocusLost: () => {},
  });

  get ready(): Promise<void> {
    return this.updateComplete.then(() => this.opening ?? undefined);
  }

  override focus(): void {
    this.area?.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visit?.leave();
    this.stage?.destroy();
    this.stage = this.opening = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('plan')) {
      this.visit?.leave();
      this.opening = null;
      this.visit = new Visit(this.plan, {
        speed: () => deck.speedOf(this.lab.progress),
        showsSearch: () => this.showsSearch,
        onChange: () => this.requestUpdate(),
      });
    }
    if (this.visit.mode !== this.mode) this.visit.switchTo(this.mode);
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const { lab, visit } = this;
    const stage = (this.stage ??= createStage(this.area, {
      onInputs: () => {},
      onPick: (cell) => void this.visit.pick(cell).catch(lab.complain),
    }));
    stage.lang = lab.lang;
    stage.muted = lab.progress.setting('muted') ?? false;
    stage.byHand = this.mode !== 'carve';
    this.opening ??= visit.present(stage).catch(lab.fail);
  }

  private get speech(): Speech {
    const { mode, visit } = this;
    const { ending, actions } = visit.transport.scene.moment;
    if (ending && mode !== 'drop')
      return { mood: 'happy', words: texts(mode === 'carve' ? 'carved' : 'walked', { count: actions }) };
    return { mood: visit.news?.isRefusal ? 'oops' : 'calm', words: visit.news?.words ?? texts(`${mode}Task`) };
  }

  override render(): TemplateResult {
    const { lab, mode, plan, visit } = this;
    const walkIt = { name: texts('walk'), go: () => lab.go(mazeRoute(plan, 'walk')) };
    const onSwipe = (event: PointerEvent): void => this.input.onSwipe(event);
    return html`
      ${speechBubble(lab, this.speech, mode === 'carve' ? walkIt : this.newMaze)}
      <div
        class="stage ${mode}"
        tabindex="0"
        role="application"
        aria-label=${this.say(texts('area', { ...plan }))}
        @pointerdown=${(event: PointerEvent) => (this.focus(), onSwipe(event))}
        @pointerup=${onSwipe}
        @pointercancel=${onSwipe}
      ></div>
      ${mode === 'carve' ? html`<div class="status">${deck.timeline(visit.carver, lab.lang)} ${deck.speedButton(lab)}</div>` : nothing}
      <div class="transport">
        ${{ carve: this.renderCarving, walk: this.renderWalking, drop: this.renderDropping }[mode].call(this)}
      </div>
      <div class="pads" ?hidden=${mode === 'carve'}>
        <turtle-touch-pad .controls=${ARROWS} .input=${this.input}></turtle-touch-pad>
      </div>
      ${mode === 'walk' ? narration({ level: visit.level, game: walking }, visit.walker, [], lab.lang) : nothing}
    `;
  }

  private renderCarving(): TemplateResult {
    const { carver } = this.visit;
    const { lang } = this.lab;
    return html`${deck.transportButtons(carver, lang, deck.playButton(carver, lang))}
    ${iconButton(SkipForward, texts('skip')(lang), () => carver.seek(carver.lastIndex))}`;
  }

  private renderWalking(): TemplateResult {
    const { visit } = this;
    const toggle = (): void => {
      this.showsSearch = !this.showsSearch;
      visit.clear();
    };
    return html`${iconButton(RotateCcw, this.text('reset'), () => visit.walker.reset())}
      ${iconButton(StepBack, this.text('stepBack'), () => visit.walker.stepBack(), { repeats: true })}
      <label
        ><input
          type="checkbox"
          role="switch"
          .checked=${this.showsSearch}
          @change=${toggle}
        />${this.say(texts('showSearch'))}</label
      >
      ${deck.speedButton(this.lab)}`;
  }

  private renderDropping(): TemplateResult {
    const { lab, visit } = this;
    return html`${iconButton(RotateCcw, this.say(texts('clear')), () => visit.clear())}
      <button class="primary run" data-repeats @click=${() => visit.dropAtTurtle().catch(lab.complain)}>
        ${icon(Box)} ${this.say(texts('dropOne'))}
      </button>
      <output>${this.say(texts('blocks', { count: visit.blockCount }))}</output>`;
  }

  static override styles = [
    base,
    speechStyles,
    deck.transportStyles,
    handBenchStyles,
    css`
      .stage {
        position: relative;
        grid-area: view;
        overflow: hidden;
        border-radius: var(--radius);
        background: var(--line);
        outline-offset: 0;
        direction: ltr;
      }
      .stage:not(.carve) {
        cursor: pointer;
        touch-action: none;
      }
      label {
        display: flex;
        flex: 1;
        align-items: center;
        justify-content: center;
        gap: 8px;
        min-height: 44px;
        font-size: 15px;
        cursor: pointer;
      }
      label input {
        flex: none;
        width: 24px;
        height: 24px;
        margin: 0;
      }
      output {
        font-size: 15px;
      }
      .run {
        font-size: 18px;
      }
      /* On a phone, swipes do the pad's work and the maze needs the room. */
      @container lab (max-height: 700px) and (max-width: 559px) {
        .pads {
          display: none;
        }
      }
    `,
  ];
}
