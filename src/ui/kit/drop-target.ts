import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface Dropped {
  readonly files: readonly File[];
  /** A link that was dragged from a mail or a page. */
  readonly text: string;
}

/** Takes what is dropped anywhere on the screen that its host is, or is part of. The lab would open it as a pupil's. */
export class DropTarget implements ReactiveController {
  isOver = false;
  private listening: AbortController | null = null;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly onDrop: (dropped: Dropped) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const screen = this.host.matches('.screen') ? this.host : (this.host.getRootNode() as ShadowRoot).host;
    this.listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop']) {
      screen.addEventListener(type, (event) => this.onDrag(event as DragEvent), { signal: this.listening.signal });
    }
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private onDrag(event: DragEvent): void {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.some((kind) => kind === 'Files' || kind === 'text/uri-list')) return;
    event.preventDefault();
    if (this.isOver !== (type === 'dragover')) this.host.requestUpdate();
    this.isOver = type === 'dragover';
    if (type === 'drop') this.onDrop({ files: [...dataTransfer.files], text: dataTransfer.getData('text/uri-list') });
  }
}
