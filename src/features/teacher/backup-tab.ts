import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { placedAt } from '../../core/input/input-error.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { define } from '../../ui/kit/define.ts';
import { download } from '../../ui/kit/download.ts';
import { DropTarget } from '../../ui/kit/drop-target.ts';
import { fileButton } from '../../ui/kit/file-button.ts';
import { icon } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import { phraseOf } from '../../ui/text/error-phrase.ts';
import { backupOf, restore, type BackupSources } from './backup.ts';
import { teacherStyles } from './styles.ts';
import { TeacherElement } from './teacher-element.ts';
import { texts } from './texts.ts';

export const panel = (): TemplateResult => html`<turtle-backup></turtle-backup>`;

/** Saves all that a teacher has to one file, and takes it back. */
@define('turtle-backup')
export class BackupTab extends TeacherElement {
  @state() private notice: { readonly words: Phrase; readonly isBad?: boolean } | null = null;

  constructor() {
    super();
    new DropTarget(this, ({ files: [file] }) => file && void this.restore(file));
  }

  private get sources(): BackupSources {
    return { store: this.store, progress: this.lab.progress };
  }

  private save(): void {
    download(`turtle-lab-backup-${new Date().toJSON().slice(0, 10)}.json`, backupOf(this.sources));
  }

  private async restore(file: File): Promise<void> {
    try {
      const count = await restore(file, this.sources).catch(placedAt(file.name));
      this.notice = { words: count ? texts('restored', { count }) : texts('nothingNew') };
    } catch (error) {
      this.notice = { words: phraseOf(error), isBad: true };
    }
  }

  override render(): TemplateResult {
    const { notice } = this;
    return html`<section class="card stack">
        <h2>${this.say(texts('backUpTitle'))}</h2>
        <p>${this.say(texts('aboutBackups'))}</p>
        <div class="row">
          <button class="primary" @click=${this.save}>${icon(Download)} ${this.say(texts('saveBackup'))}</button>
        </div>
      </section>
      <section class="card stack">
        <h2>${this.say(texts('restoreTitle'))}</h2>
        <p>${this.say(texts('aboutRestoring'))}</p>
        <div class="row">${fileButton(this.say(texts('restore')), (file) => this.restore(file))}</div>

        <p role="status" class=${notice?.isBad ? 'trouble' : ''}>${notice ? this.say(notice.words) : nothing}</p>
      </section>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
    `,
  ];
}
