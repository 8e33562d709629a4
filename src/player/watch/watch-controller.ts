import { css, html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { treeOf, type Program } from '../../core/language/program.ts';
import type { Lab } from '../../ui/context/lab.ts';
import type { ProgramPlayback } from '../playback/program-playback.ts';
import { sectionsFor, type Sections } from './sections.ts';

/** Pixels. The open panel waits to be asked for unless the board is this high, and beside the blocks. */
const ROOMY_HEIGHT = 500;

/** Gives a player the watch panel while its program has use for one. The panel loads when it is first wanted. */
export class WatchController implements ReactiveController {
  private loading: Promise<unknown> | null = null;
  private read: { readonly program: Program; readonly sections: Sections | null } | null = null;
  /** What the pupil chose with the panel's button, if they have pressed it. */
  private isOpenByChoice: boolean | null = null;
  private hasRoom = false;
  private readonly resizes = new ResizeObserver(([entry]) => {
    const { width, height } = entry!.contentRect;
    const hasRoom = width > height && height > ROOMY_HEIGHT;
    if (hasRoom !== this.hasRoom) this.host.requestUpdate();
    this.hasRoom = hasRoom;
  });

  constructor(
    private readonly host: HTMLElement & ReactiveControllerHost,
    private readonly lab: () => Lab,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.resizes.observe(this.host);
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
  }

  panel(program: Program, playback: ProgramPlayback): TemplateResult | typeof nothing {
    const { host } = this;
    if (this.read?.program !== program) this.read = { program, sections: sectionsFor(treeOf(program)) };
    const { sections } = this.read;
    host.toggleAttribute('watches', sections !== null);
    if (!sections) return nothing;
    this.loading ??= import('./watch-panel.ts').catch(this.lab().complain);
    const { moment } = playback.scene;
    const isOpen = playback.isAsking || (this.isOpenByChoice ?? (sections.needsRoom && this.hasRoom));
    const toggle = (): void => {
      this.isOpenByChoice = !isOpen;
      host.requestUpdate();
    };
    return html`<turtle-watch
      ?open=${isOpen}
      .sections=${sections}
      .moment=${moment}
      .isQuiet=${playback.isRunning}
      .takesFocus=${!playback.result}
      .onToggle=${toggle}
      .onAnswer=${(text: string) => void playback.answer(text)}
    ></turtle-watch>`;
  }
}

/** The panel lies under the board, which gives up that much room. It has to come before the board in the page. */
export const watchStyles = css`
  turtle-watch,
  turtle-watch ~ .view {
    --watch-height: 48px;
  }
  turtle-watch[open],
  turtle-watch[open] ~ .view {
    --watch-height: clamp(130px, 20cqh, 170px);
  }
  turtle-watch {
    grid-area: view;
    z-index: 3;
    align-self: end;
    height: var(--watch-height);
  }
  turtle-watch ~ .view {
    padding-bottom: calc(var(--watch-height) + 6px);
  }
  @container lab ((max-width: 559px) or (aspect-ratio < 1)) {
    :host([watches]:not([shows-code], [roomy]:not([has-run]))) {
      grid-template-rows: auto minmax(0, 6fr) minmax(0, 7fr);
    }
    :host([roomy]:not([has-run])) turtle-watch {
      display: none;
    }
    :host([roomy]:not([has-run])) .view {
      padding: 0;
    }
  }
  /* A phone's board has no more to give, so the open panel reaches down over the toolbox. */
  @container lab (max-width: 559px) {
    turtle-watch[open] {
      height: 140px;
      margin-bottom: -92px;
    }
    turtle-watch[open] ~ .view {
      --watch-height: 48px;
    }
  }
`;
