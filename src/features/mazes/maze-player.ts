import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { Box, RotateCcw, SkipForward, StepBack } from 'lucide';
import type { Heading } from '../../core/engine/grid.ts';
import { controls } from '../../games/turtle/controls.ts';
import type { MazePlan } from '../../games/turtle/maze/plan.ts';
import { HandInput } from '../../player/level/hand-input.ts';
import { handPlayerStyles } from '../../player/level/hand-player-styles.ts';
import { narration } from '../../player/level/narration.ts';
import * as playback from '../../player/level/playback-controls.ts';
import '../../player/level/touch-pad.ts';
import { speechBubble, speechStyles, type NextLink, type Speech } from '../../player/speech/speech-bubble.ts';
import { createStage, type PhaserStage } from '../../stage/create-stage.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import { MazeSession } from './maze-session.ts';
import { mazeRoute, type Mode } from './route.ts';
import { texts } from './texts.ts';
import { walking } from './walk.ts';

const ARROWS = controls.buttons.filter(({ button }) => button === 'forward');

/** One maze on a stage, with the controls for carving it, walking it or dropping blocks in it. */
@define('turtle-maze-player')
export class MazePlayer extends LabElement {
  @property({ attribute: false }) plan!: MazePlan;
  @property({ attribute: false }) mode!: Exclude<Mode, 'program'>;
  @property({ attribute: false }) newMaze!: NextLink;
  @query('.stage') private area!: HTMLElement;

  private session!: MazeSession;
  private stage: PhaserStage | null = null;
  private opening: Promise<void> | null = null;
  private showsSearch = false;
  private readonly input = new HandInput(this, {
    controls: () => (this.mode === 'carve' ? [] : ARROWS),
    onPress: ({ pad }, isRepeat) => (isRepeat && this.session.walker.isPlaying) || this.session.steer(pad as Heading),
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
    this.session?.leave();
    this.stage?.destroy();
    this.stage = this.opening = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('plan')) {
      this.session?.leave();
      this.opening = null;
      this.session = new MazeSession(this.plan, {
        speed: () => playback.speedOf(this.lab.progress),
        showsSearch: () => this.showsSearch,
        onChange: () => this.requestUpdate(),
      });
    }
    if (this.session.mode !== this.mode) this.session.switchTo(this.mode);
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const { lab, session } = this;
    const stage = (this.stage ??= createStage(this.area, {
      onInputs: () => {},
      onPick: (cell) => void this.session.pick(cell).catch(lab.complain),
    }));
    stage.lang = lab.lang;
    stage.muted = lab.progress.setting('muted') ?? false;
    stage.byHand = this.mode !== 'carve';
    this.opening ??= session.present(stage).catch(lab.fail);
  }

  private get speech(): Speech {
    const { mode, session } = this;
    const { ending, actions } = session.playback.scene.moment;
    if (ending && mode !== 'drop')
      return { mood: 'happy', words: texts(mode === 'carve' ? 'carved' : 'walked', { count: actions }) };
    return { mood: session.notice?.isRefusal ? 'oops' : 'calm', words: session.notice?.words ?? texts(`${mode}Task`) };
  }

  override render(): TemplateResult {
    const { lab, mode, plan, session } = this;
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
      ${mode === 'carve' ? html`<div class="status">${playback.timeline(session.carver, lab.lang)} ${playback.speedButton(lab)}</div>` : nothing}
      <div class="playback">
        ${{ carve: this.renderCarving, walk: this.renderWalking, drop: this.renderDropping }[mode].call(this)}
      </div>
      <div class="pads" ?hidden=${mode === 'carve'}>
        <turtle-touch-pad .controls=${ARROWS} .input=${this.input}></turtle-touch-pad>
      </div>
      ${mode === 'walk' ? narration({ level: session.level, game: walking }, session.walker, [], lab.lang) : nothing}
    `;
  }

  private renderCarving(): TemplateResult {
    const { carver } = this.session;
    const { lang } = this.lab;
    return html`${playback.playbackButtons(carver, lang, playback.playButton(carver, lang))}
    ${iconButton(SkipForward, texts('skip')(lang), () => carver.seek(carver.lastIndex))}`;
  }

  private renderWalking(): TemplateResult {
    const { session } = this;
    const toggle = (): void => {
      this.showsSearch = !this.showsSearch;
      session.clear();
    };
    return html`${iconButton(RotateCcw, this.text('reset'), () => session.walker.reset())}
      ${iconButton(StepBack, this.text('stepBack'), () => session.walker.stepBack(), { repeats: true })}
      <label
        ><input
          type="checkbox"
          role="switch"
          .checked=${this.showsSearch}
          @change=${toggle}
        />${this.say(texts('showSearch'))}</label
      >
      ${playback.speedButton(this.lab)}`;
  }

  private renderDropping(): TemplateResult {
    const { lab, session } = this;
    return html`${iconButton(RotateCcw, this.say(texts('clear')), () => session.clear())}
      <button class="primary run" data-repeats @click=${() => session.dropAtTurtle().catch(lab.complain)}>
        ${icon(Box)} ${this.say(texts('dropOne'))}
      </button>
      <output>${this.say(texts('blocks', { count: session.blockCount }))}</output>`;
  }

  static override styles = [
    base,
    speechStyles,
    playback.playbackStyles,
    handPlayerStyles,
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
