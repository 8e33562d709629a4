import { css } from 'lit';

export const gradebookStyles = css`
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    font-size: 19px;
  }
  .stuck {
    padding: 0 12px;
    border: 2px solid var(--trouble);
    border-radius: 16px;
    background: var(--trouble-paper);
  }
  .scroller {
    padding: 8px 12px 16px;
    overflow: auto;
    outline-offset: -3px;
  }
`;
