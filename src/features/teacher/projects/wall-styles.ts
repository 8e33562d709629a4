import { css } from 'lit';

export const wallStyles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 20cqw, 190px), 1fr));
    gap: 12px;
  }
  li button {
    position: relative;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border-radius: 16px;
    vertical-align: top;
  }
  .sheet {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-bottom: 2px solid var(--line);
  }
  .caption {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-height: 40px;
    padding: 2px 10px;
    text-align: start;
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .who > *,
  .mark {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small,
  .caption .icon {
    color: var(--soft-ink);
  }
  .caption .icon {
    width: 18px;
    height: 18px;
  }
  .mark {
    max-width: 40%;
    padding: 2px 8px;
    border-radius: 12px;
    background: var(--sun);
    color: var(--on-sun);
  }
  @container lab (max-width: 560px) {
    p.grow {
      flex-basis: 100%;
    }
    .caption {
      gap: 3px;
      padding-inline: 6px;
      font-size: 14px;
    }
  }
`;
