import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Play, Undo2 } from 'lucide';
import type { Input } from '../../engine/game.ts';
import { inputsOf, recordingOf } from '../../engine/recording.ts';
import type { Result } from '../../engine/run.ts';
import { isOnCross, loadControls, type Control, type Controls } from '../../play/controls.ts';
import { HandPlayer } from '../../play/hand-player.ts';
import { joined, type Phrase } from '../../text/catalogue.ts';
import { define } from '../define.ts';
import { icon } from '../icons.ts';
import { HandPupil } from '../hints/hand-pupil.ts';
import { HintController } from '../hints/hint-controller.ts';
import { toggleFullScreen } from '../shell/full-screen.ts';
import { base } from '../styles/base.ts';
import { texts } from '../texts.ts';
import { Bench } from './bench.ts';
import { DraftController } from './draft-controller.ts';
import { handBenchStyles } from './hand-bench-styles.ts';
import { HandInput } from './hand-input.ts';
import { narration } from './narration.ts';
import './notation-dialog.ts';
import { otherDraft } from './other-draft.ts';
import { speechBubble, speechStyles, type Speech } from './speech.ts';
import './touch-pad.ts';
import { playButton, speedButton, speedOf, timeline, transportButtons, transportStyles } from './transport.ts';
import { taskOf, verdictAt } from './verdict.ts';

/** While a game of ticks plays, the page round it is redrawn only this often. */
const TICKS_A_REDRAW = 15;

/** A level played by hand, with keys, fingers or a gamepad. */
@define('turtle-hand-bench')
export class HandBench extends Bench {
  /** Set in free play, which is for a score, and so has no solution to hint at. */
  @property({ attribute: false }) freeTask: Phrase | null = null;
  /** In free play, the score to beat. */
  @property({ attribute: false }) bestScore = 0;
  /** Called after each move in a game of turns, and whenever a game of ticks stops: at its end, a pause, or leaving. */
  @property({ attribute: false }) onStop?: (player: HandPlayer) => void;

  transport!: HandPlayer;

  protected readonly drafts = new DraftController(this, 'presses');
  private readonly pupil = new HandPupil(this, this.screen);
  protected readonly hints: HintController = new HintController(this, () => this.lab, this.pupil);

  @state() private controls: Controls | null = null;
  /** Each player's controls. */
  private players: Control[][] = [];
  private savedPresses = '';
  private wasPlaying = false;

  private readonly input = new HandInput(this, {
    controls: () => (this.lab.readonly ? [] : this.players.flat()),
    onPress: (control, isRepeat) => this.press(control, isRepeat),
    onFocusLost: () => this.isRealTime && this.transport.pause(),
  });
  private readonly stageListener = { onInputs: (inputs: readonly Input[]) => this.transport.move(inputs) };

  /** Plays from the start, and gives the result once the game has ended. */
  run(): Promise<Result> {
    this.transport.seek(0);
    const result = this.nextResult();
    void this.transport.play();
    return result;
  }

  override focus(): void {
    if (this.stage) this.stage.focus({ preventScroll: true });
    else void this.updateComplete.then(() => this.stage?.focus({ preventScroll: true }));
  }

  private get isRealTime(): boolean {
    return this.puzzle.game.clock === 'ticks';
  }

  protected begin(): void {
    this.controls = null;
    this.players = [];
    // This game is stopped after the next has been given, and must still be told to its own listener.
    const { isRealTime, onStop } = this;
    const player: HandPlayer = new HandPlayer(this.puzzle, this.screen, {
      held: () => this.input.take(this.puzzle.game.buttons),
      speed: () => (this.isRealTime ? speedOf(this.lab.progress, 'handSpeed') : 1),
      onChange: () => {
        if (!player.isPlaying || !isRealTime) onStop?.(player);
        this.onChange(player);
      },
      onReset: () => this.abortRuns(),
      onResult: (result, recording) => this.report(result, recording),
    });
    this.transport = player;
  }

  protected async open(): Promise<void> {
    const { address, lab, puzzle, transport } = this;
    const drawing = this.stage.open(puzzle, transport.scene);
    const [controls] = await Promise.all([loadControls(puzzle.game.id), drawing]);
    if (transport !== this.transport) return;
    const inputs = this.readDraft(this.drafts.open(lab.progress, address) ?? '');
    this.savedPresses = recordingOf(inputs).presses;
    transport.endsRound = controls.endsRound;
    transport.load(inputs, 'end');
    // A game that is over, such as on a level that has since been changed, starts afresh.
    if (transport.scene.moment.ending) transport.reset();
    this.players = Array.from({ length: controls.players?.(transport.start) ?? 1 }, (_, number) =>
      controls.buttons.filter(({ player = 0 }) => player === number),
    );
    this.controls = controls;
  }

  /** A draft that cannot be read stays stored until the pupil plays again. */
  private readDraft(presses: string): Input[] {
    try {
      return inputsOf({ presses }, this.puzzle.game);
    } catch (error) {
      this.lab.complain(error);
      return [];
    }
  }

