import { css, html, nothing } from 'lit';
import { framesOf, isMachineState } from '../../core/engine/machine-state.ts';
import type { Moment } from '../../core/engine/moment.ts';
import { texts } from '../../ui/text/texts.ts';

const FRAMES_READ = 24;
const CALLS_SHOWN = 4;

/** The calls in progress, outermost first, and the value of each variable. */
export function inspector(moment: Moment, lang: string): unknown {
  if (!isMachineState(moment)) return nothing;
  const frames = framesOf(moment, FRAMES_READ);
  const calls = frames.flatMap((frame) => (frame.kind === 'call' ? [frame.name] : []));
  const isCut = calls.length > CALLS_SHOWN || frames.length < (frames.at(-1)?.depth ?? 0);
  const shownCalls = [...(isCut ? ['…'] : []), ...calls.slice(-CALLS_SHOWN)];
  const variables = Object.entries(moment.variables);
  return html`<div class="inspector">
    ${
      calls.length
        ? html`<ol class="calls" aria-label=${texts('calls')(lang)}>
            ${shownCalls.map((name) => html`<li>${name}</li>`)}
          </ol>`
        : nothing
    }
    ${
      variables.length
        ? html`<ul aria-label=${texts('variables')(lang)}>
            ${variables.map(([name, value]) => html`<li>${name} = <output aria-live="off">${value}</output></li>`)}
          </ul>`
        : nothing
    }
  </div>`;
}

export const inspectorStyles = css`
  .inspector {
    grid-area: blocks;
    z-index: 1;
    display: grid;
    justify-items: end;
    gap: 4px;
    place-self: center end;
    max-width: 45%;
    max-height: 60%;
    padding: 8px 18px;
    overflow: hidden;
    font-size: clamp(14px, 1.6cqw, 19px);
    pointer-events: none;
  }
  .inspector :is(ol, ul) {
    display: grid;
    justify-items: end;
    gap: 4px;
  }
  .inspector li {
    padding: 2px 10px;
    border: 2px solid var(--sun-deep);
    border-radius: 10px;
    background: var(--glad);
    overflow-wrap: anywhere;
  }
  .calls li {
    border-color: var(--line-strong);
    background: var(--paper);
  }
  .calls li + li::before {
    content: '↳ ';
  }
  /* Where the program takes the whole width, these lie in a row on the line between it and the board. */
  @container lab (max-width: 559px) {
    .inspector,
    .inspector :is(ol, ul) {
      display: flex;
      flex-wrap: wrap;
      justify-content: end;
    }
    .inspector {
      z-index: 3;
      align-self: start;
      max-width: 100%;
      padding-block: 0;
      translate: 0 -70%;
    }
  }
`;
