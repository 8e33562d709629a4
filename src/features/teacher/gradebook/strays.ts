import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ClipboardCheck, Plus } from 'lucide';
import { titleOf } from '../../../core/text/localized.ts';
import type { Stray } from '../../../data/marking/intake.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import { base } from '../../../ui/styles/base.ts';
import { adoptAssignment, ASSIGNMENTS, distinctTitles } from '../assignment.ts';
import { teacherStyles } from '../styles.ts';
import { TeacherElement, teacherRoute } from '../teacher-element.ts';
import { sendersOf } from './senders.ts';
import { markingSources } from './sources.ts';
import { handInsFor, keepHandIns } from './stored-hand-ins.ts';
import { texts } from './texts.ts';

/** Says what became of hand-ins that are for other assignments than the one on show, and what to do next. */
@define('turtle-strays')
class Strays extends TeacherElement {
  /** Those of each assignment. */
  @property({ attribute: false }) groups: readonly (readonly Stray[])[] = [];

  private show(id: string): void {
    this.lab.go(teacherRoute('marks', { open: id }));
  }

  private async adopt(document: unknown, strays: readonly Stray[]): Promise<void> {
    const { id } = strays[0]!.course;
    // The teacher's own copy may have been restored in another tab meanwhile.
    if (!this.store.get(ASSIGNMENTS, id)) await adoptAssignment(this.store, document);
    await keepHandIns(
      this.store,
      id,
      strays.map(({ handIn }) => handIn),
    );
    if (this.groups.length === 1) this.show(id);
  }

  override render(): unknown {
    const titles = distinctTitles(markingSources(this.store, this.lab.courses), this.lab.lang);
    return this.groups.map((strays) => {
      const { id } = strays[0]!.course;
      const title = titles.get(id);
      const kept = handInsFor(this.store, id).map(({ sender }) => sender.id);
      if (title === undefined || !strays.every(({ handIn }) => kept.includes(handIn.sender.id)))
        return this.renderUnknown(strays);
      return html`<div class="row card" role="status">
        <p class="grow">
          ${this.say(texts('addedElsewhere', { ...sendersOf(strays.map(({ handIn }) => handIn)), title }))}
        </p>
        <button @click=${() => this.show(id)}>${icon(ClipboardCheck)} ${this.say(texts('showItsMarks'))}</button>
      </div>`;
    });
  }

  private renderUnknown(strays: readonly Stray[]): TemplateResult {
    const carrier = strays.find(({ document }) => document);
    const senders = sendersOf(strays.map(({ handIn }) => handIn));
    return html`<div class="stack trouble" role="alert">
      <p>${this.say(texts('unknownAssignment', { ...senders, title: titleOf(strays[0]!.course) }))}</p>
      ${
        carrier
          ? html`<div class="row">
              <p class="grow">${this.say(texts('aboutAdopting', { name: carrier.handIn.sender.name }))}</p>
              <button class="primary" @click=${() => this.adopt(carrier.document, strays).catch(this.lab.complain)}>
                ${icon(Plus)} ${this.say(texts('adopt'))}
              </button>
            </div>`
          : nothing
      }
    </div>`;
  }

  static override styles = [
    base,
    teacherStyles,
    css`
      p {
        overflow-wrap: anywhere;
      }
      .stack {
        gap: 8px;
      }
    `,
  ];
}
