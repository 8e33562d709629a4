import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Volume2 } from 'lucide';
import { define } from '../define.ts';
import { icon } from '../icons.ts';
import { LabElement } from '../lab.ts';
import { mascot, type Mood } from '../mascot.ts';
import { spokenAs } from '../shell/language.ts';
import { base } from '../styles/base.ts';
import { speak, voiceFor } from '../voice.ts';

/** The turtle's face beside its words. Where the device has a voice, it reads them: on a tap, or always for a pre-reader. */
@define('turtle-talking-face')
class TalkingFace extends LabElement {
  @property() mood: Mood = 'calm';
  @property() words = '';

  /** The task comes back after every failure and hint. It is read out only the first time. */
  private readonly alreadyRead = new Set<string>();
  private lastSeen = '';
  private readonly onVoices = (): void => this.requestUpdate();

  private get voice(): SpeechSynthesisVoice | undefined {
    return voiceFor(this.lab.lang) ?? voiceFor(spokenAs(this.lab.lang));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    globalThis.speechSynthesis?.addEventListener('voiceschanged', this.onVoices);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    globalThis.speechSynthesis?.removeEventListener('voiceschanged', this.onVoices);
  }

  override render(): TemplateResult {
    const { voice } = this;
    if (!voice) return mascot(this.mood);
    return html`<button class="quiet" aria-label=${this.text('readThis')} @click=${() => speak(this.words, voice)}>
      ${mascot(this.mood)} ${icon(Volume2)}
    </button>`;
  }

  protected override updated(): void {
    const { lab, mood, voice, words } = this;
    if (!voice || !lab.preferences.readAloud || words === this.lastSeen) return;
    this.lastSeen = words;
    if (lab.progress.setting('muted') || (mood === 'calm' && this.alreadyRead.has(words))) return;
    this.alreadyRead.add(words);
    speak(words, voice);
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
      }
      button {
        position: relative;
        padding: 0;
      }
      .icon {
        position: absolute;
        inset: auto -6px -2px auto;
        padding: 3px;
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
      }
      @container lab (max-width: 560px) or (max-height: 460px) {
        .mascot {
          width: 36px;
          height: 36px;
        }
      }
    `,
  ];
}
