import { css, html, type TemplateResult } from 'lit';
import type { Project } from '../../data/progress/records.ts';
import './project-picture.ts';

const FRAME_COLOURS = ['#e8743b', '#2f9e8f', '#f2b632', '#7b61c9', '#e0567f', '#3d86d9', '#8a5a2b'];

/** A project keeps the colour of its frame wherever it hangs. */
const frameColourOf = ({ level }: Project): string =>
  FRAME_COLOURS[Array.from(level.id).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % FRAME_COLOURS.length]!;

export const framedPicture = (project: Project): TemplateResult =>
  html`<span class="framed" .style=${`--frame: ${frameColourOf(project)}`}>
    <turtle-project-picture .project=${project}></turtle-project-picture>
  </span>`;

export const framedPictureStyles = css`
  .framed {
    display: grid;
    aspect-ratio: 1;
    padding: var(--mount, 6px);
    border: var(--moulding, 9px) solid var(--frame);
    border-radius: 8px;
    background: #fffdf6;
    box-shadow:
      inset 0 0 0 2px #0002,
      inset 0 3px 5px #0002,
      0 6px 10px -2px #17343b55;
  }
  .framed turtle-project-picture {
    box-shadow: 0 0 0 1px #0001;
  }
`;