  private press(control: Control, isRepeat: boolean): void {
    const { transport } = this;
    if (this.isRealTime) return isRepeat ? undefined : transport.takeOver();
    // A key that is held down goes on walking, but does nothing else twice.
    if (transport.isBetweenRounds || (isRepeat && (transport.isPlaying || !isOnCross(control)))) return;
    transport.catchUp();
    transport.move(control.inputs?.(transport.scene.moment.world) ?? [[control.button]]);
  }

  private onChange({ isPlaying, index }: HandPlayer): void {
    this.pupil.interrupt();
    const isMidGame = this.isRealTime && isPlaying && this.wasPlaying;
    if (!isMidGame || index % TICKS_A_REDRAW === 0) this.requestUpdate();
    if (isPlaying && !this.wasPlaying && this.isRealTime && this.matches(':focus-within')) this.focus();
    this.wasPlaying = isPlaying;
    if (!isMidGame) this.saveDraft();
  }

  private saveDraft(): void {
    const { address, transport } = this;
    if (!address || !this.controls || !this.isOpen) return;
    const presses = transport.scene.moment.ending ? '' : recordingOf(transport.standingInputs).presses;
    if (presses !== this.savedPresses) this.drafts.save(presses);
    this.savedPresses = presses;
  }

  private onKey(event: KeyboardEvent): void {
    const { transport } = this;
    const isUndo = event.code === 'Backspace' || (event.code === 'KeyZ' && (event.ctrlKey || event.metaKey));
    const isPause = this.isRealTime && (event.code === 'KeyP' || event.code === 'Escape');
    if (!isUndo && !isPause) return;
    event.preventDefault();
    if (isUndo) transport.rewind();
    else if (transport.isPlaying) transport.pause();
    else void transport.play();
  }

  /** A click on a button or a pad leaves the focus on the game, so that keys go on working and nothing pauses. */
  private keepFocus(event: MouseEvent): void {
    if ((event.target as Element).matches('turtle-notation')) return;
    event.preventDefault();
    this.focus();
  }

  override render(): TemplateResult {
    const { controls, isRealTime, lab, puzzle, transport } = this;
    const { moment } = transport.scene;
    const status = controls?.status?.(moment.world, transport);
    const heroes = this.players.length > 1 ? controls?.heroes : undefined;
    const onSwipe = (event: PointerEvent): unknown => isRealTime || this.input.onSwipe(event);
    return html`
      ${otherDraft(this.drafts)} ${this.renderSpeech()}
      <turtle-stage
        part="board"
        .byHand=${!lab.readonly}
        .listener=${this.stageListener}
        @keydown=${this.onKey}
        @pointerdown=${(event: PointerEvent) => (this.focus(), onSwipe(event))}
        @pointerup=${onSwipe}
        @pointercancel=${onSwipe}
        @dblclick=${() => isRealTime && toggleFullScreen(this)}
      ></turtle-stage>
      <div class="status">
        ${transport.canUndoReset ? this.renderUndo() : html`${status ? html`<span>${this.say(status)}</span>` : nothing} ${timeline(transport, lab.lang)}`}
      </div>
      <div part="controls" class="transport" @mousedown=${this.keepFocus}>
        ${transportButtons(transport, lab.lang, isRealTime ? playButton(transport, lab.lang, texts('play')) : this.renderReplay())}
        ${isRealTime ? speedButton(lab, 'handSpeed') : nothing}
        ${controls?.notation ? html`<turtle-notation .notation=${controls.notation} .player=${transport}></turtle-notation>` : nothing}
      </div>
      <div class="pads" ?hidden=${lab.readonly} @mousedown=${this.keepFocus}>
        ${this.players.map((own, number) => html`<turtle-touch-pad .controls=${own} .hero=${heroes?.[number]} .input=${this.input}></turtle-touch-pad>`)}
      </div>
      ${narration(puzzle, transport, [], lab.lang)}
    `;
  }

  private renderSpeech(): TemplateResult {
    const { freeTask, hints, lab, onward, puzzle, transport } = this;
    const verdict = verdictAt(puzzle, transport.scene.moment, transport.result, null);
    if (freeTask)
      return speechBubble(lab, verdict ? this.withRecord(verdict) : { mood: 'calm', words: freeTask }, onward);
    return speechBubble(lab, hints.speech(verdict ?? taskOf(puzzle)), onward, hints.render());
  }

  private withRecord(verdict: Speech): Speech {
    if (this.transport.score <= this.bestScore) return verdict;
    return { ...verdict, mood: 'happy', words: joined([verdict.words, texts('newBest')]) };
  }

  private renderUndo(): TemplateResult {
    const undo = (): void => (this.transport.undoReset(), this.focus());
    return html`<button class="undo" @click=${undo}>${icon(Undo2)} ${this.text('undoReset')}</button>`;
  }

  /** In a game of turns the moves are the pupil's own, so there is nothing to play until some are made. */
  private renderReplay(): TemplateResult {
    const { transport } = this;
    const replay = (): void => {
      if (transport.index === transport.lastIndex) transport.seek(0);
      void transport.play();
    };
    return html`<button class="replay" aria-disabled=${transport.lastIndex === 0} @click=${replay}>
      ${icon(Play)} ${this.text('replay')}
    </button>`;
  }

  static override styles = [base, speechStyles, transportStyles, handBenchStyles];
}
