import { css } from 'lit';

export const canvasStyles = css`
  :host {
    position: relative;
    display: block;
    overflow: hidden;
    border-radius: var(--radius);
    -webkit-user-select: none;
    user-select: none;
  }
  :host(:focus-within) {
    outline: 3px solid var(--line-strong);
  }
  .scroller {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    direction: ltr;
  }
  .close {
    grid-template: minmax(max-content, 1fr) / minmax(max-content, 1fr);
    overflow: auto;
  }
  canvas {
    position: absolute;
    grid-area: 1 / 1 / 2 / 2;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  svg {
    position: relative;
    min-width: 100%;
    min-height: 100%;
  }
  .scroller,
  svg:focus {
    outline: none;
  }
  .paints {
    cursor: crosshair;
    touch-action: none;
  }
  .grid,
  .cursor rect {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: #8895a544;
  }
  .under {
    stroke: #fff;
    stroke-width: 7;
  }
  .over {
    stroke: var(--focus);
    stroke-width: 3;
  }
  p {
    position: absolute;
    inset: 6px 8px auto auto;
    padding: 2px 8px;
    border-radius: 10px;
    background: var(--card);
    font-size: 13px;
    pointer-events: none;
  }
  .cursor,
  p {
    opacity: 0;
  }
  svg:focus-visible .cursor,
  .scroller:has(svg:focus-visible) + p {
    opacity: 1;
  }
  @media (hover: hover) {
    .paints:hover .cursor,
    .scroller:hover + p {
      opacity: 1;
    }
  }
`;
