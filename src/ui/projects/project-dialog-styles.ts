import { css } from 'lit';

export const projectDialogStyles = css`
  :host {
    display: contents;
  }
  .fitted[open] {
    width: 1000px;
    max-width: calc(100vw - 16px);
  }
  .body,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 14px;
  }
  .framed {
    --moulding: 12px;
    --mount: 10px;
    justify-self: center;
    width: min(100%, max(100dvh - 520px, 28dvh));
  }
  label,
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .feedback {
    display: grid;
    gap: 6px;
    padding: 10px 14px;
    border: 2px solid var(--sun-deep);
    border-radius: 16px;
    background: var(--glad);
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 15px;
  }
  h3 bdi {
    margin-inline-start: auto;
    padding: 2px 12px;
    border-radius: 16px;
    background: var(--sun);
    color: var(--on-sun);
    font-size: 22px;
    white-space: normal;
  }
  .feedback p {
    white-space: pre-wrap;
  }
  @media (min-width: 640px) and (min-aspect-ratio: 1) {
    .body {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
      gap: 24px;
    }
    .framed {
      position: sticky;
      top: 48px;
      width: min(100%, 100dvh - 120px);
    }
  }
`;
