import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ImageOff } from 'lucide';
import type { Project } from '../../data/progress/records.ts';
import { pictureOfProject } from '../../data/projects/run-project.ts';
import { svgUrl } from '../../stage/picture.ts';
import { define } from '../kit/define.ts';
import { icon } from '../kit/icons.ts';
import { base } from '../styles/base.ts';

/** All that decides the picture. */
const recipeOf = ({ level, program, seed, inputs }: Project): string => JSON.stringify([level, program, seed, inputs]);

/** The finished picture of a project. Nothing is loaded or run until it comes into view. */
@define('turtle-project-picture')
class ProjectPicture extends LitElement {
  @property({ attribute: false }) project!: Project;
  @state() private picture: string | null = null;
  @state() private hasFailed = false;

  private recipe = '';
  private readonly inView = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.draw();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.picture) this.inView.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inView.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('project') || recipeOf(this.project) === this.recipe) return;
    this.recipe = recipeOf(this.project);
    this.inView.observe(this);
  }

  private async draw(): Promise<void> {
    const { recipe } = this;
    this.inView.disconnect();
    // A project that cannot be read says why when it is opened.
    const picture = await pictureOfProject(this.project)
      .then(svgUrl)
      .catch(() => null);
    if (recipe !== this.recipe) return;
    this.picture = picture;
    this.hasFailed = !picture;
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
