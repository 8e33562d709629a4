import { css } from 'lit';

export const reviewStyles = css`
  :host {
    display: contents;
  }
  /* A class may be looking, and there are names and marks on the page behind. */
  .modal::backdrop {
    background: #17343b;
  }
  .tools {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .tools > :first-child {
    margin-inline-end: auto;
  }
  .tools > span {
    min-width: 3em;
    text-align: center;
  }
  .tools .round .icon {
    scale: var(--onward, 1) 1;
  }
  .body {
    display: grid;
    grid-template: minmax(180px, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    padding: 4px 10px 10px;
    overflow: auto;
  }
  .work {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .work > :last-child {
    flex: 1;
    min-height: 0;
  }
  turtle-project-picture {
    border: 2px solid var(--line);
    border-radius: var(--radius);
  }
  .none {
    display: grid;
    place-content: center;
  }
  .blocks .work {
    margin: 0 -10px;
  }
  .blocks .versions {
    padding-inline: 10px;
  }
  @container lab (min-width: 900px) {
    .tools > :first-child {
      margin-inline-end: 12px;
    }
    .body:not(.blocks) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      grid-auto-flow: column;
      grid-auto-columns: 340px;
    }
    turtle-feedback-form {
      align-self: start;
      --comment-height: min(240px, 40cqh);
    }
  }
  /* The blocks need all the room. The form keeps what is in it, and comes back with the picture. */
  .blocks turtle-feedback-form {
    display: none;
  }
  .body.blocks {
    grid-template-rows: minmax(0, 1fr);
    padding-bottom: 0;
  }
  @container lab (max-width: 620px) {
    .bar {
      flex-wrap: wrap;
    }
    .tools {
      flex: 1 0 100%;
      order: 1;
      min-width: 0;
    }
    .tools > :first-child {
      flex: 0 1 auto;
      padding-inline: 10px;
    }
  }
`;
