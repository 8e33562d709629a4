import { css } from 'lit';

export const arcadeStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  turtle-hand-player,
  .games {
    flex: 1;
  }
  .games {
    display: grid;
    grid-auto-rows: minmax(min-content, 1fr);
    gap: clamp(12px, 2cqw, 24px);
    padding: 8px clamp(12px, 2.5cqw, 40px) clamp(12px, 2.5cqw, 32px);
    overflow: auto;
  }
  section.card {
    display: grid;
    grid-template: minmax(170px, 1fr) auto / 100%;
    padding: 0;
    overflow: clip;
  }
  turtle-thumbnail {
    contain: size;
    background: #161a33;
  }
  .about {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 8px;
    padding: 12px 16px 18px;
  }
  h3 {
    font-size: clamp(22px, 3cqw, 28px);
  }
  .modes {
    display: grid;
    gap: 10px;
    margin-top: 4px;
  }
  .modes button {
    min-height: 52px;
    border-radius: 26px;
    font-size: 18px;
  }
  .name {
    flex: 1;
    text-align: start;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 10px;
    border-radius: 14px;
    background: var(--glad);
    color: var(--ink);
    font-size: 14px;
    white-space: nowrap;
  }
  @container lab (min-width: 560px) {
    section.card {
      grid-template: 100% / 1fr 1fr;
    }
  }
  @container lab (min-width: 960px) and (orientation: landscape) {
    .games {
      grid-template: minmax(min-content, 1fr) auto / none;
      grid-auto-columns: minmax(280px, 1fr);
      grid-auto-flow: column;
      row-gap: 0;
    }
    section.card {
      grid-row: span 2;
      grid-template: subgrid / 100%;
    }
    .about {
      justify-content: start;
    }
    .modes {
      margin-top: auto;
    }
  }
`;
