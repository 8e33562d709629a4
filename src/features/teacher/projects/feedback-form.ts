import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Check } from 'lucide';
import type { PupilNote } from '../../../data/marking/class-projects.ts';
import {
  FEEDBACK_LIMITS,
  feedbackOf,
  noteAfter,
  standingNotes,
  type Feedback,
} from '../../../data/marking/feedback.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { base } from '../../../ui/styles/base.ts';
import { teacherStyles } from '../styles.ts';
import type { FeedbackSink, WallEntry } from './entries.ts';
import { texts } from './texts.ts';

/** The comment and the mark on one project. What is typed is saved however the teacher leaves it. */
@define('turtle-feedback-form')
class FeedbackForm extends LabElement {
  /** Always the same pupil and level. */
  @property({ attribute: false }) entry!: WallEntry;
  @property({ attribute: false }) sink!: FeedbackSink;
  /** What is being typed, and the notes that were on show when it began. A note that comes meanwhile is not replaced. */
  @state() private edit: (Feedback & { readonly seen: readonly PupilNote[] }) | null = null;

  /** It stands in until it has come back in `entry`. */
  private lastSaved: PupilNote[] = [];
  private leaving = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.leaving = new AbortController());
    document.addEventListener('visibilitychange', this.save, { signal });
    addEventListener('pagehide', this.save, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leaving.abort();
    this.save();
  }

  private get notes(): PupilNote[] {
    return standingNotes([...this.lastSaved, ...this.entry.work.notes]);
  }

  private get shown(): Feedback {
    return this.edit ?? feedbackOf(this.notes) ?? { comment: '', mark: '' };
  }

  private type({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    this.edit = { seen: this.notes, ...this.shown, [name]: value };
  }

  private readonly save = (): void => {
    if (!this.edit) return;
    const note = { ...noteAfter(this.edit.seen, this.edit), ...this.entry.place };
    this.edit = null;
    this.lastSaved = [note];
    this.sink.keep(note);
  };

  /** Saving notes that were written apart makes one of them, even with no change. */
  private submit(event: Event): void {
    event.preventDefault();
    if (this.notes.length > 1) this.edit ??= { seen: this.notes, ...this.shown };
    this.save();
  }

  /** A pupil must not read half of it, so moving between the two fields saves nothing. */
  private onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) this.save();
  }

  private get status(): Parameters<typeof texts>[0] {
    const { notes, sink } = this;
    if (this.edit || !feedbackOf(notes)) return sink.reachesPupil ? 'willReach' : 'staysHere';
    if (notes.some(({ isUnsent }) => isUnsent)) return 'unsent';
    if (notes.length > 1) return 'writtenApart';
    return sink.reachesPupil ? 'sent' : 'saved';
  }

  override render(): TemplateResult {
    const { shown, status } = this;
    return html`<form @input=${this.type} @focusout=${this.onFocusOut} @submit=${this.submit}>
      <label class="field comment">
        ${this.say(texts('comment'))}
        <textarea
          name="comment"
          rows="3"
          dir="auto"
          maxlength=${FEEDBACK_LIMITS.comment}
          .value=${live(shown.comment)}
        ></textarea>
      </label>
      <label class="field">
        ${this.say(texts('mark'))}
        <input
          name="mark"
          type="text"
          dir="auto"
          autocomplete="off"
          maxlength=${FEEDBACK_LIMITS.mark}
          placeholder=${this.say(texts('markExamples'))}
          .value=${live(shown.mark)}
        />
      </label>
      <button class="primary" formnovalidate>${icon(Check)} ${this.say(texts('save'))}</button>
      <p role="status" class="soft ${status}">${this.say(texts(status, { name: this.entry.name }))}</p>
    </form>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      form {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: end;
        gap: 8px;
      }
      .comment,
      p {
        grid-column: 1 / -1;
      }
      textarea {
        height: var(--comment-height, auto);
        font-weight: 600;
        resize: none;
      }
      p {
        min-height: 1.45em;
        overflow-wrap: anywhere;
      }
      .unsent,
      .writtenApart {
        color: var(--trouble);
      }
    `,
  ];
}
