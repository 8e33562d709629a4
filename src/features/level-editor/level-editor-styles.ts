import { css } from 'lit';

export const levelEditorStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  turtle-try-out,
  .desk {
    flex: 1;
    min-height: 0;
  }
  .desk {
    display: grid;
    grid-template: 'tabs' auto 'panel' minmax(0, 1fr) 'verdict' auto / minmax(0, 1fr);
    gap: 4px 12px;
    padding: 0 6px 6px;
  }
  turtle-board-panel,
  .panel {
    grid-area: panel;
  }
  .roomy {
    grid-template: 'board' minmax(0, 8fr) 'tabs' auto 'panel' minmax(0, 4fr) 'verdict' auto / minmax(0, 1fr);
    row-gap: 8px;
    padding: 0 12px 12px;
  }
  .roomy.on-starter {
    grid-template-rows: minmax(0, 1fr) auto minmax(0, 1fr) auto;
  }
  .desk.on-drawing {
    grid-template: 'tabs' auto 'board' minmax(90px, 2fr) 'panel' minmax(0, 5fr) 'verdict' auto / minmax(0, 1fr);
  }
  .roomy.on-drawing {
    grid-template: 'board' minmax(0, 2fr) 'tabs' auto 'panel' minmax(0, 3fr) 'verdict' auto / minmax(0, 1fr);
  }
  turtle-drawing-preview,
  .roomy turtle-board-panel {
    grid-area: board;
  }
  .tabs {
    grid-area: tabs;
    display: flex;
    gap: 3px;
    padding-top: 3px;
  }
  .tab {
    flex: 1 1 auto;
    gap: 0 4px;
    padding: 0 2px;
    border-radius: 12px;
    white-space: nowrap;
  }
  .tab[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
  .verdict {
    grid-area: verdict;
    display: flex;
    align-items: center;
    gap: 4px 10px;
    min-height: 66px;
    padding: 4px 10px;
  }
  .ready {
    border-color: var(--sun);
    background: var(--glad);
  }
  .unwinnable,
  .unfinished {
    border-color: var(--trouble);
    background: var(--trouble-paper);
  }
  .said {
    flex: 1;
    min-width: 0;
  }
  .said small {
    font-weight: 400;
    font-size: 14px;
  }
  progress {
    display: block;
    width: min(100%, 320px);
    height: 10px;
    accent-color: var(--accent);
  }
  .actions {
    display: flex;
    gap: 8px;
  }
  .short {
    display: none;
  }

  @container lab (min-width: 900px) {
    .roomy,
    .roomy.on-drawing,
    .roomy.on-starter {
      grid-template: 'board tabs' auto 'board panel' minmax(0, 1fr) 'verdict verdict' auto / minmax(0, 1fr) var(
          --side,
          37%
        );
    }
    .on-starter {
      --side: 48%;
    }
    .desk:has(turtle-drawing-preview) {
      --side: 58%;
    }
  }
  @container lab (max-width: 899px) {
    .long {
      display: none;
    }
    .short {
      display: inline;
    }
  }
  @container lab (max-width: 620px) {
    .tab {
      flex-direction: column;
      font-size: 12px;
    }
    .verdict {
      flex-wrap: wrap;
      padding: 4px 6px 8px;
      font-size: 15px;
    }
    .verdict .mascot {
      width: 36px;
      height: 40px;
    }
    .actions {
      gap: 4px;
      width: 100%;
    }
    .actions button {
      flex: 1;
      gap: 4px;
      padding: 0 4px;
      white-space: nowrap;
    }
  }
  @container lab (max-height: 460px) {
    .desk {
      overflow: auto;
      grid-template-rows: auto minmax(300px, 1fr) auto;
    }
    .desk.on-drawing:not(.roomy) {
      grid-template-rows: auto 140px 300px auto;
    }
  }
`;
