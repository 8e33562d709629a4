import { css } from 'lit';

/** A grid of levels, each a button with a picture. */
export const cardStyles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--card-width, 140px), 1fr));
    gap: 12px;
  }
  .cards li {
    position: relative;
    min-width: 0;
  }
  .cards .level {
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 6px 6px 10px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  turtle-thumbnail,
  turtle-draft-picture {
    flex: none;
    width: 100%;
    aspect-ratio: 3 / 2;
    overflow: hidden;
    contain: size;
    border-radius: 12px;
    background: var(--line);
  }
`;
