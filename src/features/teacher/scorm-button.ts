import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Hourglass, Package } from 'lucide';
import { refuse } from '../../core/input/input-error.ts';
import { fileNamePart } from '../../core/input/names.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { titleOf } from '../../core/text/localized.ts';
import type { Course } from '../../data/curriculum/course.ts';
import { homeRoute, linkTo } from '../../data/links/route.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { download } from '../../ui/kit/download.ts';
import { icon } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import { texts } from './texts.ts';

async function fromSite(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, linkTo(homeRoute()))).catch(() => null);
  // Many hosts answer with their home page for a file that they do not have.
  const isFound = response?.ok && !response.headers.get('content-type')?.startsWith('text/html');
  return isFound ? new Uint8Array(await response.arrayBuffer()) : refuse(texts('siteFileMissing'), path);
}

/** Saves a course as a SCORM package, made from the files of the site that this came from. */
@define('turtle-scorm-button')
class ScormButton extends LabElement {
  @property({ attribute: false }) course!: Course;
  @property({ attribute: false }) label!: Phrase;
  /** Whether it drops its words where room is short. */
  @property({ type: Boolean, reflect: true }) compact = false;
  @state() private isBusy = false;

  private async save(): Promise<void> {
    if (this.isBusy) return;
    const { course, lab } = this;
    this.isBusy = true;
    try {
      const { scormPackage } = await import('../../data/scorm/package.ts');
      const name = fileNamePart(this.say(titleOf(course))) || 'turtle-lab';
      download(`${name}-scorm.zip`, await scormPackage(course, lab.lang, fromSite), 'application/zip');
    } catch (error) {
      lab.complain(error);
    } finally {
      this.isBusy = false;
    }
  }

  override render(): TemplateResult {
    const name = this.say(this.label);
    return html`<button aria-label=${name} aria-disabled=${this.isBusy} @click=${this.save}>
      ${icon(this.isBusy ? Hourglass : Package)}<span>${name}</span>
    </button>`;
  }

  static override styles = [
    base,
    css`
      :host,
      button {
        display: flex;
        max-width: 100%;
      }
      @container lab (max-width: 720px) {
        :host([compact]) button {
          padding: 0;
        }
        :host([compact]) span {
          display: none;
        }
      }
    `,
  ];
}
