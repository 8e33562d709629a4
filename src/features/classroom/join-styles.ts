import { css } from 'lit';

export const joinStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .pond {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    padding: 10px;
    overflow: auto;
    background: var(--pond);
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: min(100%, 480px);
    margin: auto;
    padding: clamp(10px, 3cqw, 20px);
    border-radius: 26px;
  }
  .wide {
    width: min(100%, 1100px);
  }
  .centred {
    text-align: center;
  }
  .centred > :is(.mascot, .picture) {
    width: 88px;
    height: 88px;
    margin: auto;
  }
  .centred > button {
    min-height: 56px;
    border-radius: 28px;
    font-size: 20px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  h3 {
    flex: 1;
    min-width: 0;
    font-size: 24px;
    overflow-wrap: anywhere;
  }
  h3:focus-visible {
    outline: none;
  }
  small {
    display: block;
    color: var(--soft-ink);
    font-size: 17px;
  }
  .picture {
    flex: none;
    width: 44px;
    height: 44px;
  }
  #code {
    min-height: 68px;
    font-size: 32px;
    letter-spacing: 0.12em;
    text-align: center;
    text-transform: uppercase;
  }
  [role='alert'] {
    color: var(--trouble);
    text-align: center;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 16cqw, 200px), 1fr));
    gap: 8px;
  }
  .names button {
    justify-content: start;
    min-height: 60px;
    padding: 4px 8px;
    border-radius: var(--radius);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .names small {
    font-size: 14px;
  }
  @container lab (max-width: 480px) {
    .names button {
      gap: 4px;
      padding-inline: 4px;
      font-size: 15px;
    }
    .names .picture {
      width: 36px;
    }
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
  }
  :is(turtle-thumbnail, turtle-project-picture) {
    width: 92px;
    height: 69px;
    border-radius: 12px;
  }
`;
