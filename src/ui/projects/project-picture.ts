import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ImageOff } from 'lucide';
import type { Project } from '../../data/progress/records.ts';
import { PictureMaker, recipeOf } from '../../data/projects/pictures/picture-maker.ts';
import { LabElement } from '../context/lab.ts';
import { define } from '../kit/define.ts';
import { icon } from '../kit/icons.ts';
import { base } from '../styles/base.ts';

/** The finished picture of a project. Nothing is loaded or run until it comes into view. */
@define('turtle-project-picture')
class ProjectPicture extends LabElement {
  @property({ attribute: false }) project!: Project;
  @state() private picture: string | null = null;
  @state() private hasFailed = false;

  private recipe = '';
  /** Whether `picture` is the whole of `recipe`. Until then, the one before stays on show. */
  private isDrawn = false;
  private drawing?: AbortController;
  private readonly inView = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.draw();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.isDrawn) this.inView.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inView.disconnect();
    this.drawing?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('project')) return;
    const recipe = JSON.stringify(recipeOf(this.project));
    if (recipe === this.recipe) return;
    this.recipe = recipe;
    this.isDrawn = false;
    this.drawing?.abort();
    this.inView.observe(this);
  }

  private async draw(): Promise<void> {
    this.inView.disconnect();
    this.drawing?.abort();
    const { signal } = (this.drawing = new AbortController());
    const show = (picture: string | null): void => {
      if (signal.aborted) return;
      this.picture = picture;
      this.hasFailed = !picture;
    };
    // A project that cannot be read says why when it is opened.
    await this.lab
      .shared(PictureMaker)
      .imageOf(this.project, { signal, onBeginning: show })
      .then(show, () => show(null));
    if (!signal.aborted) this.isDrawn = true;
  }

  override render(): unknown {
    if (this.hasFailed) return icon(ImageOff);
    return this.picture ? html`<img src=${this.picture} alt="" draggable="false" />` : nothing;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: grid;
        place-items: center;
        overflow: hidden;
        background: #fff;
        color: #6f9486;
      }
      img {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
    `,
  ];
}
