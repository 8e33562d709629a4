import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ImageDown, PenTool, Printer, type IconNode } from 'lucide';
import { fileNamePart } from '../../core/input/names.ts';
import type { Project } from '../../data/progress/records.ts';
import { PictureMaker } from '../../data/projects/pictures/picture-maker.ts';
import { titleOfProject } from '../../data/projects/project.ts';
import { svgUrl } from '../../stage/picture.ts';
import { LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import { download } from '../kit/download.ts';
import { icon } from '../kit/icons.ts';
import '../kit/printout.ts';
import { base } from '../styles/base.ts';
import { phraseOf } from '../text/error-phrase.ts';
import { spokenAs } from '../text/languages.ts';
import { pngOf } from './picture-files.ts';
import { texts } from './texts.ts';

export const fileNameOf = (title: string, ending: string): string => `${fileNamePart(title) || 'project'}.${ending}`;

const pageStyles = css`
  figure {
    margin: 0;
    text-align: center;
    break-inside: avoid;
  }
  img {
    width: 100%;
    height: 72vh;
    object-fit: contain;
  }
  b {
    display: block;
    font-size: 26pt;
  }
  figcaption {
    margin-top: 6mm;
    font-size: 16pt;
  }
`;

/** The ways to take a project's picture out of the lab: as a PNG, as an SVG, and on paper. */
@define('turtle-picture-buttons')
class PictureButtons extends LabElement {
  @property({ attribute: false }) project!: Project;
  /** The name that is printed under the title. */
  @property() author = '';
  @state() private isBusy = false;
  @state() private problem: unknown = null;
  @state() private page: TemplateResult | null = null;

  private get heading(): string {
    return this.say(titleOfProject(this.project));
  }

  private async withPicture(use: (svg: string) => unknown): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, null];
    try {
      await use(await this.lab.shared(PictureMaker).svgOf(this.project, this.heading));
    } catch (error) {
      this.problem = error;
    }
    this.isBusy = false;
  }

  private async print(svg: string): Promise<void> {
    const src = svgUrl(svg);
    this.page = html`<figure>
      <img src=${src} alt="" />
      <figcaption><b dir="auto">${this.heading}</b> <bdi>${this.author}</bdi></figcaption>
    </figure>`;
    await Promise.all([Object.assign(new Image(), { src }).decode(), this.updateComplete]);
    await new Promise(requestAnimationFrame);
    print();
    // A phone lays out the page after `print` has returned, so it stays until the pupil is back.
    const back = new AbortController();
    const putAway = (): void => (back.abort(), void (this.page = null));
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, putAway, { capture: true, signal: back.signal });
  }

  override render(): TemplateResult {
    const { heading, page, problem } = this;
    const button = (drawing: IconNode, key: 'savePng' | 'saveSvg' | 'print', use: (svg: string) => unknown): unknown =>
      html`<button aria-disabled=${this.isBusy} @click=${() => this.withPicture(use)}>
        ${icon(drawing)} ${this.say(texts(key))}
      </button>`;
    return html`
      ${button(ImageDown, 'savePng', async (svg) => download(fileNameOf(heading, 'png'), await pngOf(svg), 'image/png'))}
      ${button(PenTool, 'saveSvg', (svg) => download(fileNameOf(heading, 'svg'), svg, 'image/svg+xml'))}
      ${button(Printer, 'print', (svg) => this.print(svg))}
      ${problem ? html`<p role="alert">${this.say(phraseOf(problem))}</p>` : nothing}
      ${page ? html`<turtle-printout hidden .content=${page} .contentStyles=${pageStyles} .language=${spokenAs(this.lab.lang)}></turtle-printout>` : nothing}
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 8px;
      }
      button {
        flex-direction: column;
        gap: 2px;
        padding: 8px 4px;
        border-radius: 16px;
        font-size: 15px;
        word-break: keep-all;
      }
      .icon {
        stroke: var(--accent);
      }
      p {
        grid-column: 1 / -1;
        color: var(--trouble);
      }
    `,
  ];
}
