import { css } from 'lit';

export const homeStyles = css`
  :host {
    display: flex;
    flex-direction: column;
  }
  .pond {
    flex: 1;
    overflow: auto;
    overscroll-behavior: contain;
    background:
      radial-gradient(ellipse 26px 4px, var(--ripple) 95%, transparent) 0 0 / 190px 130px local,
      radial-gradient(ellipse 16px 3px, var(--ripple) 95%, transparent) 80px 60px / 170px 150px local,
      var(--pond);
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
    max-width: 1240px;
    margin: auto;
    padding: 20px clamp(12px, 3cqw, 32px) 40px;
  }
  .join {
    justify-self: center;
    width: min(100%, 420px);
    min-height: 56px;
    margin-bottom: -6px;
    border-radius: 28px;
    font-size: 22px;
  }
  .welcome {
    display: flex;
    flex-wrap: wrap;
    gap: 14px;
  }
  .continue {
    flex: 2 1 340px;
    justify-content: start;
    gap: 16px;
    padding: 10px;
    padding-inline-end: 20px;
    border-radius: 26px;
    text-align: start;
  }
  .continue turtle-thumbnail {
    flex: none;
    width: clamp(88px, 11cqw, 124px);
    aspect-ratio: 4 / 3;
    border-radius: 16px;
  }
  .continue span {
    flex: 1;
  }
  .continue b {
    display: block;
    font-size: clamp(24px, 3cqw, 32px);
  }
  .continue > .icon {
    width: 36px;
    height: 36px;
  }
  .places {
    display: flex;
    flex: 3 1 440px;
    gap: clamp(6px, 1cqw, 14px);
  }
  .places button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 4px;
    padding: 8px 0;
    font-size: clamp(13px, 1.6cqw, 17px);
  }
  .places .icon {
    width: clamp(26px, 3.4cqw, 42px);
    height: clamp(26px, 3.4cqw, 42px);
    stroke: var(--accent);
    stroke-width: 2;
  }
  .places turtle-project-picture {
    width: clamp(32px, 4.4cqw, 56px);
    aspect-ratio: 1;
    margin-block: clamp(-7px, -0.5cqw, -3px);
    border: 3px solid var(--sun);
    border-radius: 5px;
    rotate: -5deg;
  }
  .courses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 8px;
  }
  .courses button {
    justify-content: start;
    gap: 6px;
    padding: 4px;
    border-radius: 18px;
    font-size: 14px;
    text-align: start;
  }
  .courses [aria-pressed='true'] {
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .courses turtle-thumbnail {
    flex: none;
    width: 40px;
    height: 40px;
    border-radius: 12px;
  }
  .courses small {
    display: block;
    color: var(--soft-ink);
    font-size: 13px;
  }
  .courses .assigned {
    background: var(--glad);
  }
  .due {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    margin-top: 6px;
    padding: 4px 14px;
    border-radius: 16px;
    background: var(--glad);
    color: var(--ink);
  }
  .aside {
    color: var(--ink);
    font-size: 15px;
    text-decoration: underline;
  }
  .about {
    color: var(--ink);
    text-align: center;
  }
  .about h2 {
    font-size: clamp(24px, 3cqw, 32px);
  }
  .hand-in {
    margin-top: 10px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
    margin-top: 12px;
  }
  .wide {
    display: none;
  }
  @container lab (min-width: 700px) {
    .wide {
      display: inline-flex;
    }
    .narrow {
      display: none;
    }
    .courses {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 10px;
    }
    .courses button {
      gap: 10px;
      padding: 5px;
      padding-inline-end: 14px;
      font-size: inherit;
    }
    .courses turtle-thumbnail {
      width: 60px;
      height: 48px;
    }
  }
`;
