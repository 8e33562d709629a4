import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { define } from '../elements/define.ts';
import { download } from '../elements/download.ts';
import { DropTarget } from '../elements/drop-target.ts';
import { fileButton } from '../elements/file-button.ts';
import { icon } from '../elements/icons.ts';
import { phraseOf } from '../elements/shell/notices.ts';
import { base } from '../elements/styles/base.ts';
import { placedAt } from '../input/input-error.ts';
import type { Phrase } from '../text/catalogue.ts';
import { backupOf, restore, type Belongings } from './backup.ts';
import { teacherStyles } from './styles.ts';
import { TeacherElement } from './teacher-element.ts';
import { texts } from './texts.ts';

export const panel = (): TemplateResult => html`<turtle-backup></turtle-backup>`;

/** Saves all that a teacher has to one file, and takes it back. */
@define('turtle-backup')
export class BackupTab extends TeacherElement {
  @state() private news: { readonly words: Phrase; readonly isBad?: boolean } | null = null;

  constructor() {
    super();
    new DropTarget(this, ({ files: [file] }) => file && void this.restore(file));
  }

  private get belongings(): Belongings {
    return { store: this.store, progress: this.lab.progress };
  }

  private save(): void {
    download(`turtle-lab-backup-${new Date().toJSON().slice(0, 10)}.json`, backupOf(this.belongings));
  }

  private async restore(file: File): Promise<void> {
    try {
      const count = await restore(file, this.belongings).catch(placedAt(file.name));
      this.news = { words: count ? texts('restored', { count }) : texts('nothingNew') };
    } catch (error) {
      this.news = { words: phraseOf(error), isBad: true };
    }
  }

  override render(): TemplateResult {
    const { news } = this;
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

        <p role="status" class=${news?.isBad ? 'trouble' : ''}>${news ? this.say(news.words) : nothing}</p>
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
