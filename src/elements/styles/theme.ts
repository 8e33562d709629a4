import { css } from 'lit';

/** The tag's own box, and the frame inside it that shuts out the host page's styles and sets the colours. */
export const theme = css`
  :host {
    display: block;
    height: min(100svh, 760px);
    min-height: 300px;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    all: initial;
    --ink: #17343b;
    --soft-ink: #4a6569;
    --paper: #e9f7ef;
    --card: #fff;
    --line: #c9e3d5;
    --line-strong: #6f9486;
    --accent: #0f7a55;
    --accent-deep: #09573c;
    --on-accent: #fff;
    --sun: #ffc93c;
    --sun-deep: #b97d00;
    --on-sun: #17343b;
    --glad: #fff6d6;
    --trouble: #b8382f;
    --trouble-paper: #fff0ec;
    --focus: #1d5fd6;
    --backing: #8fdbe6;
    --radius: 18px;
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    container: lab / size;
    background: var(--paper);
    color: var(--ink);
    font:
      700 17px/1.25 'Turtle Nunito',
      ui-rounded,
      'Hiragino Maru Gothic ProN',
      system-ui,
      sans-serif;
    overflow-wrap: break-word;
    -webkit-tap-highlight-color: transparent;
  }
  .frame.high-contrast {
    --ink: #000;
    --soft-ink: #000;
    --paper: #fff;
    --line: #000;
    --line-strong: #000;
    --accent: #00482e;
    --accent-deep: #000;
    --sun-deep: #000;
    --on-sun: #000;
    --trouble: #8a0f06;
    --backing: #fff;
  }
  .frame[dir='rtl'] {
    direction: rtl;
  }
  .frame > .screen {
    flex: 1;
    min-height: 0;
  }
`;
