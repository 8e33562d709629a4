import { css } from 'lit';

/** The game takes all the room that the controls leave: they lie under it where the tag is tall, and beside it where it is wide. */
export const handPlayerStyles = css`
  :host {
    display: grid;
    grid-template:
      'speech' auto
      'view' minmax(0, 1fr)
      'status' auto
      'playback' auto
      'pads' auto
      / minmax(0, 1fr);
    gap: 6px 12px;
    min-height: 0;
    padding: 0 clamp(6px, 1.5cqw, 12px) 10px;
  }
  .speech {
    grid-area: speech;
  }
  turtle-stage {
    grid-area: view;
    touch-action: none;
  }
  .status {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 15px;
    white-space: nowrap;
  }
  .playback {
    grid-area: playback;
  }
  .undo,
  .replay {
    flex: 1;
    padding: 0 8px;
  }
  .pads {
    grid-area: pads;
    display: flex;
    flex-wrap: wrap;
    place-content: center space-evenly;
    gap: 10px;
    padding-top: 4px;
  }
  turtle-touch-pad {
    flex: auto;
  }
  @container lab (min-width: 560px) and (min-aspect-ratio: 11 / 10) {
    :host {
      grid-template:
        'view speech' auto
        'view pads' minmax(0, 1fr)
        'view status' auto
        'view playback' auto
        / minmax(0, 1fr) clamp(300px, 34%, 440px);
    }
    .speech {
      flex-wrap: wrap;
      justify-content: end;
      padding-block: 10px;
    }
    .speech p {
      flex-basis: 60%;
    }
  }
`;
