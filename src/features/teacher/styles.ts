import { css } from 'lit';

/** What the panels of the teachers' area share, after `base`. */
export const teacherStyles = css`
  :host,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
  }
  h2 {
    font-size: 24px;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 18px;
    overflow-wrap: anywhere;
  }
  p {
    line-height: 1.45;
  }
  .card {
    padding: 16px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .row > button {
    max-width: 100%;
  }
  .centred {
    justify-content: center;
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
    background: var(--glad);
  }
  .grow {
    flex: 1 1 200px;
    min-width: 0;
  }
  h2.grow {
    flex-basis: 120px;
  }
  .soft {
    color: var(--soft-ink);
    font-size: 15px;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-size: 15px;
  }
  .field > * {
    font-size: 16px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    cursor: pointer;
  }
  .check input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }
  .trouble {
    padding: 8px 12px;
    border: 2px solid var(--trouble);
    border-radius: 12px;
    background: var(--trouble-paper);
    overflow-wrap: anywhere;
  }
  @container lab (max-width: 560px) {
    .card {
      padding: 10px;
    }
    .row > button:not(.round) {
      gap: 5px;
      padding-inline: 10px;
      font-size: 15px;
    }
  }
`;
